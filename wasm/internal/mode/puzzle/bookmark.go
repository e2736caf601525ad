package puzzle

import (
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// bookmark holds the homework's results too, since nothing else may be keeping them.
func (m *Mode) bookmark() mode.Bookmark {
	results, at, slip := "", "", ""
	if m.homework != nil {
		results, at = m.results(), itoa(m.homework.at)
	}
	if m.state == failed {
		slip = engine.Size8.Square(m.slip)
	}
	return mode.NewBookmark(results, at, m.theme, m.game.Transcript(), slip, itoa(m.hints), mode.Flag(m.graded), mode.Flag(m.risen))
}

// resume goes to a bookmark in the puzzle or the homework that has just been opened.
func (m *Mode) resume(b mode.Bookmark) {
	var results, at, theme, moves, slip, hints, graded, risen string
	b.Read(&results, &at, &theme, &moves, &slip, &hints, &graded, &risen)
	if b == "" || m.homework != nil && !m.returnInHomework(results, ui.Number(at)) {
		return
	}
	for _, known := range themes {
		if known == theme {
			m.theme = theme
		}
	}
	m.graded = m.graded || graded != ""
	game, err := m.game.PlayTranscript(moves)
	if err != nil {
		return
	}
	m.game, m.hints, m.risen, m.moveAt = game, ui.Number(hints), risen != "", m.page.Now+movePause
	if cell, err := engine.Size8.ParseSquare(slip); err == nil && game.Len() > 0 && !m.winning() {
		m.state, m.slip = failed, cell
	}
	if game.Len() > 0 || m.hints > 1 {
		m.judge()
	}
}

// winning reports whether the player still wins with perfect play.
func (m *Mode) winning() bool {
	m.search()
	return m.lead > 0
}

// returnInHomework takes up a bookmark's results, and reports whether its puzzle is on the
// board again. It is not if the homework has gone further since.
func (m *Mode) returnInHomework(results string, at int) bool {
	h := m.homework
	if strings.Trim(results, "01") != "" || len(results) > len(h.numbers) {
		return false
	}
	h.results = results
	m.resumeHomework()
	if tried := h.at; at == tried-1 {
		h.at = at
		m.begin(h.numbers[at], true)
	}
	return at == h.at && at < len(h.numbers)
}
