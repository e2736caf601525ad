package board

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/ui"
)

// look is all that a cell's node depends on.
type look struct {
	Mark
	owner                       engine.Player
	cursor, last, placed, legal bool
	// flip is the distance from the move that has just flipped the disc.
	flip int
}

// drawing keeps the cells' nodes, since a move changes few of them.
type drawing struct {
	size     engine.Size
	language locale.Language
	names    [2]string
	view     engine.Symmetry
	// shown holds the cell that is drawn at each place.
	shown []engine.Cell

	// looks are those of the cells as drawn, and spare is the room for the next.
	looks, spare    []look
	cells, rows     []*ui.Node
	letters, digits *ui.Node
}

// Draw returns the roots of the board. Presses and keys then go to this model.
func (b *Board) Draw(m *Model) []*ui.Node {
	size := m.Position.Size()
	if b.model = m; !size.Contains(b.Cursor) {
		b.Cursor = 0
	}
	d := &b.drawn
	if d.size != size || d.language != b.page.Language() || d.names != m.Names || d.view != m.View {
		*d = drawing{size: size, language: b.page.Language(), names: m.Names, view: m.View, cells: make([]*ui.Node, size.Cells()), rows: make([]*ui.Node, size)}
		for place := range engine.Cell(size.Cells()) {
			d.shown = append(d.shown, m.View.Cell(size, place))
		}
		d.letters, d.digits = d.coordinates()
	}
	looks, width := b.looks(), strconv.Itoa(int(size))
	grid := ui.Root("board")
	for row := range int(size) {
		first, end := row*int(size), (row+1)*int(size)
		for place := first; place < end; place++ {
			if c := d.shown[place]; d.looks == nil || looks[c] != d.looks[c] {
				d.cells[place], d.rows[row] = b.cell(c, &looks[c]), nil
			}
		}
		if d.rows[row] == nil {
			d.rows[row] = (&ui.Node{Tag: "div", Key: width, Children: slices.Clone(d.cells[first:end])}).Set("role", "row")
		}
	}
	grid.Children = slices.Clone(d.rows)
	d.looks, d.spare = looks, d.looks
	m.markOutcome(grid)
	grid.Set("aria-label", b.page.Text("board", width)).
		SetIf("aria-busy", ui.Either(m.Busy, "true", "")).
		SetIf("data-puzzle", m.Puzzle).
		SetIf("data-you", m.Own).
		Flag("data-editing", m.Edit != nil).
		Flag("data-movable", m.Play != nil && !m.Position.Over())
	return []*ui.Node{ui.Root("table").Set("data-size", width).Flag("data-earlier", m.Earlier), d.letters, d.digits, grid}
}

// coordinates label the top and the side. After a quarter turn the digits are along the top.
func (d *drawing) coordinates() (top, side *ui.Node) {
	top, side = ui.Root("letters"), ui.Root("digits")
	alongTop := 0
	if d.size.Square(d.shown[0])[0] == d.size.Square(d.shown[1])[0] {
		alongTop = 1
	}
	for i := range int(d.size) {
		diagonal := d.size.Square(d.shown[d.size.Cell(i, i)])
		top.Add(ui.Line("span", "", diagonal[alongTop:alongTop+1]))
		side.Add(ui.Line("span", "", diagonal[1-alongTop:2-alongTop]))
	}
	return top, side
}

func (b *Board) looks() []look {
	m := b.model
	position, size := m.Position, m.Position.Size()
	looks := b.drawn.spare
	if looks == nil {
		looks = make([]look, size.Cells())
	}
	for c := range looks {
		looks[c] = look{owner: position.At(engine.Cell(c))}
	}
	for c := range m.marks {
		looks[c].Mark = m.marks[c]
	}
	looks[b.Cursor].cursor = true
	if m.ShowLegal {
		for _, c := range position.LegalMoves(position.Player()) {
			looks[c].legal = true
		}
	}
	last := position.Last()
	if last == engine.NoCell {
		return looks
	}
	looks[last].last, looks[last].placed = true, m.Animate
	if m.Animate {
		lastRow, lastColumn := size.RowColumn(last)
		for _, c := range position.Flipped() {
			row, column := size.RowColumn(c)
			looks[c].flip = max(row-lastRow, lastRow-row, column-lastColumn, lastColumn-column)
		}
	}
	return looks
}

func (b *Board) cell(c engine.Cell, l *look) *ui.Node {
	square := b.model.Position.Size().Square(c)
	node := &ui.Node{Tag: "div", Attrs: make([]ui.Attr, 0, 8), Press: func() { b.press(c) }}
	return node.Set("role", "gridcell").
		Set("data-square", square).
		Set("aria-label", square+", "+b.model.Content(b.page, c)+b.describe(l)).
		Set("tabindex", ui.Either(l.cursor, "0", "-1")).
		SetIf("data-disc", Side(l.owner)).
		Flag("data-last", l.last).
		Flag("data-placed", l.placed).
		Flag("data-legal", l.legal).
		SetIf("data-flip", ui.Either(l.flip > 0, strconv.Itoa(l.flip), "")).
		Flag("data-unconfirmed", l.Faded).
		Flag("data-leaving", l.Leaving).
		SetIf("data-order", ui.Either(l.Number > 0, strconv.Itoa(l.Number), "")).
		SetIf("data-mover", ui.Either(l.Number > 0, Side(l.Mover), "")).
		SetIf("data-pointer", l.Pointer).
		SetIf(ui.Either(l.Past, "data-past-value", "data-value"), ui.Either(l.Valued, ui.Either(l.Value > 0, "+", "")+strconv.Itoa(l.Value), "")).
		Flag("data-proven", l.Proven && !l.Past).
		Flag("data-best", l.Best).
		Flag("data-next", l.Next)
}

// describe returns a cell's marks as the end of its name.
func (b *Board) describe(l *look) (words string) {
	add := func(marked bool, key string) {
		if marked {
			words += ", " + b.page.Text(key, ui.Signed(l.Value))
		}
	}
	add(l.last, "cell.last")
	add(l.legal, "cell.legal")
	add(l.Past, "value.past")
	add(l.Valued, ui.Either(l.Proven, "value.proven", "value.estimate"))
	add(l.Best, "cell.best")
	add(l.Next, "cell.next")
	add(l.Pointer != "", "cell."+l.Pointer)
	if l.Number > 0 {
		words += ", " + b.page.Text("cell.number", strconv.Itoa(l.Number), b.model.Names[l.Mover])
	}
	return words
}
