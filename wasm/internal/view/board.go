package view

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

// marks is what a cell shows besides its disc.
type marks struct {
	last, unconfirmed, legal, leaving bool
	// flip is the distance from the move that has just flipped the disc.
	flip int
	// pointer says why the cell is pointed at: the last part of the key cell.….
	pointer string
	value   *job.Value
	// best is set for a move of the top value, and next for the game's own.
	best, next bool
}

func (p *page) board() {
	size := p.position.Size()
	width := strconv.Itoa(int(size))
	marked := p.marks()
	rows, letters, digits := make([]Node, size), make([]Node, size), make([]Node, size)
	for row := range rows {
		cells := make([]Node, size)
		for column := range cells {
			c := size.Cell(row, column)
			cells[column] = p.cell(c, marked[c])
		}
		rows[row] = tag("div", attr("role", "row")).holding(cells...).keyed(int(size))
		diagonal := size.Square(size.Cell(row, row))
		letters[row], digits[row] = tag("span").saying(diagonal[:1]), tag("span").saying(diagonal[1:])
	}
	p.add(
		root("table", attr("data-size", width)),
		root("letters").holding(letters...),
		root("digits").holding(digits...),
		root("board",
			attr("aria-label", p.Text("board", width)),
			optional("aria-busy", either(p.busy(), "true", "")),
			optional("data-turn", side(p.turn())),
			flag("data-open", p.CanMove()),
		).holding(rows...),
		root("spare-face", optional("data-player", side(p.turn()))),
	)
}

func (p *page) busy() bool { return p.thinking() || p.Room.Entered && !p.Room.Known() && !p.Link.Lost }

func (p *page) turn() engine.Player {
	if p.position.Over() {
		return engine.Nobody
	}
	return p.position.Player()
}

func (p *page) marks() []marks {
	size := p.position.Size()
	marked := make([]marks, size.Cells())
	if last := p.position.Last(); last != engine.NoCell {
		marked[last].last = true
	}
	if c, err := size.ParseSquare(p.Room.Unconfirmed()); err == nil && p.Link.Lost {
		marked[c].unconfirmed = true
	}
	if p.ShowsLegalMoves() && !p.ComputersTurn() {
		for _, c := range p.position.LegalMoves(p.position.Player()) {
			marked[c].legal = true
		}
	}
	if p.Story.Fresh > 0 {
		lastRow, lastColumn := size.RowColumn(p.position.Last())
		for _, c := range p.position.Flipped() {
			row, column := size.RowColumn(c)
			marked[c].flip = max(row-lastRow, lastRow-row, column-lastColumn, lastColumn-column)
		}
	}
	switch {
	case p.Review.Open:
		p.markReview(marked)
	case p.Lesson.Open:
		for c := range marked {
			marked[c].pointer = either(p.Lesson.Answers(p.square(engine.Cell(c))), "hint", "")
		}
	case p.Room.Entered:
		for _, c := range p.leaving() {
			marked[c].leaving = true
		}
	case p.Computer.Active && p.Computer.Hint.Given:
		marked[p.Computer.Hint.Move].pointer = "hint"
	}
	return marked
}

func (p *page) cell(c engine.Cell, m marks) Node {
	square, owner := p.position.Size().Square(c), p.position.At(c)
	node := tag("div",
		attr("role", "gridcell"),
		attr("data-square", square),
		attr("aria-label", square+", "+p.content(owner)+p.describe(m)),
		attr("tabindex", either(c == p.Cursor, "0", "-1")),
		optional("data-disc", side(owner)),
	)
	// Most cells have no mark, and leaving these out halves the work of a redraw.
	if m == (marks{}) {
		return node
	}
	value := ""
	if m.value != nil {
		value = signed(m.value.Discs)
	}
	node.Attrs = append(node.Attrs,
		flag("data-last", m.last),
		flag("data-placed", m.last && p.Story.Fresh > 0),
		flag("data-unconfirmed", m.unconfirmed),
		flag("data-legal", m.legal),
		flag("data-leaving", m.leaving),
		optional("data-flip", either(m.flip > 0, strconv.Itoa(m.flip), "")),
		optional("data-pointer", m.pointer),
		optional("data-value", value),
		flag("data-exact", m.value != nil && m.value.Exact),
		flag("data-best", m.best),
		flag("data-next", m.next),
	)
	return node
}

// describe returns the marks as the end of a cell's name.
func (p *page) describe(m marks) (words string) {
	if m.last {
		words += ", " + p.Text("cell.last")
	}
	if m.legal {
		words += ", " + p.Text("cell.legal")
	}
	if m.value != nil {
		words += ", " + p.valueText(m.value.Discs, m.value.Exact) + either(m.best, ", "+p.Text("cell.best"), "")
	}
	if m.next {
		words += ", " + p.Text("cell.next")
	}
	if m.pointer != "" {
		words += ", " + p.Text("cell."+m.pointer)
	}
	return words
}

func (p *page) content(owner engine.Player) string {
	if owner == engine.Nobody {
		return p.Text("cell.empty")
	}
	return p.name(owner)
}
