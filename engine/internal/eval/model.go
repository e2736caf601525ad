package eval

import "reversi/engine/internal/bitboard"

// Each parameter is learned at a few phases of the game, from the end to the
// opening. A stage is such a phase or lies halfway between two.
const (
	Phases = 7
	Stages = 2*Phases - 1
)

// SpreadDepths bounds the depths for which errors of prediction are measured.
const SpreadDepths = 13

// Spreads tells how far a shallow search misses a deep one: the root mean
// square of the difference, in units of score. Zero means not measured.
type Spreads struct {
	// Static and Midgame are by stage and by the deep search's depth. They are
	// for the plain score and for the shallow search that goes with that depth.
	Static, Midgame [Stages][SpreadDepths]uint8
	// Endgame is by stage and by the shallow search's depth; the deep search
	// goes to the end of the game.
	Endgame [Stages][SpreadDepths]uint8
}

// Model is what the trainer learns and a weights file holds.
type Model struct {
	*Layout
	Values  [][Phases]int8 // by parameter, in units of score
	Spreads Spreads
}

// NewModel returns a model that knows nothing.
func NewModel(area uint64) *Model {
	l := LayoutOf(area)
	return &Model{Layout: l, Values: make([][Phases]int8, l.Parameters)}
}

// Stage returns the stage of a position. It blends the phases stage/2 and
// (stage+1)/2.
func (l *Layout) Stage(empties int) int {
	if l.Area == bitboard.Area8 {
		empties /= 2
	}
	return max(0, min(Stages-1, empties/2-1))
}

// Compile lays the model out for searching.
func (m *Model) Compile() *Weights {
	tables := new([Stages]table)
	for entry, parameter := range m.parameter {
		if parameter < 0 {
			continue
		}
		values := &m.Values[parameter]
		for stage := range tables {
			sum := int(values[stage/2]) + int(values[(stage+1)/2])
			// Halves round to even, or 49 small errors would add up to a bias.
			tables[stage][entry] = int8((sum + sum>>1&1) >> 1)
		}
	}
	w := &Weights{Layout: m.Layout, Spreads: m.Spreads}
	for empties := range w.byEmpties {
		w.byEmpties[empties] = &tables[m.Stage(empties)]
	}
	return w
}
