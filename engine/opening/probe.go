package opening

import (
	"slices"

	"reversi/engine"
)

// Packed holds moves at a byte each: the cell's number plus '0', which is a printable sign.
type Packed string

// Pack returns the moves of a game.
func Pack(game engine.Game) Packed {
	moves := make([]byte, game.Len())
	for i, cell := range game.Moves() {
		moves[i] = '0' + byte(cell)
	}
	return Packed(moves)
}

// At returns a move, counted from 0.
func (p Packed) At(ply int) engine.Cell { return engine.Cell((p[ply] - '0') % 64) }

// Probe finds the games that went through one position, in any orientation, and counts
// the moves that they made there.
//
// It needs no index. A game can only have reached the position if its moves up to there all
// fell on cells that the position has filled, and most games fail that within a few moves.
// The others are replayed, once for each different way there.
type Probe struct {
	position engine.Position
	empties  int
	images   [8]engine.Position
	// filled has a bit for each image that has a disc on the cell.
	filled [64]uint8
	// reached holds the image that some moves from start lead to, or -1.
	start   *engine.State
	reached map[Packed]int8
	// startEmpties saves counting the empty cells of start for each game.
	startEmpties int
	played       [8][64]Tally // by image and cell
}

// NewProbe returns a probe that has seen no game.
func NewProbe(position engine.Position) *Probe {
	p := &Probe{position: position, empties: position.State().Empties(), reached: map[Packed]int8{}}
	for i, y := range engine.Symmetries() {
		p.images[i] = position.Transform(y)
		for cell, owner := range p.images[i].State().Board() {
			if owner != engine.Nobody {
				p.filled[cell] |= 1 << i
			}
		}
	}
	return p
}

// Visit reports whether a game went through the position, and if so counts its move there with
// its outcome. It is fastest when games with the same start share one pointer to it.
func (p *Probe) Visit(start *engine.State, moves Packed, outcome Tally) bool {
	if start != p.start {
		p.start, p.startEmpties, p.reached = start, start.Empties(), map[Packed]int8{}
	}
	ply := p.startEmpties - p.empties
	if ply < 0 || ply > len(moves) {
		return false
	}
	possible := ^uint8(0)
	for i := range ply {
		if possible &= p.filled[moves.At(i)]; possible == 0 {
			return false
		}
	}
	image, known := p.reached[moves[:ply]]
	if !known {
		image = p.imageAfter(moves[:ply])
		p.reached[moves[:ply]] = image
	}
	if image >= 0 && ply < len(moves) {
		p.played[image][moves.At(ply)].Add(outcome)
	}
	return image >= 0
}

func (p *Probe) imageAfter(moves Packed) int8 {
	state := *p.start
	for ply := range len(moves) {
		var err error
		if state, err = state.Play(moves.At(ply)); err != nil {
			return -1
		}
	}
	return int8(slices.Index(p.images[:], state.Position()))
}

// Moves returns the moves that were counted, the commonest first. They are turned to fit the
// position as given. Those that lead to the same position are summed under the cell that most
// of them used.
func (p *Probe) Moves() (moves []Move) {
	var byCell [64]Move
	for image, y := range engine.Symmetries() {
		for cell, tally := range p.played[image] {
			if turned := y.Inverse().Cell(p.position.Size(), engine.Cell(cell)); tally.Games > 0 && turned != engine.NoCell {
				byCell[turned].Cell = turned
				byCell[turned].Add(tally)
			}
		}
	}
	commonestFirst := func(a, b Move) int { return int(b.Games - a.Games) }
	slices.SortStableFunc(byCell[:], commonestFirst)
	var reached []engine.Position
	for _, move := range byCell {
		next, err := p.position.State().Play(move.Cell)
		if move.Games == 0 || err != nil {
			continue
		}
		canonical, _ := next.Position().Canonical()
		if alike := slices.Index(reached, canonical); alike >= 0 {
			moves[alike].Add(move.Tally)
		} else {
			moves, reached = append(moves, move), append(reached, canonical)
		}
	}
	slices.SortStableFunc(moves, commonestFirst)
	return moves
}
