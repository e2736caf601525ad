package computer

import (
	"strconv"
	"strings"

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

// choose keeps the settings as their level, side and "coach", between spaces.
func (m *Mode) choose(chosen settings) {
	m.settings = chosen
	m.page.Keep.Choices.Choose(keep.ComputerSettings, ui.Join(" ", strconv.Itoa(chosen.level), string(chosen.side), ui.Either(chosen.coached, "coach", "")))
}

func (m *Mode) readSettings() {
	level, rest, kept := strings.Cut(m.page.Keep.Choices.Value(keep.ComputerSettings), " ")
	if chosen, _, coached := strings.Cut(rest, " "); kept {
		m.settings = settings{level: validLevel(ui.Number(level)), side: first, coached: coached}
		if side(chosen) == second || side(chosen) == alternate {
			m.side = side(chosen)
		}
	}
}

func validLevel(level int) int { return min(max(level, 1), topLevel) }
