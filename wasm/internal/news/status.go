package news

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Status is the page's one live region: how the board came to be as it is, and
// what else has happened since.
type Status struct {
	// Fresh is how many of the last moves came with the latest change of board.
	Fresh int
	Notes []ui.Note

	game   engine.Game
	undone bool
	// These rise with each change of board and each set of notes, so that the
	// same words for a new event are spoken again.
	boardSeq, noteSeq int
}

// Follow brings the status up to date after an event, and reports whether the
// board has changed. A game that is unrelated to the last is not told as moves
// or as an undo.
func (s *Status) Follow(game engine.Game, unrelated bool, notes []ui.Note) (changed bool) {
	was := s.game
	if changed = unrelated || was.State() != game.State(); changed {
		*s = Status{boardSeq: s.boardSeq + 1, noteSeq: s.noteSeq}
		switch {
		case unrelated:
		case Extends(game, was):
			s.Fresh = game.Len() - was.Len()
		default:
			s.undone = Extends(was, game)
		}
	}
	if s.game = game; len(notes) > 0 {
		s.Notes = notes
		s.noteSeq++
	}
	return changed
}

// Extends reports whether a game is another one, with any more moves.
func Extends(game, earlier engine.Game) bool {
	return game.Prefix(0).State() == earlier.Prefix(0).State() && strings.HasPrefix(game.Transcript(), earlier.Transcript())
}

// History tells the moves that came with the latest change of board.
func (s *Status) History(v *Voice) (told string) {
	if s.undone {
		return v.Text("undone")
	}
	length := s.game.Len()
	for n := length - s.Fresh + 1; n <= length; n++ {
		position := s.game.Prefix(n).State()
		told = ui.Join(" ", told, v.Played(position))
		if n < length && position.Passed() != engine.Nobody {
			told = ui.Join(" ", told, v.Outlook(position))
		}
	}
	return told
}

// Words are the sentences about the board, in the order that they are spoken.
type Words struct {
	History, Outlook string
	// Commentary is only spoken, since a panel shows it.
	Commentary string
	// Quiet leaves the room to that panel, unless a player has had to pass.
	Quiet bool
}

// Draw returns the root of the live region. Each part is an element of its own,
// so that a screen reader speaks only what is new.
func (s *Status) Draw(w *Words) *ui.Node {
	passed := s.game.State().Passed() != engine.Nobody
	root, boardSeq, noteSeq := ui.Root("status"), strconv.Itoa(s.boardSeq), strconv.Itoa(s.noteSeq)
	part := func(tag, class, text, key string) {
		if text != "" {
			root.Add(ui.Line(tag, class, text+" ").Keyed(key))
		}
	}
	part("span", ui.Either(w.Quiet, "unseen", "history"), w.History, "history"+boardSeq)
	part("strong", ui.Either(passed, "pass", ui.Either(w.Quiet, "unseen", "")), w.Outlook, boardSeq)
	part("span", "unseen", w.Commentary, "commentary"+boardSeq)
	for _, note := range s.Notes {
		part("span", ui.Either(note.Unseen, "unseen", "note"), note.Text, noteSeq)
	}
	return root
}
