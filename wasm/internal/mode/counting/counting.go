// Package counting is the counting drill: it shows an ending and a line, and asks for the
// final score with no disc moved.
package counting

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/drill/score"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	link = "counting"

	fewestEmpties, mostEmpties = 2, 10
	// pointsPerCell is how many right answers add an empty cell. A wrong one takes a cell off.
	pointsPerCell = 2
	// restAfterMiss is how many new questions come before a missed one, whose score is still in mind.
	restAfterMiss = 2
	// stepTime is how long each move of the line stays on the board.
	stepTime = 900 * ui.Millisecond

	// answerField is the key of the field's label, and so its id.
	answerField = "counting.answer"
)

// question is an ending with its line, and how far the player is with it.
type question struct {
	score.Question
	// id is the text of the line, or empty while the next question is awaited.
	id      string
	typed   string
	refusal score.Cause
	// given is the player's count, once it is answered.
	answered bool
	given    int
	// shown counts the moves that are on the board. The next is played at stepAt, unless that is zero.
	shown  int
	stepAt ui.Duration
}

// Mode is the drill.
type Mode struct {
	mode.Passive
	page *mode.Page
	question
	// seed is that of the next new question, and resting counts those to ask before a missed one.
	seed, resting int
	advice        advice
}

// New returns the mode with no question.
func New(page *mode.Page) *Mode { return &Mode{page: page} }

func (m *Mode) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.CountingWanted:
		m.begin()
	case *mode.MyGames:
		agenda, _ := m.missed()
		m.page.OfferPractice(e, "counting", "count", agenda, m.begin)
	case ui.Ticked:
		if m.stepAt != 0 && m.page.Now >= m.stepAt && m.page.OnScreen(m) {
			m.playOn()
		}
	}
	// Before the misses are read, a new question would jump the queue.
	if m.page.OnScreen(m) && m.id == "" && m.resting == 0 && m.missesRead() {
		if agenda, first := m.missed(); agenda.Due > 0 {
			m.ask(first)
		}
	}
}

func (m *Mode) Frame(f *mode.Frame) {
	p := m.page
	f.Offer(mode.Entry{Group: mode.Learn, Label: "counting.open", Icon: "count", Action: m.begin, Current: p.OnScreen(m)})
	if f.Greeting {
		if agenda, _ := m.missed(); agenda.Due > 0 {
			f.Waiting = append(f.Waiting, ui.Tile{Icon: "count", Title: p.Count("counting.waiting", agenda.Due), Text: p.Text("counting.open"), Open: m.begin})
		}
	}
	if f.Screen.TakesNextStep() && m.advice.lostAtTheEnd(f.Screen) {
		f.Screen.Suggest(mode.LostAtTheEnd, p.Button("counting.suggest", m.begin).Icon("count"), p.Text("counting.suggest.why"))
	}
	if !p.OnScreen(m) {
		return
	}
	if m.missesRead() && m.id == "" {
		request := job.Request{Kind: job.DealEnding, Seed: m.seed, Empties: fewestEmpties + m.points()/pointsPerCell}
		f.Want(request, "counting.failed", func(reply *job.Reply) {
			m.resting = max(0, m.resting-1)
			m.ask(reply.Text)
		})
	}
	if m.stepAt != 0 {
		p.WakeAt(m.stepAt)
	}
}

func (m *Mode) missesRead() bool {
	store := m.page.Keep
	return store.Started() && (store.Want(store.MissedCounts.Archive()) || store.Trouble() == keep.Unreachable)
}

// missed sums up the missed questions, and returns one that is due, if any is.
func (m *Mode) missed() (agenda keep.Agenda, due string) {
	m.missesRead()
	misses := m.page.Keep.MissedCounts
	for _, id := range misses.IDs() {
		miss, _ := misses.Get(id)
		if _, ok := parseLine(id); ok && agenda.Add(miss.Schedule, m.page.Now) {
			due = id
		}
	}
	return agenda, due
}

// parseLine checks a text that may have come from a file or a bookmark.
func parseLine(id string) (line engine.Game, ok bool) {
	parsed, err := tree.Parse(id)
	line = parsed.Game()
	return line, err == nil && line.Len() > 0 && line.Len() <= mostEmpties && line.State().Over()
}

func (m *Mode) points() int {
	level, _ := m.page.Keep.Levels.Get(keep.CountingLevel)
	return min(level.Points, (mostEmpties-fewestEmpties)*pointsPerCell)
}

func (m *Mode) setPoints(points int) {
	m.page.Keep.Levels.Set(keep.CountingLevel, keep.Level{Points: max(0, points)})
}

// begin goes back to a question that was left unanswered.
func (m *Mode) begin() {
	m.page.Show(mode.Study, m)
	m.page.Restart()
	if m.resting = 0; m.id == "" || m.answered {
		m.next()
	}
}

func (m *Mode) next() {
	// The last board stays meanwhile, so that the page holds still.
	m.id, m.stepAt, m.seed = "", 0, m.page.RandomInt()
	m.page.Do(ui.Focus{ID: "board"}, ui.ShowBoard{})
}

func (m *Mode) ask(id string) (ok bool) {
	line, ok := parseLine(id)
	if ok {
		m.question = question{Question: score.Question{Line: line}, id: id}
		m.page.Restart()
	}
	return ok
}

// asked follows the player's choice of count until the question is answered.
func (m *Mode) asked() score.Question {
	if m.answered {
		return m.Question
	}
	return score.Question{Line: m.Line, Official: m.page.Keep.Choices.IsOn(keep.TournamentCount)}
}

func (m *Mode) check() {
	p := m.page
	m.Question = m.asked()
	if m.given, m.refusal = m.Read(m.typed); m.refusal != "" {
		p.Announce(m.refusalText())
		p.Do(ui.Focus{ID: answerField})
		return
	}
	right := m.Right(m.given)
	switch {
	case !right:
		m.resting = restAfterMiss
		m.setPoints(m.points() - pointsPerCell)
	case !p.Keep.MissedCounts.Has(m.id):
		m.setPoints(m.points() + 1)
	}
	p.Keep.MissedCounts.Note(m.id, "", right, p.Now)
	m.answered, m.stepAt = true, p.Now+stepTime
	p.Do(ui.Focus{ID: "counting-next"}, ui.ShowBoard{})
}

func (m *Mode) playOn() {
	if m.step(1); m.shown < m.Line.Len() {
		m.stepAt = m.page.Now + stepTime
	}
}

// step takes over from the line that plays by itself.
func (m *Mode) step(by int) { m.shown, m.stepAt = min(max(m.shown+by, 0), m.Line.Len()), 0 }

// bookmark holds the level too, since nothing else may be keeping it.
func (m *Mode) bookmark() mode.Bookmark {
	return mode.NewBookmark(strconv.Itoa(m.points()), m.id, ui.Either(m.answered, strconv.Itoa(m.given), ""), mode.Flag(m.Official))
}

func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	if name != link || value != "" {
		return false
	}
	var points, id, given, official string
	at.Read(&points, &id, &given, &official)
	if store := m.page.Keep; !store.On() && !store.Levels.Has(keep.CountingLevel) && ui.Number(points) > 0 {
		m.setPoints(ui.Number(points))
	}
	m.page.Dismiss()
	m.begin()
	if m.ask(id) && given != "" {
		m.answered, m.given, m.Official, m.shown = true, ui.Number(given), official != "", m.Line.Len()
	}
	return true
}
