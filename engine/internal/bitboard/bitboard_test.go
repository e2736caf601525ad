package bitboard_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/bitboard"
)

// at returns the bit of a cell, or none off the board.
func at(row, column int) uint64 {
	if row < 0 || row > 7 || column < 0 || column > 7 {
		return 0
	}
	return 1 << (row*8 + column)
}

// slowFlips is the twin of Flips: it walks each ray a cell at a time.
func slowFlips(own, opp uint64, bit int) (flips uint64) {
	for down := -1; down <= 1; down++ {
		for right := -1; right <= 1; right++ {
			var run uint64
			row, column := bit/8+down, bit%8+right
			for ; at(row, column)&opp != 0; row, column = row+down, column+right {
				run |= at(row, column)
			}
			if at(row, column)&own != 0 {
				flips |= run
			}
		}
	}
	return flips
}

// agree calls testify only on a difference, which keeps the tests quick.
func agree(t *testing.T, own, opp uint64) {
	var moves uint64
	for empty := ^(own | opp); empty != 0; empty &= empty - 1 {
		bit := bits.TrailingZeros64(empty)
		want := slowFlips(own, opp, bit)
		if got := bitboard.Flips(own, opp, bit); got != want {
			require.Equal(t, want, got, "Flips(%#x, %#x, %d)", own, opp, bit)
		}
		if want != 0 {
			moves |= 1 << bit
			wantReplies := bitboard.Moves(opp^want, own|want|1<<bit)
			if flips, replies := bitboard.FlipsAndReplies(own, opp, bit); flips != want || replies != wantReplies {
				require.Equal(t, []uint64{want, wantReplies}, []uint64{flips, replies}, "FlipsAndReplies(%#x, %#x, %d)", own, opp, bit)
			}
		}
	}
	if got := bitboard.Moves(own, opp); got != moves {
		require.Equal(t, moves, got, "Moves(%#x, %#x)", own, opp)
	}
}

// randomBoard has each bit set one time in four, two or three times in four.
func randomBoard(random *rand.Rand) uint64 {
	a, b := random.Uint64(), random.Uint64()
	return [...]uint64{a & b, a, a | b}[random.IntN(3)]
}

func randomPosition(random *rand.Rand) (own, opp uint64) {
	discs, colour := randomBoard(random), randomBoard(random)
	return discs & colour, discs &^ colour
}

func TestKernelsAgreeWithTheirTwinOnRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 50_000 {
		own, opp := randomPosition(random)
		agree(t, own, opp)
	}
}

// Random boards seldom hold the longest runs.
func TestKernelsAgreeWithTheirTwinOnEveryFillingOfEveryLine(t *testing.T) {
	var fill func(own, opp uint64, row, column int, step [2]int)
	fill = func(own, opp uint64, row, column int, step [2]int) {
		cell := at(row, column)
		if cell == 0 {
			agree(t, own, opp)
			return
		}
		row, column = row+step[0], column+step[1]
		fill(own, opp, row, column, step)
		fill(own|cell, opp, row, column, step)
		fill(own, opp|cell, row, column, step)
	}
	for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for bit := range 64 {
			if row, column := bit/8, bit%8; at(row-step[0], column-step[1]) == 0 {
				fill(0, 0, row, column, step)
			}
		}
	}
}

func TestTheSmallBoardIsTheLargeOneWithoutItsRim(t *testing.T) {
	var inner uint64
	for c := range 36 {
		inner |= at(1+c/6, 1+c%6)
	}
	assert.Equal(t, bitboard.Area6, inner)
}

func BenchmarkKernels(b *testing.B) {
	// Many positions, so that the branch predictor cannot learn one.
	var positions [1024]struct {
		own, opp uint64
		empty    int
	}
	random := rand.New(rand.NewPCG(2, 0))
	for i := range positions {
		p := &positions[i]
		own, opp := randomPosition(random)
		p.empty = random.IntN(64)
		p.own, p.opp = own&^(1<<p.empty), opp&^(1<<p.empty)
	}
	for _, kernel := range []struct {
		name string
		run  func(own, opp uint64, bit int) uint64
	}{
		{"Moves", func(own, opp uint64, _ int) uint64 { return bitboard.Moves(own, opp) }},
		{"Flips", bitboard.Flips},
		{"FlipsTwin", slowFlips},
	} {
		b.Run(kernel.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				p := &positions[i%len(positions)]
				kernel.run(p.own, p.opp, p.empty)
			}
		})
	}
}

func TestCellsMapInOrderOntoTheAreaOfTheirBoard(t *testing.T) {
	for _, width := range []int{6, 8} {
		rest := bitboard.AreaOf(width)
		for cell := range width * width {
			bit := bits.TrailingZeros64(rest)
			assert.Equal(t, bit, bitboard.BitOf(width, cell))
			assert.Equal(t, cell, bitboard.CellOf(width, bit))
			rest &= rest - 1
		}
		assert.Zero(t, rest)
	}
	assert.Zero(t, bitboard.AreaOf(7))
}
