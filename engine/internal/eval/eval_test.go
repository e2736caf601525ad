package eval

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/bitboard"
)

// noise returns a model whose values lie within ±reach.
func noise(area uint64, reach int) *Model {
	m, random := NewModel(area), rand.New(rand.NewPCG(1, 2))
	for i := range m.Values {
		for phase := range Phases {
			m.Values[i][phase] = int8(random.IntN(2*reach+1) - reach)
		}
	}
	m.Spreads.Static[1][2], m.Spreads.Midgame[3][4], m.Spreads.Endgame[Stages-1][SpreadDepths-1] = 5, 6, 7
	return m
}

// eachPosition plays random games on both boards, by Play and Pass alone.
func eachPosition(visit func(m *Model, w *Weights, p *Position)) {
	for _, area := range []uint64{bitboard.Area8, bitboard.Area6} {
		m, random := noise(area, 10), rand.New(rand.NewPCG(3, 4))
		w := m.Compile()
		for range 40 {
			var p, next Position
			w.Set(&p, 1<<28|1<<35, 1<<27|1<<36)
			for passes := 0; passes < 2; p = next {
				visit(m, w, &p)
				moves := bitboard.Moves(p.Own, p.Opp) & area
				if passes++; moves == 0 {
					w.Pass(&next, &p)
					continue
				}
				for range random.IntN(bits.OnesCount64(moves)) {
					moves &= moves - 1
				}
				move := bits.TrailingZeros64(moves)
				w.Play(&next, &p, move, bitboard.Flips(p.Own, p.Opp, move))
				passes = 0
			}
		}
	}
}

func TestUpdatedIndicesEqualFreshOnes(t *testing.T) {
	eachPosition(func(_ *Model, w *Weights, p *Position) {
		var fresh Position
		w.Set(&fresh, p.Own, p.Opp)
		require.Equal(t, fresh, *p)
	})
}

func TestAllEightViewsOfABoardScoreAlike(t *testing.T) {
	turn := func(board uint64) (image uint64) {
		for bit := range 64 {
			image |= board >> bit & 1 << turned(bit, 1)
		}
		return image
	}
	eachPosition(func(_ *Model, w *Weights, p *Position) {
		own, opp := p.Own, p.Opp
		for range 4 {
			own, opp = turn(own), turn(opp)
			require.Equal(t, w.Score(p), w.Evaluate(own, opp))
			require.Equal(t, w.Score(p), w.Evaluate(bits.ReverseBytes64(own), bits.ReverseBytes64(opp)))
		}
	})
}

func TestAScoreIsTheSumOfWhatTheTrainerSees(t *testing.T) {
	eachPosition(func(m *Model, w *Weights, p *Position) {
		var terms [Terms]int32
		m.Terms(p, &terms)
		stage, sum := m.Stage(m.Empties(p.Own, p.Opp)), 0.0
		for _, term := range terms {
			sum += math.RoundToEven((float64(m.Values[term][stage/2]) + float64(m.Values[term][(stage+1)/2])) / 2)
		}
		require.Equal(t, int(sum), w.ScoreWith(p, bitboard.Moves(p.Own, p.Opp)&m.Area))
	})
}

func TestAPassIsFollowedAndAFinishedGameGetsItsRealScore(t *testing.T) {
	passes, ends := 0, 0
	eachPosition(func(_ *Model, w *Weights, p *Position) {
		switch {
		case bitboard.Moves(p.Own, p.Opp)&w.Area != 0:
		case bitboard.Moves(p.Opp, p.Own)&w.Area != 0:
			passes++
			require.Equal(t, -w.Evaluate(p.Opp, p.Own), w.Score(p))
		default:
			ends++
			require.Equal(t, (bits.OnesCount64(p.Own)-bits.OnesCount64(p.Opp))*Disc, w.Score(p))
		}
	})
	assert.Positive(t, passes)
	assert.Positive(t, ends)
}

func TestAFileGivesBackItsModel(t *testing.T) {
	m := noise(bitboard.Area6, 128)
	read, err := Decode(m.Area, m.Encode())
	require.NoError(t, err)
	assert.True(t, slices.Equal(m.Values, read.Values))
	assert.Equal(t, m.Spreads, read.Spreads)
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	file := noise(bitboard.Area6, 3).Encode()
	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 4
	sealed := func(body []byte) []byte { return append(slices.Clone(body), checksum(body)...) }
	for name, bad := range map[string]struct {
		file []byte
		want error
	}{
		"empty":               {nil, ErrDamaged},
		"only its start":      {file[:6], ErrDamaged},
		"cut short":           {file[:len(file)-1], ErrDamaged},
		"one bit changed":     {flipped, ErrDamaged},
		"too few values":      {sealed(file[:len(file)/2]), ErrDamaged},
		"too many values":     {sealed(slices.Concat(file, file)), ErrDamaged},
		"a host's error page": {[]byte("<!doctype html><title>Not found</title>"), ErrNotWeights},
		"the other board":     {NewModel(bitboard.Area8).Encode(), ErrOtherBoard},
	} {
		_, err := Load(bitboard.Area6, bad.file)
		assert.ErrorIs(t, err, bad.want, name)
	}
}
