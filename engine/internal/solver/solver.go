// Package solver finds the exact value of a position: the final disc
// difference for the side to move when both sides play perfectly.
//
// Boards are those of package bitboard and moves are its bits. The side to
// move may have to pass, and the game may be over.
package solver

import (
	"context"
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// Infinity is above every value. The window -Infinity, Infinity asks for the
// exact value.
const Infinity = 65

// NoMove is the best move of a side that has none.
const NoMove = -1

// Options are fixed for the life of a Solver.
type Options struct {
	Area       uint64 // bitboard.Area8 or bitboard.Area6
	Official   bool   // empty cells go to the winner, as in published suites
	Threads    int    // 0 means 1
	TableBytes int    // about this much memory for positions; 0 means 16 MB
}

// Solver keeps what it has proven from call to call, and never needs clearing.
// It serves one goroutine at a time.
type Solver struct {
	options Options
	table   []entry
	nodes   uint64
	poll    uint64
	ctx     context.Context
	err     error
}

type entry struct {
	own, opp     uint64
	lower, upper int8
	move         int8
}

// New returns a solver with an empty table.
func New(options Options) *Solver {
	if options.TableBytes == 0 {
		options.TableBytes = 16 << 20
	}
	return &Solver{options: options, table: make([]entry, 1<<(bits.Len(uint(options.TableBytes/24|1))-1))}
}

// Nodes returns the number of positions visited since New.
func (s *Solver) Nodes() uint64 { return s.nodes }

// Value returns the exact value if it lies strictly between alpha and beta.
// A result of at most alpha is an upper bound, and one of at least beta is a
// lower bound. The only error is that of ctx, whose Err is called about once
// a millisecond, from the calling goroutine.
func (s *Solver) Value(ctx context.Context, own, opp uint64, alpha, beta int) (int, error) {
	s.ctx, s.err = ctx, nil
	return s.search(own, opp, alpha, beta), s.err
}

// Best is Value with a move that reaches the result, unless that is an upper
// bound: then the move is merely legal.
func (s *Solver) Best(ctx context.Context, own, opp uint64, alpha, beta int) (move, value int, err error) {
	value, err = s.Value(ctx, own, opp, alpha, beta)
	move = NoMove
	for moves := bitboard.Moves(own, opp) & s.options.Area; moves != 0 && err == nil; moves &= moves - 1 {
		move = bits.TrailingZeros64(moves)
		flips := bitboard.Flips(own, opp, move)
		if value <= alpha || -s.search(opp^flips, own|flips|1<<move, -value, 1-value) >= value {
			break
		}
	}
	return move, value, s.err
}

// Line returns perfect play to the end of the game, without passes, from a
// position whose exact value is known.
func (s *Solver) Line(ctx context.Context, own, opp uint64, value int) ([]int, error) {
	var line []int
	for (bitboard.Moves(own, opp)|bitboard.Moves(opp, own))&s.options.Area != 0 {
		move, _, err := s.Best(ctx, own, opp, value-1, value)
		if err != nil {
			return nil, err
		}
		if move != NoMove {
			flips := bitboard.Flips(own, opp, move)
			own, opp, line = own|flips|1<<move, opp^flips, append(line, move)
		}
		own, opp, value = opp, own, -value
	}
	return line, nil
}

func (s *Solver) final(own, opp uint64) int {
	value := bits.OnesCount64(own) - bits.OnesCount64(opp)
	if s.options.Official {
		value += max(-1, min(1, value)) * bits.OnesCount64(s.options.Area&^(own|opp))
	}
	return value
}

func (s *Solver) search(own, opp uint64, alpha, beta int) int {
	empty := s.options.Area &^ (own | opp)
	if bits.OnesCount64(empty) <= 5 {
		return s.few(own, opp, empty, alpha, beta, false)
	}
	if s.nodes++; s.nodes > s.poll {
		s.poll, s.err = s.nodes+1<<15, s.ctx.Err()
	}
	moves := bitboard.Moves(own, opp) & empty
	if moves == 0 {
		if bitboard.Moves(opp, own)&empty == 0 {
			return s.final(own, opp)
		}
		return -s.search(opp, own, -beta, -alpha)
	}
	slot := &s.table[(own*0x9e3779b97f4a7c15+bits.RotateLeft64(opp, 29)*0xc2b2ae3d27d4eb4f)>>36&uint64(len(s.table)-1)]
	known := entry{own, opp, -64, 64, NoMove}
	if slot.own == own && slot.opp == opp {
		known = *slot
		if int(known.lower) >= beta || known.lower == known.upper {
			return int(known.lower)
		}
		if int(known.upper) <= alpha {
			return int(known.upper)
		}
	}
	const corners = 0x8100000000000081
	var flips [34]uint64
	var keys [34]int32
	n := 0
	for ; moves != 0 && n < len(keys); moves &= moves - 1 {
		move := bits.TrailingZeros64(moves)
		f := bitboard.Flips(own, opp, move)
		replies := bitboard.Moves(opp^f, own|f|1<<move) & empty
		cost := 2*(bits.OnesCount64(replies)+bits.OnesCount64(replies&corners)) + 1 - int(uint64(corners)>>move&1)
		if move == int(known.move) {
			cost = -1
		}
		flips[n], keys[n] = f, int32(cost<<12|n<<6|move)
		n++
	}
	best := -Infinity
	for i := 0; i < n && best < beta; i++ {
		for j := i + 1; j < n; j++ {
			keys[i], keys[j] = min(keys[i], keys[j]), max(keys[i], keys[j])
		}
		move, f, floor := keys[i]&63, flips[keys[i]>>6&63], max(alpha, best)
		value := -s.search(opp^f, own|f|1<<move, -floor-1, -floor)
		if value > floor && value < beta {
			value = -s.search(opp^f, own|f|1<<move, -beta, 1-value)
		}
		if s.err != nil {
			return 0
		}
		if value > best {
			best, known.move = value, int8(move)
		}
	}
	if best > alpha {
		known.lower = int8(best)
	}
	if best < beta {
		known.upper = int8(best)
	}
	*slot = known
	return best
}

func (s *Solver) few(own, opp, empty uint64, alpha, beta int, passed bool) int {
	s.nodes++
	best := -Infinity
	for rest := empty; rest != 0; rest &= rest - 1 {
		move := bits.TrailingZeros64(rest)
		if f := bitboard.Flips(own, opp, move); f != 0 {
			best = max(best, -s.few(opp^f, own|f|1<<move, empty^1<<move, -beta, -max(alpha, best), false))
			if best >= beta {
				break
			}
		}
	}
	switch {
	case best > -Infinity:
		return best
	case passed || empty == 0:
		return s.final(own, opp)
	}
	return -s.few(opp, own, empty, -beta, -alpha, true)
}
