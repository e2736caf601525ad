package solver

import (
	"math/bits"
	"math/rand/v2"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/eval/evaltest"
)

var areas = []uint64{bitboard.Area8, bitboard.Area6}

// scatteredEnding need not be reachable. One side may hold nearly everything,
// which makes passes and early ends common.
func scatteredEnding(random *rand.Rand, area uint64, empties int) (own, opp uint64) {
	filled := area
	for range empties {
		filled ^= 1 << evaltest.AnyOf(random, filled)
	}
	own = filled
	for range 1 + random.IntN(4) {
		own &= random.Uint64()
	}
	if random.IntN(2) == 0 {
		own ^= filled
	}
	return own, filled ^ own
}

// minimax is the slow twin of the whole solver.
type minimax struct {
	Options
	passes, earlyEnds int
}

func (m *minimax) value(own, opp uint64) int {
	moves := bitboard.Moves(own, opp) & m.Area
	if moves == 0 {
		if bitboard.Moves(opp, own)&m.Area == 0 {
			return m.score(own, opp)
		}
		m.passes++
		return -m.value(opp, own)
	}
	best := -Infinity
	for ; moves != 0; moves &= moves - 1 {
		best = max(best, -m.value(bitboard.Play(own, opp, bits.TrailingZeros64(moves))))
	}
	return best
}

func (m *minimax) score(own, opp uint64) int {
	lead, empties := bits.OnesCount64(own)-bits.OnesCount64(opp), bits.OnesCount64(m.Area&^(own|opp))
	if empties > 0 {
		m.earlyEnds++
	}
	switch {
	case m.Official && lead > 0:
		return lead + empties
	case m.Official && lead < 0:
		return lead - empties
	}
	return lead
}

// nonsenseWeights give the worst advice: the results must not depend on it.
func nonsenseWeights(area uint64) *eval.Weights { return evaltest.Noise(area, 30).Compile() }
