package record

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/record/internal/typed"
)

// table reads the rows under a header that names a column of moves. Rows with
// no such header are read as captioned transcripts, and their other cells are reported as left out.
type table struct {
	separator rune // 0 until a header is met
	columns   []draft.Field
	names     []string      // of the columns, as written
	buffer    *bufio.Reader // spares encoding/csv one of its own for each row
	words     []scan.Word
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

// tryHeader starts a table if a line without moves is the header of one, and reports whether it is.
// The separator is the one that gives the most columns with a known name.
func (t *table) tryHeader(text string) bool {
	most := 0
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		names := t.split(text, separator)
		columns, known := make([]draft.Field, len(names)), 0
		for i, name := range names {
			columns[i] = draft.FieldNamed(name)
			known += scan.BoolToInt(columns[i] != draft.OtherField)
		}
		if known > most && len(names) > 1 && slices.Contains(columns, draft.MovesField) {
			t.separator, t.columns, t.names, t.rows, most = separator, columns, names, 0, known
		}
	}
	return most > 0
}

// completeRow adds the lines of a quoted cell that holds line breaks. A quotation
// mark that the lines below do not close costs only its own row.
func (t *table) completeRow(row string, in *scan.Source) (whole string, fault draft.Cause) {
	separator := string(t.separator)
	if strings.Count(row, `"`)%2 == 0 || !strings.Contains(separator+row, separator+`"`) {
		return row, ""
	}
	lines := []string{row}
	for line, more := range in.Upcoming(scan.MaxBytes) {
		lines = append(lines, more)
		_, after, closes := strings.Cut(strings.ReplaceAll(more, `""`, ""), `"`)
		if after = strings.TrimLeft(after, " "); closes && after != "" && !strings.HasPrefix(after, separator) {
			break // this mark opens a cell of another row
		}
		if strings.Count(more, `"`)%2 == 1 {
			in.SkipThrough(line)
			return strings.Join(lines, "\n"), ""
		}
	}
	if len(in.Peek(scan.MaxBytes)) == scan.MaxBytes && len(lines) > 1 && len(t.split(lines[1], t.separator)) != len(t.columns) {
		return "", draft.TooLong
	}
	return "", draft.Truncated
}

// isScoreSheet reports whether the first row, of a move or two, begins one game that
// the rows below go on with.
func (t *table) isScoreSheet(row string, in *scan.Source) bool {
	_, next := in.NextLine()
	moves, below := scan.SquaresOf(scan.AppendWords(nil, row)), scan.SquaresOf(scan.AppendWords(nil, next))
	return t.spreads(row) || len(below) > 0 && new(draft.Replay).Try(append(moves, below...)).Opens()
}

// spreads reports whether a row has squares under more than one heading for moves.
func (t *table) spreads(row string) bool {
	filled := 0
	for i, cell := range t.split(row, t.separator) {
		filled += scan.BoolToInt(i < len(t.columns) && t.columns[i] == draft.MovesField && scan.CountSquares(scan.AppendWords(nil, cell)) > 0)
	}
	return filled > 1
}

// readRow returns the game of a line, if it is a row of the table. A line that
// does not fit the header is left to be read as any other, since what looked
// like a header may have been a title.
func (t *table) readRow(text string, line int, in *scan.Source) (game *draft.Draft, isRow bool) {
	if t.separator == 0 {
		return nil, false
	}
	d := draft.New(line)
	row, fault := t.completeRow(text, in)
	if fault != "" {
		d.Refuse(fault, line, "")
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
		spills := i >= len(t.columns) || i == moves+1 && t.columns[i] == draft.OtherField && count <= 2
		if spills && scan.OnlyMoves(scan.AppendWords(nil, cells[i])) {
			return nil, false
		}
	}
	fields := gameRow{Draft: &d}
	for i, cell := range cells {
		if i < len(t.columns) && t.names[i] != "" && i != moves {
			fields.readCell(t.columns[i], t.names[i], cell)
		} else if i != moves {
			d.Unread.AddText(cell)
		}
	}
	played := typed.WithoutLinks(cells[moves])
	t.words = scan.AppendWords(t.words[:0], played)
	fields.playOpening(t.words)
	fields.playMoves(played, t.words)
	return &d, true
}

// movesCell finds the moves among columns such as "game", "number of moves" and
// "moves". It returns -1 if none of them holds a square.
func (t *table) movesCell(cells []string) (index, count int) {
	index = -1
	for i, cell := range cells[:min(len(cells), len(t.columns))] {
		if t.columns[i] == draft.MovesField {
			t.words = scan.AppendWords(t.words[:0], typed.WithoutLinks(cell))
			if n := scan.CountSquares(t.words); n > count {
				index, count = i, n
			}
		}
	}
	return index, count
}

// garbledCell returns the cell where a row without a single square has words in
// place of its moves, or -1. Such a row is refused, not skipped as a title.
func (t *table) garbledCell(row string, cells []string) int {
	if len(cells) != len(t.columns) || scan.CountSquares(scan.AppendWords(nil, row)) > 0 {
		return -1
	}
	for i, c := range slices.Backward(t.columns) {
		if c == draft.MovesField && draft.FieldNamed(cells[i]) != draft.MovesField && slices.ContainsFunc(scan.AppendWords(nil, cells[i]), scan.IsProse) {
			return i
		}
	}
	return -1
}
