package ai

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"reversi/engine"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
)

// AllMoves is the [Limits.Best] that asks for the value of every move.
const AllMoves = 64

// Proven is the certainty of an exact value.
const Proven = search.Proven

// errLimits refuses a search.
var errLimits = errors.New("a limit cannot be negative, and a search takes at most 256 threads")

// Limits say what [Engine.Search] looks for, and when it stops short of a proof.
// A zero sets no bound, so the zero Limits ask for a proof of the best move.
type Limits struct {
	Time  time.Duration
	Nodes uint64
	// Depth is how many discs are placed ahead, the move itself included. It does
	// not apply with ExactFrom empty cells or fewer.
	Depth, ExactFrom int
	// Certainty, in percent, ends a search that has reached the end of the game with
	// at least that much. Under 16 empty cells the first such search is the proof.
	Certainty int

	// Best is how many moves get a value, from the best down; 0 means 1.
	Best int
	// Moves, if not empty, are the only ones considered. That lets several engines
	// share out a position.
	Moves []engine.Cell
	// Official gives the empty cells of a finished game to its winner, as
	// tournaments do. A change from one search to the next empties the tables.
	Official bool

	// Threads, up to 256, share one table; 0 means 1. Estimates vary a little with more.
	Threads int
	// Repeatable makes the values and their order depend on nothing but the
	// position and the limits, unless Time or Nodes runs out. It uses one thread,
	// and no estimate of an earlier search.
	Repeatable bool
}

// Variation is a move's value, and how far the search for it went.
type Variation struct {
	Value
	// Depth is the number of empty cells once the search reaches the end of the game.
	Depth int
	// Certainty is 0 until then. From there it rises, in percent, as fewer lines
	// are cut short, and is [Proven] just when the value is exact.
	Certainty int
}

// Report is what a search has found so far. It is the caller's to keep.
type Report struct {
	// Variations are the best moves, best first; there is at least one. In the
	// course of an iteration some are deeper than the Report.
	Variations []Variation
	// Depth and Certainty are those of the last iteration that compared all moves.
	Depth, Certainty int
	// Nodes counts the positions visited by this search.
	Nodes uint64
}

// Exact reports whether all values are proven, and that no other move among
// those considered is better.
func (r Report) Exact() bool { return r.Certainty == Proven }

// String returns a line such as "depth 24 at 87%, 1200000 nodes: ~+2 ~-4", where
// ~ marks an estimate.
func (r Report) String() string {
	text := "depth " + strconv.Itoa(r.Depth)
	if r.Certainty > 0 {
		text += " at " + strconv.Itoa(r.Certainty) + "%"
	}
	text += ", " + strconv.FormatUint(r.Nodes, 10) + " nodes:"
	for _, v := range r.Variations {
		text += " "
		if !v.Exact {
			text += "~"
		}
		if v.Discs >= 0 {
			text += "+"
		}
		text += strconv.FormatFloat(v.Discs, 'f', -1, 64)
	}
	return text
}

// Search deepens until it has a proof, reaches a limit or ctx ends. It goes from
// the midgame through selective searches to the end of the game, to the exact one.
//
// If report is not nil, it is called from the caller's goroutine: at once, after
// each iteration, and between the moves of a long one. It must not use the engine.
// Reaching a limit is no error. With the error of ctx comes what was found until
// then, which is nothing if ctx had already ended.
//
// Moves that are the same by symmetry are searched once, and get the same value.
//
// The engine keeps its tables, so a search of the same or a following position
// soon gets back to where the last one stopped. It does not consult the book.
func (e *Engine) Search(ctx context.Context, p engine.Position, limits Limits, report func(Report)) (Report, error) {
	s := p.State()
	if err := e.check(s); err != nil {
		return Report{}, err
	}
	inner, err := limits.forSearch(s)
	if err != nil {
		return Report{}, err
	}
	var forward func(search.Result)
	if report != nil {
		forward = func(r search.Result) { report(e.report(r, p, limits)) }
	}
	own, opp := grid.Discs(s)
	result, err := e.searcher.Search(ctx, own, opp, inner, forward)
	return e.report(result, p, limits), err
}

func (l Limits) forSearch(s engine.State) (search.Limits, error) {
	if l.Time < 0 || min(l.Depth, l.ExactFrom, l.Certainty, l.Best, l.Threads) < 0 || l.Threads > search.MaxThreads {
		return search.Limits{}, errLimits
	}
	inner := search.Limits{
		Time: l.Time, Nodes: l.Nodes, Depth: l.Depth, ExactFrom: l.ExactFrom, Certainty: l.Certainty, Best: l.Best,
		Official: l.Official, Threads: l.Threads, Repeatable: l.Repeatable, Lines: true,
	}
	for _, move := range l.candidates(s) {
		if _, err := s.Play(move); err != nil {
			return search.Limits{}, err
		}
		first := Value{Move: move}.Symmetric(s.Position())[0]
		inner.Moves |= 1 << grid.Bit(s.Size(), first.Move)
	}
	return inner, nil
}

func (l Limits) candidates(s engine.State) []engine.Cell {
	if len(l.Moves) > 0 {
		return l.Moves
	}
	return s.LegalMoves(s.Player())
}

func (e *Engine) report(r search.Result, p engine.Position, limits Limits) Report {
	report := Report{Depth: r.Depth, Certainty: r.Certainty, Nodes: r.Nodes}
	for _, v := range r.Values {
		for _, same := range e.knowledge.value(v).Symmetric(p) {
			wanted := len(limits.Moves) == 0 || slices.Contains(limits.Moves, same.Move)
			if wanted && len(report.Variations) < max(1, limits.Best) {
				report.Variations = append(report.Variations, Variation{same, v.Depth, v.Certainty})
			}
		}
	}
	return report
}

func (k *Knowledge) value(v search.Value) Value {
	line := grid.Cells(k.size, append([]int{v.Move}, v.Line...))
	return Value{Move: line[0], Discs: float64(v.Score) / eval.Disc, Exact: v.Exact(), Line: line}
}
