package computer

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

const (
	topLevel     = 10
	defaultLevel = 3
)

// side is who starts. It is also the value of its option.
type side string

const (
	first     side = "first"
	second    side = "second"
	alternate side = "alternate"
)

// settings carry over from one game to the next.
type settings struct {
	level   int
	side    side
	coached bool
}

const settingsKey = "choice/computer"

func (m *Mode) choose(chosen settings) {
	m.settings = chosen
	m.page.Memory.Put(settingsKey, keep.Fields("").WithNumber("level", chosen.level).With("side", string(chosen.side)).With("coach", ui.Either(chosen.coached, "on", "")))
}

func (m *Mode) readSettings() {
	if fields := m.page.Memory.Get(settingsKey); fields != "" {
		m.settings = settings{level: validLevel(fields.Number("level")), side: first, coached: fields.Get("coach") != ""}
		if chosen := side(fields.Get("side")); chosen == second || chosen == alternate {
			m.side = chosen
		}
	}
}

func validLevel(level int) int { return min(max(level, 1), topLevel) }
