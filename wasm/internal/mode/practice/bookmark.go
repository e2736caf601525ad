package practice

import (
	"strconv"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// bookmark holds the mistakes that are left, since nothing else may be keeping them.
func (m *Mode) bookmark() mode.Bookmark {
	fields := []string{strconv.Itoa(m.done), m.game.Transcript(), mode.Flag(m.graded), mode.Flag(m.revealed)}
	for _, e := range m.left {
		fields = append(fields, e.position, e.Played, e.Sound, e.Reason, e.Blanks, strconv.Itoa(e.Attempts), strconv.Itoa(e.Streak))
	}
	return mode.NewBookmark(fields...)
}

// resume goes to a bookmark, and reports whether it is one.
func (m *Mode) resume(b mode.Bookmark) bool {
	var done, tried, graded, revealed string
	var left []exercise
	for rest := b.Read(&done, &tried, &graded, &revealed); rest != "" || left == nil; {
		var e exercise
		var attempts, streak string
		rest = rest.Read(&e.position, &e.Played, &e.Sound, &e.Reason, &e.Blanks, &attempts, &streak)
		if e.Attempts, e.Streak = ui.Number(attempts), ui.Number(streak); !e.playable() {
			return false
		}
		left = append(left, e)
	}
	m.page.Show(mode.Study, m)
	m.show(ui.Number(done), left)
	if game, err := m.game.PlayTranscript(tried); err == nil && game.Len() <= 1 {
		m.game = game
	}
	m.graded, m.revealed = graded != "", revealed != ""
	return true
}
