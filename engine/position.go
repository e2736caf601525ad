package engine

import "reversi/engine/internal/bitboard"

// Position is a board and the side to move, with nothing of how they came about.
// Two move orders that meet give equal positions, so one can key a map. Get one
// from [State.Position]: the zero Position has no cells.
type Position struct {
	discs  [2]uint64
	size   uint8
	player uint8
}

// Position returns the board and the side to move. In a finished game that side
// is always Black.
func (s State) Position() Position {
	if s.over {
		s.player = uint8(Black)
	}
	return Position{discs: s.discs, size: s.size, player: s.player}
}

// State returns the state from which to play on, as [Setup] would.
func (p Position) State() State {
	if p.size == 0 {
		return State{}
	}
	s := State{discs: p.discs, size: p.size}
	s.offerTurn(p.Player())
	return s
}

// Size returns the width of the board.
func (p Position) Size() Size { return Size(p.size) }

// Player returns the side to move.
func (p Position) Player() Player { return Player(p.player) }

// Transform returns the position turned or mirrored.
func (p Position) Transform(y Symmetry) Position {
	p.discs = [2]uint64{bitboard.Transform(p.discs[Black], y.number()), bitboard.Transform(p.discs[White], y.number())}
	return p
}

// Canonical returns the one form that a position shares with its seven images,
// and the symmetry that takes p there.
func (p Position) Canonical() (Position, Symmetry) {
	black, white, y := bitboard.Canonical(p.discs[Black], p.discs[White])
	p.discs = [2]uint64{black, white}
	return p, Symmetry(y)
}

// String returns the position as an OBF line: the cells row by row from a1, with
// X for Black, O for White and - if empty, then a space and the side to move.
func (p Position) String() string {
	const signs = "-XO"
	s := p.State()
	text := make([]byte, 0, p.Size().Cells()+2)
	for _, owner := range s.Board() {
		text = append(text, signs[owner+1])
	}
	return string(append(text, ' ', signs[p.player+1]))
}

// String returns the state's [Position] as text.
func (s State) String() string { return s.Position().String() }
