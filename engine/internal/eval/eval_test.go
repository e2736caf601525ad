package eval_test

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/eval/evaltest"
)

var areas = []uint64{bitboard.Area8, bitboard.Area6}

func firstFormat(t *testing.T) []byte {
	file, err := os.ReadFile("../../../testdata/knowledge/weights6-v1.bin")
	require.NoError(t, err)
	return file
}

// eachPosition plays random games, by Play and Pass alone.
func eachPosition(w *eval.Weights, visit func(p *eval.Position)) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		var p, next eval.Position
		w.Set(&p, bitboard.StartBlack, bitboard.StartWhite)
		for visit(&p); !w.Over(&p); visit(&p) {
			if p.Moves == 0 {
				w.Pass(&next, &p)
			} else {
				w.Play(&next, &p, evaltest.AnyOf(random, p.Moves))
			}
			p = next
		}
	}
}

// everyKind includes networks whose sums wrap, and whose scores pass the limits.
func everyKind(t *testing.T) []*eval.Weights {
	tables, err := eval.Load(bitboard.Area6, firstFormat(t))
	require.NoError(t, err)
	all := []*eval.Weights{tables}
	for _, area := range areas {
		all = append(all, evaltest.Noise(area, 9).Compile(), evaltest.Noise(area, 127).Compile())
	}
	return all
}

// Set is always plain Go, so this also holds the assembly and the vectors to their twin.
func TestAPlayedPositionEqualsAFreshOne(t *testing.T) {
	for _, w := range everyKind(t) {
		eachPosition(w, func(p *eval.Position) {
			var fresh eval.Position
			w.Set(&fresh, p.Own, p.Opp)
			require.Equal(t, fresh, *p)
			require.Equal(t, bitboard.Moves(p.Own, p.Opp)&w.Area, p.Moves)
		})
	}
}

func TestAllEightViewsOfABoardScoreAlike(t *testing.T) {
	for _, w := range everyKind(t) {
		eachPosition(w, func(p *eval.Position) {
			for symmetry := range bitboard.Symmetries {
				require.Equal(t, p.Score, w.Evaluate(bitboard.Transform(p.Own, symmetry), bitboard.Transform(p.Opp, symmetry)))
			}
		})
	}
}

func TestAScoreIsWhatTheTrainersTermsGive(t *testing.T) {
	for _, area := range areas {
		n := evaltest.Noise(area, 9)
		eachPosition(n.Compile(), func(p *eval.Position) {
			if p.Moves == 0 {
				return
			}
			var terms eval.Terms
			n.Terms(&terms, p.Own, p.Opp)
			output := n.Outputs[n.Empties(p.Own, p.Opp)]
			total, limit := int(output.Bias), n.Cells*eval.Disc-1
			for _, corner := range terms {
				for channel, weight := range output.Weights {
					sum := 0
					for _, term := range corner {
						sum += int(n.Embedding[term][channel])
					}
					total += max(0, sum) * int(weight)
				}
			}
			require.Equal(t, max(-limit, min(limit, total>>eval.OutputShift)), p.Score)
		})
	}
}

func TestAPassIsFollowedAndAFinishedGameGetsItsRealScore(t *testing.T) {
	passes, ends := 0, 0
	for _, w := range everyKind(t) {
		eachPosition(w, func(p *eval.Position) {
			if w.Over(p) {
				ends++
				require.Equal(t, (bits.OnesCount64(p.Own)-bits.OnesCount64(p.Opp))*eval.Disc, p.Score)
			} else if p.Moves == 0 {
				passes++
				require.Equal(t, -w.Evaluate(p.Opp, p.Own), p.Score)
			}
		})
		assert.Equal(t, -w.Cells*eval.Disc, w.Counting(true).Evaluate(0, 1<<27))
	}
	assert.Positive(t, passes)
	assert.Positive(t, ends)
}

func TestAFileGivesBackItsNetwork(t *testing.T) {
	for _, reach := range []int{0, 3, 128} {
		n := evaltest.Noise(bitboard.Area6, reach)
		n.Embedding[0][5] = -128
		n.Spreads.Static[1][2], n.Spreads.Midgame[3][4], n.Spreads.Endgame[eval.Stages-1][eval.SpreadDepths-1] = 5, 6, 7
		read, err := eval.Load(n.Area, n.Encode())
		require.NoError(t, err)
		assert.True(t, assert.ObjectsAreEqual(n.Compile(), read))
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	sealed := func(body []byte) []byte {
		return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
	}
	for _, file := range [][]byte{evaltest.Noise(bitboard.Area6, 3).Encode(), firstFormat(t)} {
		flipped := slices.Clone(file)
		flipped[len(file)/2] ^= 4
		for name, bad := range map[string]struct {
			file []byte
			want error
		}{
			"empty":               {nil, eval.ErrDamaged},
			"only its start":      {file[:6], eval.ErrDamaged},
			"cut short":           {file[:len(file)-1], eval.ErrDamaged},
			"one bit changed":     {flipped, eval.ErrDamaged},
			"no values":           {sealed(file[:6]), eval.ErrDamaged},
			"too few values":      {sealed(file[:len(file)/2]), eval.ErrDamaged},
			"too many values":     {sealed(slices.Concat(file, file)), eval.ErrDamaged},
			"a host's error page": {[]byte("<!doctype html><title>Not found</title>"), eval.ErrNotWeights},
			"the other board":     {eval.NewNetwork(bitboard.Area8).Encode(), eval.ErrOtherBoard},
		} {
			_, err := eval.Load(bitboard.Area6, bad.file)
			assert.ErrorIs(t, err, bad.want, name)
		}
	}
}

// BenchmarkPlay scores every move of some games, with a network as large as the real one.
func BenchmarkPlay(b *testing.B) {
	w := evaltest.Noise(bitboard.Area8, 9).Compile()
	var positions []eval.Position
	eachPosition(w, func(p *eval.Position) { positions = append(positions, *p) })
	for name, positions := range map[string][]eval.Position{"cached": positions[20:24], "varied": positions} {
		b.Run(name, func(b *testing.B) {
			var next eval.Position
			for played, i := 0, 0; played < b.N; i = (i + 1) % len(positions) {
				for rest := positions[i].Moves; rest != 0; rest &= rest - 1 {
					w.Play(&next, &positions[i], bits.TrailingZeros64(rest))
					played++
				}
			}
		})
	}
}
