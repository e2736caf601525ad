package job

import (
	"strings"

	"reversi/engine"
	"reversi/engine/review/turning"
)

// The efforts to Judge with.
const (
	// Glance gives values at once, and charges a mistake only if it is proven.
	Glance = iota + 1
	// Confirm is quick enough to wait for during a game.
	Confirm
	// Thorough is the last, and that of the command line.
	Thorough
)

// Verdict is what one effort of the review has found of a position and its move.
type Verdict struct {
	// Effort is zero until the first; Final is set by the last, or by a proof.
	Effort int
	Final  bool
	// Player is the side to move.
	Player engine.Player
	// Values holds every legal move, best first.
	Values []Value
	// Depth and Certainty tell how far the move and the best one were searched.
	Depth, Certainty int

	// Tally is that of the move alone. It is empty for an Imposed one.
	Tally
	Imposed bool
	// Exact is set if the loss is proven. Any other must be worded as an estimate.
	Exact bool
	// Suspected is set for a large loss that no deeper look has confirmed. A Final
	// verdict can keep it, in a game too lopsided for estimates.
	Suspected bool
	// Solves and Found tell whether to accept the move, in an exercise and in a drill.
	Solves, Found bool

	// Better is the best move: the one judged, if that lost nothing. Line starts
	// with it, and Merit says why it is good, unless its Key is empty.
	Better engine.Cell
	Line   []engine.Cell
	Merit  Sentence
	// Reply is the opponent's best answer to the move, or NoCell.
	Reply engine.Cell
	// Reasons explain a mistake, the more telling first.
	Reasons []Sentence

	// ForReport is the move's part of a game's [Judged.Judgement]. It is empty unless the
	// verdict is the one that a report would reach.
	ForReport string
}

// Tally sums up moves, as engine/review counts them.
type Tally struct {
	// Choices are the moves that had an alternative, and Best those of them that lost nothing.
	Choices, Best, Mistakes int
	// Loss is in discs, against the best moves.
	Loss int
}

// Add adds other moves.
func (t *Tally) Add(other Tally) {
	*t = Tally{t.Choices + other.Choices, t.Best + other.Best, t.Mistakes + other.Mistakes, t.Loss + other.Loss}
}

// Mistake reports whether the move is one, as confirmed by a deeper look or a proof.
func (v *Verdict) Mistake() bool { return v.Mistakes > 0 }

// TurningPoints returns the indexes of a player's costliest mistakes, or of both
// players' for Nobody.
func TurningPoints(verdicts []Verdict, player engine.Player) []int {
	losses := make([]int, len(verdicts))
	for i := range verdicts {
		if v := &verdicts[i]; v.Mistake() && (v.Player == player || player == engine.Nobody) {
			losses[i] = v.Loss
		}
	}
	return turning.Points(losses)
}

// Value is the final disc difference that a move leads to, for its player.
type Value struct {
	Move  engine.Cell
	Discs int
	Exact bool
	// Sound is set for a move that these values give no reason to refuse.
	Sound bool
	// Mirrored is set if an earlier cell is the same move by symmetry. One search serves both.
	Mirrored bool
	// Only a live search gives these. They are those of ai.Variation.
	Depth, Certainty int
	Line             []engine.Cell
}

// Of returns the value of a move, and whether the verdict has one.
func (v *Verdict) Of(move engine.Cell) (Value, bool) {
	for _, value := range v.Values {
		if value.Move == move {
			return value, true
		}
	}
	return Value{}, false
}

// OutdatedBy reports whether a live search's values, best first, know more of a
// move and of the best one than its verdict does.
func (v *Verdict) OutdatedBy(values []Value, move engine.Cell) bool {
	if v.Exact || v.Imposed || len(values) != len(v.Values) {
		return false
	}
	// One more ply only changes who moves last, which sways an estimate.
	deeper := func(live Value) bool {
		return live.Exact || v.Final && live.Depth+live.Certainty >= v.Depth+v.Certainty+2
	}
	played, known := (&Verdict{Values: values}).Of(move)
	return known && deeper(played) && deeper(values[0])
}

// RejudgeWith asks for the verdict that such values give on a move, at the end of
// a record. They must come from a search, not from the book.
func RejudgeWith(record Record, move engine.Cell, values []Value) Request {
	var c codec
	list(&c, &values, c.value)
	return Request{Kind: Rejudge, Record: record, Move: move, Text: string(c.bytes)}
}

// Values returns those given to [RejudgeWith].
func (r *Request) Values() (values []Value) {
	c := codec{[]byte(r.Text), true}
	list(&c, &values, c.value)
	return values
}

// Kind returns the review.Kind of a reason.
func (s *Sentence) Kind() string { return strings.TrimPrefix(s.Key, "reason.") }

func (c *codec) verdict(v *Verdict) {
	c.numbers(&v.Effort, &v.Depth, &v.Certainty, &v.Choices, &v.Best, &v.Mistakes, &v.Loss, (*int)(&v.Player), (*int)(&v.Better), (*int)(&v.Reply))
	c.flags(&v.Final, &v.Imposed, &v.Exact, &v.Suspected, &v.Solves, &v.Found)
	c.cells(&v.Line)
	c.texts(&v.ForReport)
	c.sentence(&v.Merit)
	list(c, &v.Reasons, c.sentence)
	list(c, &v.Values, c.value)
}

func (c *codec) value(v *Value) {
	c.numbers((*int)(&v.Move), &v.Discs, &v.Depth, &v.Certainty)
	c.flags(&v.Exact, &v.Sound, &v.Mirrored)
	c.cells(&v.Line)
}
