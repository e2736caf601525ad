// Package editor sets up a position by tapping, dragging, typing or pasting.
package editor

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	link = "edit"
	// mostUndos and longestText bound what the editor holds.
	mostUndos   = 500
	longestText = 10000
)

// diagram is a board and a side to move, whether or not that side can.
type diagram struct {
	size   engine.Size
	owners [64]engine.Player
	player engine.Player
}

func diagramOf(position engine.State) diagram {
	d := diagram{size: position.Size(), player: position.Player()}
	copy(d.owners[:], position.Board())
	return d
}

// state gives the turn to the other side if that alone can move.
func (d *diagram) state() engine.State {
	position, _ := engine.Setup(d.size, d.owners[:d.size.Cells()], d.player) // a diagram holds only valid values
	return position.Position().State()
}

// Mode is the editor. It keeps its diagram when closed, for Forward.
type Mode struct {
	mode.Passive
	page *mode.Page
	diagram
	earlier []diagram
	// brush is what a press puts on a cell: a player's disc, or Nobody.
	brush engine.Player
	// dragged is the cell that a drag last reached.
	dragged string
	// fromAnalysis is set if Cancel goes back there.
	fromAnalysis bool
	// text is the content of the field, reading what the worker is to read, and
	// refusal why the last text was not taken.
	text, reading, refusal string
}

// New returns the editor with the usual start.
func New(page *mode.Page) *Mode {
	return &Mode{page: page, diagram: diagramOf(mode.Start(engine.Size8).State())}
}

func (m *Mode) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.EditWanted:
		m.begin(e.Position)
		m.fromAnalysis = true
	case ui.Dragged:
		if m.page.OnScreen(m) {
			m.drag(e.From, e.To)
		}
	case ui.Pasted:
		if m.page.OnScreen(m) {
			m.read(e.Text)
		}
	}
}

func (m *Mode) Resume(name, _ string, at mode.Bookmark) bool {
	if name != link {
		return false
	}
	m.resume(at)
	m.page.Show(mode.Study, m)
	return true
}

func (m *Mode) Frame(f *mode.Frame) {
	screen, onScreen := f.Screen, m.page.OnScreen(m)
	// A puzzle's or a watched game's position is not the editor's to take to the engine.
	start := mode.Start(screen.Game.State().Size()).State()
	if screen.Reviewable {
		start = screen.Board.Position
	}
	f.Offer(mode.Entry{
		Group: mode.Analyse, Label: "editor.open", Icon: "edit",
		Action: ui.When(!onScreen && !ui.Has(screen.Details, "editor.open"), func() { m.begin(start) }),
	})
	if !onScreen {
		return
	}
	f.Keep(mode.UnderWay)
	if m.reading != "" {
		f.Want(job.Request{Kind: job.Read, Text: m.reading}, "import.failed", m.receive)
	}
}

// begin leaves the last diagram one Undo away, since closing the editor does not ask.
func (m *Mode) begin(position engine.State) {
	if len(m.earlier) > 0 {
		m.set(diagramOf(position))
	}
	*m = Mode{page: m.page, diagram: diagramOf(position), earlier: m.earlier}
	m.page.Show(mode.Study, m)
}

func (m *Mode) cancel() {
	if m.fromAnalysis {
		m.page.Send(mode.AnalysisWanted{})
	} else {
		m.page.Close(m)
	}
}

func (m *Mode) set(next diagram) {
	if m.dragged, m.refusal = "", ""; next != m.diagram {
		m.earlier = append(m.earlier[max(0, len(m.earlier)+1-mostUndos):], m.diagram)
		m.diagram = next
	}
}

func (m *Mode) undo() {
	last := len(m.earlier) - 1
	m.diagram, m.earlier, m.dragged = m.earlier[last], m.earlier[:last], ""
}

// press puts the brush's disc on a cell, or takes that disc off again.
func (m *Mode) press(c engine.Cell) {
	next := m.diagram
	if next.owners[c] = m.brush; m.owners[c] == m.brush {
		next.owners[c] = engine.Nobody
	}
	m.set(next)
	m.page.Announce(m.size.Square(c) + ", " + m.contents()[next.owners[c]+1])
}

// drag paints the cells from one square to another. A whole stroke is one Undo.
func (m *Mode) drag(from, to string) {
	first, _ := m.size.ParseSquare(from) // both are the board's own squares
	last, _ := m.size.ParseSquare(to)
	row, column := m.size.RowColumn(first)
	lastRow, lastColumn := m.size.RowColumn(last)
	next := m.diagram
	next.owners[first] = m.brush
	// A quick pointer skips cells.
	for row != lastRow || column != lastColumn {
		row, column = row+min(max(lastRow-row, -1), 1), column+min(max(lastColumn-column, -1), 1)
		next.owners[m.size.Cell(row, column)] = m.brush
	}
	if from == m.dragged {
		m.diagram = next
	} else if next == m.diagram {
		return
	}
	m.set(next)
	m.dragged = to
}

func (m *Mode) clear() {
	next := m.diagram
	for c := range next.size.Cells() {
		next.owners[c] = engine.Nobody
	}
	m.set(next)
}

func (m *Mode) restart(size engine.Size) { m.set(diagramOf(mode.Start(size).State())) }

// read takes the editor's own form of a position at once. Any other text is the
// worker's to read, or to refuse in words.
func (m *Mode) read(text string) {
	m.reading = ""
	switch t, err := tree.Parse(text); {
	case text == "":
		m.refuse(m.page.Text("editor.no-text"))
	case len(text) > longestText:
		m.refuse(m.page.Text("editor.too-long"))
	case err == nil:
		m.take(t.Game())
	default:
		m.reading = text
		m.page.StartWorker()
	}
}

func (m *Mode) receive(reply *job.Reply) {
	m.reading = ""
	if game, problem := m.page.OneGame(reply); problem != "" {
		m.refuse(problem)
	} else {
		m.take(game)
	}
}

func (m *Mode) refuse(why string) {
	m.refusal = why
	m.page.Announce(why)
}

func (m *Mode) take(game engine.Game) {
	m.set(diagramOf(game.State()))
	m.page.Announce(m.page.Text("editor.taken"))
	m.page.Do(ui.ShowBoard{InPlace: true})
}
