package editor

import (
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/mode"
)

// signs stand for Nobody and the two players.
const signs = "-XO"

// bookmark is a sign for the brush, one for the side to move, and one for each cell.
func (m *Mode) bookmark() mode.Bookmark {
	text := []byte{signs[m.brush+1], signs[m.player+1]}
	for _, owner := range m.owners[:m.size.Cells()] {
		text = append(text, signs[owner+1])
	}
	return mode.Bookmark(text)
}

// resume leaves a diagram that was being worked on one Undo away.
func (m *Mode) resume(b mode.Bookmark) {
	if strings.Trim(string(b), signs) != "" {
		return
	}
	at := func(i int) engine.Player { return engine.Player(strings.IndexByte(signs, b[i]) - 1) }
	for _, size := range [...]engine.Size{engine.Size8, engine.Size6} {
		if len(b) != 2+size.Cells() || at(1) == engine.Nobody {
			continue
		}
		next := diagram{size: size, player: at(1)}
		for c := range size.Cells() {
			next.owners[c] = at(2 + c)
		}
		if len(m.earlier) > 0 {
			m.set(next)
		}
		m.diagram, m.brush = next, at(0)
	}
}
