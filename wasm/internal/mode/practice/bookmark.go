package practice

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// bookmark holds the mistakes that are left, since nothing else may be keeping them.
func (m *Mode) bookmark() mode.Bookmark {
	fields := []string{strconv.Itoa(m.done), m.game.Transcript(), mode.Flag(m.graded), mode.Flag(m.revealed)}
	for _, mistake := range m.left {
		fields = append(fields, string(mistake))
	}
	return mode.NewBookmark(fields...)
}

// resume goes to a bookmark, and reports whether it is one.
func (m *Mode) resume(b mode.Bookmark) bool {
	var done, tried, graded, revealed string
	var left []keep.Fields
	for mistake := range strings.SplitSeq(string(b.Read(&done, &tried, &graded, &revealed)), "\n") {
		if !playable(keep.Fields(mistake)) {
			return false
		}
		left = append(left, keep.Fields(mistake))
	}
	m.resumed = true
	m.page.Show(mode.Study, m)
	m.show(ui.Number(done), left)
	if game, err := m.game.PlayTranscript(tried); err == nil && game.Len() <= 1 {
		m.game = game
	}
	m.graded, m.revealed = graded != "", revealed != ""
	return true
}
