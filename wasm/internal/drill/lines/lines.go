// Package lines reads a study as a repertoire for one colour. It goes by positions, so a line is
// known in any orientation and through any transposition.
package lines

import (
	"reversi/engine"
	"reversi/engine/tree"
)

// Repertoire is what a study plays for one colour.
type Repertoire struct {
	Own engine.Player
	// Questions are the positions where the player has a move to find, in the study's order.
	Questions []*Question

	start  engine.State
	places map[engine.Position]*place
}

// Question is a position of the repertoire with the player to move.
type Question struct {
	// Index is its place among the questions.
	Index int
	// Position is the same in every orientation.
	Position engine.Position
	// Way is the first line of the study that leads there.
	Way engine.Game
}

// place is a position of the study.
type place struct {
	moves []*move
	// reached is set if a game can get there without a bad move of the player's.
	reached  bool
	question *Question
}

// move is a move of the study. Its cell is the one on the canonical board.
type move struct {
	cell    engine.Cell
	to      *place
	bad     bool
	comment string
}

// New reads a study. The zero tree has no questions.
func New(study tree.Tree, own engine.Player) *Repertoire {
	r := &Repertoire{Own: own, places: map[engine.Position]*place{}}
	if root := study.Root(); root != nil {
		r.start = root.Game().State()
		r.read(root)
		r.reach(root.Game())
	}
	return r
}

func (r *Repertoire) read(node *tree.Node) *place {
	position := node.Game().State()
	canonical, turn := position.Position().Canonical()
	here := r.places[canonical]
	if here == nil {
		here = &place{}
		r.places[canonical] = here
	}
	for _, child := range node.Children() {
		to := r.read(child)
		m := here.moveTo(to)
		if m == nil {
			m = &move{cell: turn.Cell(position.Size(), child.Game().State().Last()), to: to}
			here.moves = append(here.moves, m)
		}
		// The other side's bad moves stay, since the player must learn to answer them.
		m.bad = m.bad || position.Player() == r.Own && (child.Mark() == tree.Bad || child.Mark() == tree.VeryBad)
		if m.comment == "" {
			m.comment = child.Comment()
		}
	}
	return here
}

func (r *Repertoire) reach(way engine.Game) {
	position := way.State()
	canonical, turn := position.Position().Canonical()
	here := r.places[canonical]
	if here.reached {
		return
	}
	here.reached = true
	for _, m := range here.moves {
		if m.bad {
			continue
		}
		if here.question == nil && position.Player() == r.Own && !isUsualStart(position) {
			here.question = &Question{len(r.Questions), canonical, way}
			r.Questions = append(r.Questions, here.question)
		}
		next, _ := way.Play(turn.Inverse().Cell(position.Size(), m.cell)) // the study has played it
		r.reach(next)
	}
}

// isUsualStart tells the position whose four moves are all the same one, and so ask nothing.
func isUsualStart(position engine.State) bool {
	start, _ := engine.Initial(position.Size()) // the size is that of a position
	return position.Position() == start.Position()
}

func (p *place) moveTo(to *place) *move {
	for _, m := range p.moves {
		if m.to == to {
			return m
		}
	}
	return nil
}

// at returns an empty place for a position that the study lacks.
func (r *Repertoire) at(position engine.State) *place {
	canonical, _ := position.Position().Canonical()
	if here := r.places[canonical]; here != nil {
		return here
	}
	return &place{}
}

// QuestionAt returns nil where the player has nothing to find.
func (r *Repertoire) QuestionAt(position engine.State) *Question { return r.at(position).question }

// Reaches reports whether a position is in the repertoire.
func (r *Repertoire) Reaches(position engine.State) bool { return r.at(position).reached }

// Verdict is what a study makes of a move.
type Verdict struct {
	// Right is set for a move of the study, or one that transposes into it. Bad is set if it is marked ? or ??.
	Right, Bad bool
	Comment    string
}

// Judge judges a move of either side.
func (r *Repertoire) Judge(position engine.State, c engine.Cell) Verdict {
	after, err := position.Play(c)
	if err != nil {
		return Verdict{}
	}
	to := r.at(after)
	if m := r.at(position).moveTo(to); m != nil {
		return Verdict{Right: !m.bad, Bad: m.bad, Comment: m.comment}
	}
	return Verdict{Right: to.reached}
}

// Moves returns the study's own moves in a position, the main one first, without the player's bad ones.
func (r *Repertoire) Moves(position engine.State) (cells []engine.Cell) {
	_, turn := position.Position().Canonical()
	for _, m := range r.at(position).moves {
		if !m.bad {
			cells = append(cells, turn.Inverse().Cell(position.Size(), m.cell))
		}
	}
	return cells
}

// Departure tells where a game left the repertoire for good: after so many moves, in a position
// where the study goes on. It reports false for a game that was never in it, or that followed a
// line to its end.
func (r *Repertoire) Departure(game engine.Game) (moves int, left bool) {
	for moves = game.Len(); moves >= 0; moves-- {
		if position := game.Prefix(moves).State(); r.Reaches(position) {
			return moves, moves < game.Len() && len(r.Moves(position)) > 0
		}
	}
	return 0, false
}
