package news

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Status is the page's one live region: how the board came to be as it is, and
// what else has happened since.
type Status struct {
	// Fresh is how many of the last moves came with the latest change of board.
	Fresh int
	Notes []Note

	game   engine.Game
	undone bool
	// These rise with each change of board and each note, so that the
	// same words for a new event are spoken again.
	boardSeq, noteSeq int
}

// Follow brings the status up to date after an event, and reports whether the
// board has changed.
func (s *Status) Follow(page *ui.Context, game engine.Game, change Change) (changed bool) {
	was := s.game
	if changed = change.Unrelated || was.State() != game.State(); changed {
		s.Fresh, s.undone = 0, false
		s.boardSeq++
		switch {
		case change.Unrelated:
		case Extends(game, was):
			s.Fresh = game.Len() - was.Len()
		default:
			s.undone = Extends(was, game)
		}
	}
	s.game = game
	s.followNotes(page, change, changed)
	return changed
}

// Extends reports whether a game is another one, with any more moves.
func Extends(game, earlier engine.Game) bool {
	for game = game.Prefix(earlier.Len()); game.State() == earlier.State(); {
		var atStart error
		if game, atStart = game.Undo(); atStart != nil {
			return true
		}
		earlier, _ = earlier.Undo()
	}
	return false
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

// MissedPass tells of this player's pass once the other side has played again, which
// the computer does before the first notice can be read.
func (s *Status) MissedPass(v *Voice) string {
	before, _ := s.game.Undo()
	own := v.Own()
	toldAlready := s.Fresh > 1 || s.game.State().Passed() == own
	if own == engine.Nobody || s.game.Len() == 0 || before.State().Passed() != own || toldAlready {
		return ""
	}
	return v.Text("had-to-pass")
}

// Words are the sentences about the board, in the order that they are spoken.
type Words struct {
	// Earlier says that the board shows an old position, and Pass tells of one before the last move.
	Earlier, Pass    string
	History, Outlook string
	// Commentary is only spoken, since a panel shows it.
	Commentary string
	// Quiet leaves the room to that panel, unless a player has had to pass.
	Quiet bool
}

// longOutlook is the most bytes that fit on one line of a result card, in its largest type.
const longOutlook = 26

// Draw returns the root of the live region. Each part is an element of its own,
// so that a screen reader speaks only what is new.
func (s *Status) Draw(w *Words) *ui.Node {
	position := s.game.State()
	passed := position.Passed() != engine.Nobody && w.Earlier == ""
	root, boardSeq := ui.Root("status"), strconv.Itoa(s.boardSeq)
	part := func(tag, class, text, key string) (line *ui.Node) {
		if text != "" {
			line = ui.Line(tag, class, text+" ").Keyed(key)
			root.Add(line)
		}
		return line
	}
	part("span", "earlier", w.Earlier, "earlier")
	part("span", ui.Either(w.Quiet, "unseen", "pass"), w.Pass, "pass"+boardSeq)
	part("span", ui.Either(w.Quiet, "unseen", "history"), w.History, "history"+boardSeq)
	if outlook := part("strong", ui.Either(passed, "pass", ui.Either(w.Quiet, "unseen", "")), w.Outlook, boardSeq); outlook != nil {
		if outlook.Flag("data-long", len(w.Outlook) > longOutlook); position.Over() {
			outlook.KeepCountWhole()
		}
	}
	part("span", "unseen", w.Commentary, "commentary"+boardSeq)
	for _, note := range s.Notes {
		part("span", ui.Either(note.Unseen, "unseen", "note"), note.Text, "note"+strconv.Itoa(note.number))
	}
	return root
}
