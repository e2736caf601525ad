package record

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"
)

// table reads the rows under a header that names a column of moves. Rows with
// no such header are read as captioned transcripts, and lose only their names.
type table struct {
	separator rune // 0 until a header is met
	columns   []field
	buffer    *bufio.Reader // spares encoding/csv one of its own for each row
	words     []word
	rows      int // read under this header
}

func (t *table) split(row string, separator rune) []string {
	if !strings.Contains(row, `"`) {
		return strings.Split(row, string(separator))
	}
	if t.buffer == nil {
		t.buffer = bufio.NewReader(nil)
	}
	t.buffer.Reset(strings.NewReader(row))
	reader := csv.NewReader(t.buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	cells, _ := reader.Read() // with lazy quotes, any text is a row
	return cells
}

// tryHeader starts a table if a line without moves is the header of one.
func (t *table) tryHeader(text string) {
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		names := t.split(text, separator)
		columns, hasMoves := make([]field, len(names)), false
		for i, name := range names {
			columns[i] = fieldNamed(name)
			hasMoves = hasMoves || columns[i] == movesField
		}
		if hasMoves && len(names) > 1 {
			t.separator, t.columns, t.rows = separator, columns, 0
			return
		}
	}
}

// completeRow adds the lines of a quoted cell that holds line breaks. A quotation
// mark that the lines below do not close costs only its own row.
func (t *table) completeRow(row string, in *source) (whole string, fault Kind) {
	separator := string(t.separator)
	if strings.Count(row, `"`)%2 == 0 || !strings.Contains(separator+row, separator+`"`) {
		return row, ""
	}
	lines := []string{row}
	for line, more := range in.upcoming(MaxBytes) {
		lines = append(lines, more)
		_, after, closes := strings.Cut(strings.ReplaceAll(more, `""`, ""), `"`)
		if after = strings.TrimLeft(after, " "); closes && after != "" && !strings.HasPrefix(after, separator) {
			break // this mark opens a cell of another row
		}
		if strings.Count(more, `"`)%2 == 1 {
			in.skipThrough(line)
			return strings.Join(lines, "\n"), ""
		}
	}
	if len(in.peek(MaxBytes)) == MaxBytes && len(lines) > 1 && len(t.split(lines[1], t.separator)) != len(t.columns) {
		return "", TooLong
	}
	return "", Truncated
}

// isScoreSheet reports whether the first row, of a move or two, begins one game that
// the rows below go on with.
func (t *table) isScoreSheet(row string, in *source) bool {
	_, next := in.nextLine()
	moves, below := squaresOf(appendWords(nil, row)), squaresOf(appendWords(nil, next))
	return t.spreads(row) || len(below) > 0 && tryWords(draft{}, append(moves, below...)).opens()
}

// spreads reports whether a row has squares under more than one heading for moves.
func (t *table) spreads(row string) bool {
	filled := 0
	for i, cell := range t.split(row, t.separator) {
		filled += boolToInt(i < len(t.columns) && t.columns[i] == movesField && countSquares(appendWords(nil, cell)) > 0)
	}
	return filled > 1
}

// readRow returns the game of a line, if it is a row of the table. A line that
// does not fit the header is left to be read as any other, since what looked
// like a header may have been a title.
func (t *table) readRow(text string, line int, in *source) (game *draft, isRow bool) {
	if t.separator == 0 {
		return nil, false
	}
	d := newDraft(line)
	row, fault := t.completeRow(text, in)
	if fault != "" {
		d.refuse(fault, line, "")
		return &d, true
	}
	cells := t.split(row, t.separator)
	moves, count := t.movesCell(cells)
	if moves < 0 {
		moves = t.garbledCell(row, cells)
	}
	if moves < 0 || len(cells) < 2 {
		return nil, false
	}
	if t.rows++; t.rows == 1 && count > 0 && count <= 2 && t.isScoreSheet(row, in) {
		t.separator = 0
		return nil, false
	}
	for i := moves + 1; i < len(cells); i++ {
		// Moves that are themselves parted by the separator spill over.
		spills := i >= len(t.columns) || i == moves+1 && t.columns[i] == otherField && count <= 2
		if spills && onlyMoves(appendWords(nil, cells[i])) {
			return nil, false
		}
	}
	for i, cell := range cells[:min(len(cells), len(t.columns))] {
		d.readField(t.columns[i], cell)
	}
	t.words = appendWords(t.words[:0], withoutLinks(cells[moves]))
	d.playWords(t.words, line)
	return &d, true
}

// movesCell finds the moves among columns such as "game", "number of moves" and
// "moves". It returns -1 if none of them holds a square.
func (t *table) movesCell(cells []string) (index, count int) {
	index = -1
	for i, cell := range cells[:min(len(cells), len(t.columns))] {
		if t.columns[i] == movesField {
			t.words = appendWords(t.words[:0], withoutLinks(cell))
			if n := countSquares(t.words); n > count {
				index, count = i, n
			}
		}
	}
	return index, count
}

// garbledCell returns the cell where a row without a single square has words in
// place of its moves, or -1. Such a row is refused, not skipped as a title.
func (t *table) garbledCell(row string, cells []string) int {
	if len(cells) != len(t.columns) || countSquares(appendWords(nil, row)) > 0 {
		return -1
	}
	for i, c := range slices.Backward(t.columns) {
		if c == movesField && fieldNamed(cells[i]) != movesField && slices.ContainsFunc(appendWords(nil, cells[i]), isProse) {
			return i
		}
	}
	return -1
}
