package lesson

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func (m *Mode) bookmark() mode.Bookmark {
	return mode.NewBookmark(strconv.Itoa(m.at), m.game.Transcript(), mode.Flag(m.hinted))
}

// resume goes to a bookmark in the open lesson. It replays no move through advance, which
// would count the lesson as done once more.
func (m *Mode) resume(b mode.Bookmark) {
	var number, moves, hinted string
	b.Read(&number, &moves, &hinted)
	at, steps := ui.Number(number), m.lesson.steps
	if b == "" || at > len(steps) {
		return
	}
	// The lesson's end keeps the board of its last step.
	m.goTo(min(at, len(steps)-1))
	m.hinted = hinted != ""
	game, err := m.game.PlayTranscript(moves)
	for i, answer := range steps[m.at].answers {
		if err == nil && game.Len() > 0 && strings.HasPrefix(answer.first, moves) {
			m.game, m.answer, m.moveAt = game, &steps[m.at].answers[i], m.page.Now+movePause
		}
	}
	if at == len(steps) {
		m.goTo(at)
	}
}
