package book

import (
	"math"
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// position is a board seen by the side to move.
type position struct{ own, opp uint64 }

func (p position) moves() uint64 { return bitboard.Moves(p.own, p.opp) & area }

func (p position) empties() int { return bits.OnesCount64(area &^ (p.own | p.opp)) }

func (p position) passed() position { return position{p.opp, p.own} }

func (p position) play(move int) position {
	p.own, p.opp = bitboard.Play(p.own, p.opp, move)
	return p
}

// replies lists every position in which the other side next has a move, or the
// game is over, as that side sees it.
func (p position) replies() (list []position) {
	if p.moves() == 0 {
		return []position{p.passed()}
	}
	for moves := p.moves(); moves != 0; moves &= moves - 1 {
		if next := p.play(bits.TrailingZeros64(moves)); next.moves() != 0 {
			list = append(list, next)
		} else {
			list = append(list, next.passed().replies()...)
		}
	}
	return list
}

// String writes the position as an OBF line, with X to move.
func (p position) String() string {
	var text []byte
	for rest := area; rest != 0; rest &= rest - 1 {
		bit := bits.TrailingZeros64(rest)
		text = append(text, "-XO"[p.own>>bit&1+p.opp>>bit&1*2])
	}
	return string(text) + " X"
}

// key reads each of the eight forms as a number in base 3, and returns the
// lowest with its form. It takes 58 bits.
func (p position) key() (key uint64, form int) {
	key = math.MaxUint64
	for f := range 8 {
		own, opp, number := transform(p.own, f), transform(p.opp, f), uint64(0)
		for rest := area; rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros64(rest)
			number = 3*number + own>>bit&1 + opp>>bit&1*2
		}
		if number < key {
			key, form = number, f
		}
	}
	return key, form
}

// transform applies a symmetry, in the numbering that book files rely on.
func transform(board uint64, form int) uint64 {
	return bitboard.Transform(board, [...]int{0, 2, 3, 1, 4, 6, 7, 5}[form])
}
