package review

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/ai"
)

// Effort is how hard a position is searched. It sets a depth, not a time, so a
// slow device reaches the same judgement.
type Effort int

// The efforts, in the order that [Options.Game] goes through them.
const (
	Quick Effort = iota
	Fair
	// Full proves every value from 18 empty cells down on 8 × 8, and from 20 on 6 × 6.
	// It proves most losses from 22.
	Full
)

// String returns "quick", "fair" or "full".
func (e Effort) String() string {
	if e < Quick || e > Full {
		return "effort " + strconv.Itoa(int(e))
	}
	return [...]string{"quick", "fair", "full"}[e]
}

func (e Effort) bounded() Effort { return min(max(e, Quick), Full) }

// survey is the search that values every move.
func (e Effort) survey(size engine.Size) ai.Limits {
	if size == engine.Size6 {
		return [...]ai.Limits{{Depth: 4, ExactFrom: 10}, {Depth: 8, ExactFrom: 16}, {Depth: 12, ExactFrom: 20}}[e.bounded()]
	}
	return [...]ai.Limits{{Depth: 3, ExactFrom: 10}, {Depth: 7, ExactFrom: 16}, {Depth: 10, ExactFrom: 18}}[e.bounded()]
}

// look is a deeper search of the move played and of the best one.
type look struct {
	limits ai.Limits
	// wanted tells from the judgement so far whether to make it.
	wanted func(Move) bool
}

func always(Move) bool { return true }

func lossFrom(least int) func(Move) bool { return func(m Move) bool { return m.Loss >= least } }

// In empty cells, for the full effort: from where it searches to the end of the game,
// can afford to prove a narrow charge, and proves every loss.
const endingEmpties, lateEmpties, alwaysProven = 26, 24, 22

// The certainties, in percent, of the searches to the end of the game that stop short of a proof.
const roughCertainty, fairCertainty, highCertainty = 73, 87, 95

// A rare position takes minutes to prove. A look that only settles a doubt is given
// up after this many nodes, about two seconds natively.
const mostNodes = 60_000_000

// The proof of a narrow charge gets more, since one in five would not fit.
const chargeNodes = 3 * mostNodes

// looks returns the searches that follow the survey. The first takes in every loss
// that would be a mistake, so none is charged on the survey's word.
func (e Effort) looks(s engine.State) []look {
	deeper := e.survey(s.Size())
	deeper.Depth, deeper.ExactFrom = deeper.Depth+4, deeper.ExactFrom+2
	switch {
	case e.bounded() == Quick:
		return []look{{deeper, lossFrom(MistakeLoss)}}
	case e == Fair || s.Empties() > endingEmpties:
		return []look{{deeper, lossFrom(MistakeLoss - 1)}}
	}
	work := workOf(s)
	if work <= alwaysProven {
		return []look{{ai.Limits{}, always}}
	}
	// A false charge does more harm than a missed one, and nearly all are narrow.
	narrow := func(m Move) bool { return m.Loss >= MistakeLoss && m.Loss <= MistakeLoss+2 }
	toProve := func(m Move) bool { return work <= lateEmpties && narrow(m) }
	// Each costs several times the one before, so it is kept for the losses in doubt.
	return []look{
		{ai.Limits{Certainty: roughCertainty}, always},
		{ai.Limits{Certainty: fairCertainty, Nodes: mostNodes / 4}, func(m Move) bool { return work > endingEmpties && narrow(m) }},
		{ai.Limits{Certainty: highCertainty, Nodes: mostNodes}, func(m Move) bool {
			return work <= endingEmpties && m.Loss > 0 && m.Loss <= 2*MistakeLoss && !toProve(m)
		}},
		{ai.Limits{Nodes: chargeNodes}, toProve},
		// This is the next best thing to a proof that was given up.
		{ai.Limits{Certainty: highCertainty, Nodes: mostNodes}, func(m Move) bool { return toProve(m) && m.Certainty < highCertainty }},
		{ai.Limits{Nodes: mostNodes}, func(m Move) bool { return work <= endingEmpties && m.Doubtful && !toProve(m) }},
	}
}

// workOf returns the number of empty cells of a usual position that is as slow to
// solve. Careless play leaves both sides many moves, and each multiplies the time.
// A count of nodes would tell better, but is not the same on every device.
func workOf(s engine.State) int {
	const usualMoves = 20
	moves := len(s.LegalMoves(engine.Black)) + len(s.LegalMoves(engine.White))
	return s.Empties() + max(0, moves-usualMoves)
}
