package repertoire

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// departure is where a game left a book.
type departure struct {
	*book
	// before is the game up to there, and played the move that left.
	before engine.Game
	played engine.Cell
}

// departure goes by the book that a game followed longest, among those of one colour or, for
// Nobody, of both. It is nil if that book was followed to the end of a line, if none was followed at all,
// or if it was left by an imposed move, which nobody chose.
func (m *Mode) departure(game engine.Game, s *mode.Screen) (found *departure) {
	longest, own, imposed := 0, s.Players.Own(), max(s.About.Imposed, s.Tree.Imposed())
	for _, b := range m.books.drilled() {
		if own != engine.Nobody && own != b.Own {
			continue
		}
		if moves, left := b.Departure(game); moves > longest || moves == longest && !left {
			if longest, found = moves, nil; left && moves >= imposed {
				found = &departure{b, game.Prefix(moves), game.Prefix(moves + 1).State().Last()}
			}
		}
	}
	return found
}

func (d *departure) byPlayer() bool { return d.before.State().Player() == d.Own }

func (d *departure) sentence(p *mode.Page, players news.Players) string {
	position := d.before.State()
	size := position.Size()
	return p.Voice(players).About(position.Player(), "repertoire.left",
		strconv.Itoa(d.before.Len()+1), size.Square(d.played), board.Squares(size, d.Moves(position), ", "))
}

func (m *Mode) addToReview(s *mode.Screen) {
	p, d := m.page, m.departure(*s.Played, s)
	if d == nil {
		return
	}
	show := p.Button("repertoire.show", func() { s.Moves.Lines.Pick(tree.PathOf(d.before)) })
	card := ui.Box("div", "card departure", ui.Line("h2", "", p.Text("repertoire.heading", d.study.Name())), ui.Line("p", "", d.sentence(p, s.Players)),
		ui.Buttons(show, p.Button("repertoire.drill", m.opener(d.book))))
	s.Details = append([]*ui.Node{card}, s.Details...)
}
