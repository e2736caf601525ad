package engine

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// State is a position, with what the move that led to it did. States are
// immutable and comparable with ==. Get one from [Initial] or [Setup]: the
// zero State has no cells and refuses every move.
type State struct {
	discs   [2]uint64
	flipped uint64
	// The small fields are bytes because a Game keeps a State for each move.
	size   uint8
	player uint8
	moves  uint8
	last   uint8 // meaningful once moves > 0
	passed bool  // the opponent of player had to pass
	over   bool
}

// Initial returns the start of a game, or [ErrSize].
func Initial(size Size) (State, error) {
	if !size.Valid() {
		return State{}, ErrSize
	}
	return State{discs: [2]uint64{bitboard.StartBlack, bitboard.StartWhite}, size: uint8(size)}, nil
}

// Setup returns an arbitrary position, given as by [State.Board]. If player
// cannot move there, the turn passes or the game is over, as after a move.
func Setup(size Size, board []Player, player Player) (State, error) {
	if !size.Valid() {
		return State{}, ErrSize
	}
	if len(board) != size.Cells() || !player.isSide() {
		return State{}, errPosition
	}
	s := State{size: uint8(size)}
	for c, owner := range board {
		switch {
		case owner.isSide():
			s.discs[owner] |= 1 << size.bit(Cell(c))
		case owner != Nobody:
			return State{}, errPosition
		}
	}
	s.offerTurn(player)
	return s, nil
}

// Size returns the width of the board.
func (s State) Size() Size { return Size(s.size) }

// At returns who holds c: Nobody if it is empty or off the board.
func (s State) At(c Cell) Player {
	if s.Size().Contains(c) {
		bit := s.Size().bit(c)
		for p, discs := range s.discs {
			if discs>>bit&1 != 0 {
				return Player(p)
			}
		}
	}
	return Nobody
}

// Board returns a copy of the board, indexed by [Cell].
func (s State) Board() []Player {
	board := make([]Player, s.Size().Cells())
	for c := range board {
		board[c] = s.At(Cell(c))
	}
	return board
}

// Player returns the side to move. Once the game is over it says nothing
// about who won.
func (s State) Player() Player { return Player(s.player) }

// Scores returns the discs of each player. Empty cells count for no one.
func (s State) Scores() [2]int {
	return [2]int{bits.OnesCount64(s.discs[Black]), bits.OnesCount64(s.discs[White])}
}

// Empties returns the number of empty cells.
func (s State) Empties() int {
	return s.Size().Cells() - bits.OnesCount64(s.discs[Black]|s.discs[White])
}

// Moves returns the number of discs placed since [Initial] or [Setup].
func (s State) Moves() int { return int(s.moves) }

// Last returns the disc placed last, or NoCell before the first move.
func (s State) Last() Cell {
	if s.moves == 0 {
		return NoCell
	}
	return Cell(s.last)
}

// Flipped returns the discs that the last move flipped, in ascending order.
func (s State) Flipped() []Cell { return s.Size().cellsOf(s.flipped) }

// Passed returns who had to pass after the last move, or Nobody. The end of
// the game is not a pass.
func (s State) Passed() Player {
	if !s.passed {
		return Nobody
	}
	return s.Player().Opponent()
}

// Over reports whether neither side can move.
func (s State) Over() bool { return s.over }

// Winner returns the side with more discs once the game is over. It returns
// Nobody for a draw and before the end.
func (s State) Winner() Player {
	switch scores := s.Scores(); {
	case !s.over || scores[Black] == scores[White]:
		return Nobody
	case scores[Black] > scores[White]:
		return Black
	default:
		return White
	}
}
