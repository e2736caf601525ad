package engine

import "reversi/engine/internal/bitboard"

// Captures returns the discs that p would flip by playing c, in ascending
// order, whoever's turn it is. It returns none for a cell that is occupied or
// off the board.
func (s State) Captures(p Player, c Cell) []Cell {
	if !p.isSide() || !s.Size().Contains(c) || s.At(c) != Nobody {
		return nil
	}
	return s.Size().cellsOf(bitboard.Flips(s.discs[p], s.discs[1-p], s.Size().bit(c)))
}

// LegalMoves returns the cells where p would flip a disc, in ascending order,
// whoever's turn it is. It returns none once the game is over.
func (s State) LegalMoves(p Player) []Cell {
	if !p.isSide() {
		return nil
	}
	return s.Size().cellsOf(s.legal(p))
}

// Play returns the state after the side to move plays c, including any pass
// that this forces. A refused move returns s itself and one of [ErrGameOver],
// [ErrOffBoard], [ErrOccupied] and [ErrNoFlip].
func (s State) Play(c Cell) (State, error) {
	if s.over {
		return s, ErrGameOver
	}
	if !s.Size().Contains(c) {
		return s, ErrOffBoard
	}
	mover, bit := s.Player(), s.Size().bit(c)
	own, opp := s.discs[mover], s.discs[1-mover]
	if (own|opp)>>bit&1 != 0 {
		return s, ErrOccupied
	}
	flipped := bitboard.Flips(own, opp, bit)
	if flipped == 0 {
		return s, ErrNoFlip
	}
	s.discs[mover], s.discs[1-mover] = own|flipped|1<<bit, opp^flipped
	s.flipped, s.last = flipped, uint8(c)
	s.moves++
	s.offerTurn(1 - mover)
	return s, nil
}

// offerTurn gives the move to p, or to the opponent if p must pass.
func (s *State) offerTurn(p Player) {
	s.player, s.passed, s.over = uint8(p), false, false
	switch {
	case s.legal(p) != 0:
	case s.legal(1-p) != 0:
		s.player, s.passed = uint8(1-p), true
	default:
		s.over = true
	}
}

func (s *State) legal(p Player) uint64 {
	return bitboard.Moves(s.discs[p], s.discs[1-p]) & bitboard.AreaOf(int(s.size))
}
