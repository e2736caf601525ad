package puzzle

import (
	"reversi/engine"
	"reversi/engine/puzzle"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// themes are those of engine/puzzle, after the choice of none.
var themes = []string{anyTheme, "corner", "sacrifice", "edge", "parity", "pass", "order", "mobility", "counting"}

const (
	anyTheme = "any"
	bands    = puzzle.Bands
	// A puzzle solved at the first try earns a point, and a miss costs one.
	pointsPerBand = 4
	// dailyAmong is fixed, so that pages with more puzzles agree with older ones.
	dailyAmong = 2000
)

// bandAt and themeAt are places in a line of the file. Only the puzzle on the board is
// read in full, since a slow phone would take a second over them all.
const bandAt, themeAt = 35, 37

func (m *Mode) count() int { return len(m.file.Lines) }

func (m *Mode) bandOf(number int) int { return int(m.file.Lines[number-1][bandAt] - '0') }

func (m *Mode) themeOf(number int) string { return m.file.Lines[number-1][themeAt:] }

func (m *Mode) positionOf(number int) engine.State {
	read, err := puzzle.Read([]byte(m.file.Lines[number-1]))
	if err != nil {
		panic(err)
	}
	return read[0].Position.State()
}

// daily returns the puzzle of the day in UTC, from the bands that most players can try.
func (m *Mode) daily() int {
	const stride, hardest = 773, 3 // a prime, so that all come round
	among := min(m.count(), dailyAmong)
	at := int(m.page.Now/ui.Day) * stride % among
	for tried := 0; tried < among && m.bandOf(at+1) > hardest; tried++ {
		at = (at + among/2 + 1) % among
	}
	return at + 1
}

func (m *Mode) points() int {
	level, _ := m.page.Keep.Levels.Get(keep.PuzzleLevel)
	return min(level.Points, bands*pointsPerBand-1)
}

func (m *Mode) setPoints(points int) {
	m.page.Keep.Levels.Set(keep.PuzzleLevel, keep.Level{Points: max(points, 0)})
}

func (m *Mode) band() int { return 1 + m.points()/pointsPerBand }

// choose returns the puzzle that suits best, looking onwards from one and never
// returning it: of the theme, new to the player, and near the band, in that order.
func (m *Mode) choose(after int, theme string, band int) (chosen int) {
	const otherTheme, solved, missed = 100, 20, 10
	least := otherTheme * 2
	for i := 0; i < m.count() && least > 0; i++ {
		number := (after+i)%m.count() + 1
		cost := max(m.bandOf(number)-band, band-m.bandOf(number))
		if number == after || theme != anyTheme && m.themeOf(number) != theme {
			cost += otherTheme
		}
		if cost >= least {
			continue
		}
		if past, tried := m.page.Keep.Puzzles.Get(itoa(number)); past.Solved {
			cost += solved
		} else if tried {
			cost += missed
		}
		if cost < least {
			chosen, least = number, cost
		}
	}
	return chosen
}
