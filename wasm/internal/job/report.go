package job

import "reversi/engine"

const (
	// JudgeGame searches every move of the Record for a report. The reply's Text is the judgement to keep.
	JudgeGame Kind = "judge-game"
	// Report is quick. It turns the games of [PackJudged] into the reply's Figures.
	Report Kind = "report"
)

// MostReported is how many games a report takes.
const MostReported = 200

// Judged is a game of a report.
type Judged struct {
	Record
	// Side is the player's colour.
	Side engine.Player
	// Day counts the days from 1970, for a game that has a time and no Date.
	Day int
	// Judgement is empty until the game has been searched.
	Judgement string
}

// Figure is a row of one of a report's charts. The first is about all the games.
type Figure struct {
	// Chart is the key of its chart's title, and ID tells it from all other figures.
	Chart, ID string
	// Label is the key of its name, and Blank fills that.
	Label, Blank string
	// These are discs a game, in tenths: the player's, with their likely range, and the
	// opponents'. Scale is how many fill the chart's width.
	Lost, Low, High, Usual, Scale int
	// Games are indexes into those that were packed, the costliest first.
	Games []int
	// TooFew is set if they are too few to tell, and Weak if the figure shows a weakness. In
	// the first figure, TooFew is about naming a weakness.
	TooFew, Weak bool
	// Topic is what a lesson on it would teach, or empty.
	Topic string
}

// PackJudged returns the Text of a [Report] request.
func PackJudged(games []Judged) string {
	var c codec
	list(&c, &games, c.judged)
	return string(c.bytes)
}

// UnpackJudged is the inverse of [PackJudged].
func UnpackJudged(packed string) (games []Judged) {
	c := codec{[]byte(packed), true}
	list(&c, &games, c.judged)
	return games
}

func (c *codec) judged(j *Judged) {
	c.record(&j.Record)
	c.numbers((*int)(&j.Side), &j.Day)
	c.texts(&j.Judgement)
}

func (c *codec) figure(f *Figure) {
	c.texts(&f.Chart, &f.ID, &f.Label, &f.Blank, &f.Topic)
	c.numbers(&f.Lost, &f.Low, &f.High, &f.Usual, &f.Scale)
	c.flags(&f.TooFew, &f.Weak)
	list(c, &f.Games, func(game *int) { c.numbers(game) })
}
