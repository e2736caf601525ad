package ai

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"time"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
)

// Level is the strength of the opponent.
type Level int

// The range of levels.
const (
	MinLevel Level = 1
	MaxLevel Level = 10
)

// Valid reports whether l is one of the ten levels.
func (l Level) Valid() bool { return l >= MinLevel && l <= MaxLevel }

// The time that a level may take for a move, unless the caller gives another.
const (
	topTime   = 2 * time.Second
	lowerTime = time.Second
)

// style is how a level below the top chooses. It plays the move of the highest
// weight, so its mistakes are a person's: it grabs discs, looks too little ahead,
// and confuses moves that are close in value.
type style struct {
	depth, exactFrom int
	value            float64 // weight of each disc of the searched value
	flips            float64 // of each disc flipped
	corner           float64 // of a corner
	noise            float64 // standard deviation of a random part
}

var stylesOn8 = [MaxLevel]style{
	1: {depth: 1, flips: 1, corner: 1, noise: 2},
	2: {depth: 1, value: 0.1, flips: 1, corner: 6, noise: 2},
	3: {depth: 1, value: 0.19, flips: 1, corner: 5, noise: 2},
	4: {depth: 2, exactFrom: 2, value: 0.37, flips: 1, corner: 4, noise: 2.3},
	5: {depth: 2, exactFrom: 4, value: 1, flips: 0.8, corner: 3, noise: 4.3},
	6: {depth: 3, exactFrom: 6, value: 1, flips: 0.4, corner: 1, noise: 3.5},
	7: {depth: 4, exactFrom: 10, value: 1, noise: 2.4},
	8: {depth: 6, exactFrom: 14, value: 1, noise: 1.5},
	9: {depth: 8, exactFrom: 16, value: 1, noise: 1},
}

// The small board needs weaker upper levels: those of the large one would all
// play it almost perfectly, and a player could not tell them apart.
var stylesOn6 = [MaxLevel]style{
	1: stylesOn8[1],
	2: stylesOn8[2],
	3: stylesOn8[3],
	4: {depth: 2, exactFrom: 2, value: 0.26, flips: 1, corner: 4, noise: 2.3},
	5: {depth: 2, exactFrom: 4, value: 0.49, flips: 1, corner: 3, noise: 2.6},
	6: {depth: 2, exactFrom: 6, value: 1, flips: 0.6, corner: 2, noise: 4.3},
	7: {depth: 3, exactFrom: 6, value: 1, flips: 0.3, corner: 1, noise: 3.5},
	8: {depth: 4, exactFrom: 8, value: 1, noise: 2.75},
	9: {depth: 5, exactFrom: 10, value: 1, noise: 1.9},
}

// Choose returns a level's move for the side to move in s, within limit; 0 is
// the level's own bound, 2 s at the top and 1 s below. The seed varies the games.
// Below the top level, the same seed gives the same move unless time runs out.
// On 6 × 6 the top level overruns the limit rather than drop its proven result.
func (e *Engine) Choose(ctx context.Context, s engine.State, level Level, limit time.Duration, seed uint64) (Value, error) {
	if !level.Valid() {
		return Value{}, ErrLevel
	}
	if err := e.check(s); err != nil {
		return Value{}, err
	}
	if err := ctx.Err(); err != nil {
		return Value{}, err
	}
	own, opp := grid.Discs(s)
	// The board is mixed in, so that one seed can serve a whole game.
	random := rand.New(rand.NewPCG(seed*0x9e3779b97f4a7c15^own, seed+opp*0xc2b2ae3d27d4eb4f))
	v, err := e.choose(ctx, own, opp, s.Player(), level, limit, random)
	if err != nil {
		return Value{}, err
	}
	// The table's moves are estimates, and a proven line could overrun the time.
	if !v.Exact() && v.Line == nil {
		nextOwn, nextOpp := bitboard.Play(own, opp, v.Move)
		v.Line = e.searcher.Line(nextOwn, nextOpp, v.Depth-1)
	}
	return e.knowledge.value(v), nil
}

func (e *Engine) choose(ctx context.Context, own, opp uint64, player engine.Player, level Level, limit time.Duration, random *rand.Rand) (search.Value, error) {
	if limit <= 0 {
		if limit = lowerTime; level == MaxLevel {
			limit = topTime
		}
	}
	if level >= bookLevel {
		if v, found := e.knowledge.fromBook(own, opp, random); found {
			return v, nil
		}
	}
	var c style
	switch {
	case level < MaxLevel && e.knowledge.size == engine.Size6:
		c = stylesOn6[level]
	case level < MaxLevel:
		c = stylesOn8[level]
	case e.knowledge.size == engine.Size6:
		return e.choosePerfectly(ctx, own, opp, player, limit)
	case bits.OnesCount64(own|opp) < variedDiscs:
		c = variedOpening
	default:
		return e.bestWithin(ctx, own, opp, limit)
	}
	limits := search.Limits{Time: limit, Depth: c.depth, ExactFrom: c.exactFrom, Best: AllMoves, Repeatable: true}
	result, err := e.searcher.Search(ctx, own, opp, limits, nil)
	if err != nil {
		return search.Value{}, err
	}
	return c.pick(result.Values, own, opp, e.knowledge.weights.Area, random), nil
}

// bestWithin calls a move exact only if it is also proven to be the best.
func (e *Engine) bestWithin(ctx context.Context, own, opp uint64, limit time.Duration) (search.Value, error) {
	// A forced move still gets a value, but nobody waits for it.
	if bits.OnesCount64(bitboard.Moves(own, opp)&e.knowledge.weights.Area) == 1 {
		limit /= 16
	}
	result, err := e.searcher.Search(ctx, own, opp, search.Limits{Time: max(1, limit), SoftTime: true}, nil)
	if err != nil {
		return search.Value{}, err
	}
	best := result.Values[0]
	best.Certainty = result.Certainty
	return best, nil
}

// bookLevel is the lowest level that opens from the 8 × 8 book.
const bookLevel Level = 9

// Out of the book, and until the board holds variedDiscs, the top level picks among
// the moves that are about equally good, so that a line that beat it once does
// not always.
const variedDiscs = 10

var variedOpening = style{depth: 12, value: 1, noise: 0.3}

func (c style) pick(ranking []search.Value, own, opp, area uint64, random *rand.Rand) (chosen search.Value) {
	corners := uint64(0x8100000000000081)
	if area == bitboard.Area6 {
		corners = 0x0042000000004200
	}
	highest := math.Inf(-1)
	for _, r := range ranking {
		weight := c.value * float64(r.Score) / eval.Disc
		// A level that has counted the ending out trusts its count.
		if !r.Exact() || c.exactFrom == 0 {
			weight += c.flips*float64(bits.OnesCount64(bitboard.Flips(own, opp, r.Move))) +
				c.corner*float64(corners>>r.Move&1) + c.noise*random.NormFloat64()
		}
		if weight > highest {
			chosen, highest = r, weight
		}
	}
	return chosen
}
