// Package puzzle is the endgame puzzles, each played to its end against the best defence.
package puzzle

import (
	"reversi/engine"
	"reversi/engine/endgame"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	// paintPause lets the player's disc show before the search holds the page.
	paintPause = 20 * ui.Millisecond
	// replyPause is from the player's move to its answer, search included.
	replyPause = 180 * ui.Millisecond
	// movePause lets the eye follow any further moves.
	movePause = 700 * ui.Millisecond
)

// The states of a puzzle, which are also the values of data-puzzle.
const (
	solving = "solving"
	solved  = "solved"
	failed  = "failed"
)

// Mode is the collection, and the puzzle on the board.
type Mode struct {
	mode.Passive
	page *mode.Page
	file mode.File
	// theme is that of the puzzles to come.
	theme    string
	homework *homework
	overview *overview
	// assigned is set in the copy that runs a class's task, which leads to no other puzzle.
	assigned bool
	attempt
}

// attempt is one try at a puzzle.
type attempt struct {
	number int
	own    engine.Player
	game   engine.Game
	state  string
	// best is a best move on the board, and lead what perfect play gives the player.
	// They are known unless searchAt is set.
	best             engine.Cell
	lead             int
	searchAt, moveAt ui.Duration
	// slip is the move that let the win go.
	slip engine.Cell
	// hints counts those given for this move.
	hints int
	// graded is set once the first try is over, by a miss, a hint or the win. risen is
	// set if that brought a harder band.
	graded, risen bool
}

// New returns the collection, not yet fetched.
func New(page *mode.Page) *Mode {
	m := &Mode{page: page, file: mode.File{Page: page, Name: "puzzles"}, theme: anyTheme}
	m.overview = newOverview(m)
	return m
}

func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	if name != "puzzle" && name != "puzzles" {
		return false
	}
	m.file.Then(ui.Join("=", name, value), func() { m.openLink(value, at) })
	return true
}

func (m *Mode) openLink(value string, at mode.Bookmark) {
	p := m.page
	switch numbers, refusal := m.readSet(value); {
	case value == "":
		m.overview.visit(string(at))
	case value == "daily":
		m.open(m.daily(), anyTheme)
	case refusal != "":
		m.openOverview()
		p.Say(m.refusalText(refusal, value))
	case len(numbers) == 1:
		m.open(numbers[0], anyTheme)
		m.resume(at)
	default:
		m.openHomework(numbers)
		m.resume(at)
	}
}

func (m *Mode) Update(event ui.Event) {
	m.file.Update(event)
	switch e := event.(type) {
	case mode.PuzzlesWanted:
		m.openNext(ui.Either(e.Theme == "", anyTheme, e.Theme))
	case keep.Changed:
		// The storage may answer after the file.
		if e.AtStart && m.page.OnScreen(m) && m.homework != nil && m.game.Len() == 0 && !m.graded {
			m.resumeHomework()
		}
	case ui.Ticked:
		if m.page.OnScreen(m) {
			m.tick()
		}
	}
}

func (m *Mode) tick() {
	if m.searchAt != 0 && m.page.Now >= m.searchAt {
		m.judge()
	}
	if m.searchAt == 0 && m.movesByItself() && m.page.Now >= m.moveAt {
		m.play(m.best, movePause)
	}
}

func (m *Mode) Frame(f *mode.Frame) {
	p, onScreen := m.page, m.page.OnScreen(m)
	m.file.Frame(f)
	f.Offer(mode.Entry{Group: mode.Learn, Label: "puzzle.open", Icon: "puzzle", Current: onScreen || p.Visiting(&m.overview.place), Action: m.openOverview})
	if f.Greeting {
		m.greet(f)
	}
	if onScreen {
		m.wakeForMove()
	}
}

func (m *Mode) wakeForMove() {
	if m.searchAt != 0 {
		m.page.WakeAt(m.searchAt)
	} else if m.movesByItself() {
		m.page.WakeAt(m.moveAt)
	}
}

// greet offers the puzzle of the day until it has been tried.
func (m *Mode) greet(f *mode.Frame) {
	p := m.page
	if m.file.Prefetch(); m.count() == 0 {
		return
	}
	if daily := m.daily(); !p.Keep.Puzzles.Has(itoa(daily)) {
		f.Waiting = append(f.Waiting, ui.Tile{Icon: "puzzle", Title: p.Text("puzzle.daily"), Text: p.Text("waiting.puzzle"), Open: func() { m.open(daily, anyTheme) }})
	}
}

func (m *Mode) openNext(theme string) {
	m.file.Then("", func() { m.open(m.choose(m.number, theme, m.band()), theme) })
}

func (m *Mode) open(number int, theme string) {
	m.theme, m.homework = theme, nil
	m.begin(number, false)
}

func (m *Mode) begin(number int, graded bool) {
	start := m.positionOf(number)
	m.attempt = attempt{number: number, own: start.Player(), game: engine.GameFrom(start), state: solving, graded: graded}
	m.page.Show(mode.Study, m)
	m.page.Restart()
}

// movesByItself is true on the opponent's turn, and all through a refutation.
func (m *Mode) movesByItself() bool {
	return !m.game.State().Over() && (m.state == failed || m.game.State().Player() != m.own)
}

func (m *Mode) play(c engine.Cell, pause ui.Duration) {
	p := m.page
	m.game, _ = m.game.Play(c)
	m.hints, m.searchAt, m.moveAt = 0, 0, p.Now+pause
	switch {
	case m.game.State().Over():
		m.judge()
	case m.movesByItself() || board.Mover(m.game.State()) == m.own:
		m.searchAt = p.Now + paintPause
	}
}

// try takes the player's move. After a pass, that may come before the last is judged.
func (m *Mode) try(c engine.Cell) {
	if m.searchAt != 0 {
		m.judge()
	}
	if m.state == solving {
		m.play(c, replyPause)
	}
}

// search finds a best move on the board, and the player's lead after it.
func (m *Mode) search() {
	position := m.game.State()
	if m.best, m.lead = endgame.Best(position); position.Player() != m.own {
		m.lead = -m.lead
	}
}

func (m *Mode) judge() {
	p, position := m.page, m.game.State()
	m.search()
	switch m.searchAt = 0; {
	case m.state != solving:
		return
	case m.lead <= 0:
		m.state, m.slip = failed, position.Last()
		p.Announce(m.sentence())
	case position.Over():
		m.state = solved
	default:
		return
	}
	m.grade(m.state == solved)
	p.Do(ui.Focus{ID: "puzzle-lead"}, ui.ShowBoard{})
}

// hint tells the idea of the first move, then the move itself.
func (m *Mode) hint() {
	if m.grade(false); m.game.Len() > 0 {
		m.hints++
	}
	if m.hints++; m.hints > 1 {
		m.judge()
	}
}

// grade counts a first try. Only a puzzle that is new to the player moves their level.
func (m *Mode) grade(won bool) {
	if m.graded {
		return
	}
	m.graded = true
	if m.homework != nil {
		m.noteResult(won)
	}
	if tried, before := m.page.Keep.Puzzles, m.band(); !tried.Has(itoa(m.number)) {
		tried.Add(itoa(m.number), keep.Puzzle{Solved: won})
		// An easier puzzle that is solved, or a harder one that is missed, tells nothing.
		if band := m.bandOf(m.number); won && band >= before {
			m.setPoints(m.points() + 1)
		} else if !won && band <= before {
			m.setPoints(m.points() - 1)
		}
		m.risen = m.band() > before
	}
}
