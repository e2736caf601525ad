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
	columns   []column
	buffer    *bufio.Reader // spares encoding/csv one of its own for each row
	words     []word
}

type column int

const (
	otherColumn column = iota
	movesColumn
	blackColumn
	whiteColumn
	eventColumn
	dateColumn
	resultColumn
	winnerColumn
	startColumn
)

func columnNamed(name string) column {
	name = strings.Map(func(r rune) rune {
		if r > 'z' || r < 'a' {
			return -1
		}
		return r
	}, strings.ToLower(name))
	for _, ending := range []string{"moves", "transcript", "transcription", "coups", "movelist", "sequence"} {
		if strings.HasSuffix(name, ending) {
			return movesColumn
		}
	}
	for _, extra := range []string{"player", "joueur", "name"} {
		name = strings.ReplaceAll(name, extra, "")
	}
	switch name {
	case "game", "record", "partie":
		return movesColumn
	case "black", "noir", "noirs":
		return blackColumn
	case "white", "blanc", "blancs":
		return whiteColumn
	case "event", "tournament", "tournoi":
		return eventColumn
	case "date", "year":
		return dateColumn
	case "result", "score", "rsultat", "resultat":
		return resultColumn
	case "winner", "vainqueur", "gagnant":
		return winnerColumn
	case "start":
		return startColumn
	}
	return otherColumn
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
		columns, hasMoves := make([]column, len(names)), false
		for i, name := range names {
			columns[i] = columnNamed(name)
			hasMoves = hasMoves || columns[i] == movesColumn
		}
		if hasMoves && len(names) > 1 {
			t.separator, t.columns = separator, columns
			return
		}
	}
}

// completeRow adds the lines of a quoted cell that holds line breaks.
func (t *table) completeRow(row string, in *source) (string, Kind) {
	open := strings.Count(row, `"`)%2 == 1 && strings.Contains(string(t.separator)+row, string(t.separator)+`"`)
	if !open {
		return row, ""
	}
	whole := []byte(row)
	for open {
		if !in.skipSpace() {
			return "", Truncated
		}
		more, fits := in.readLine()
		if whole = append(append(whole, '\n'), more...); !fits || len(whole) > MaxBytes {
			return "", TooLong
		}
		open = strings.Count(more, `"`)%2 == 0
	}
	return string(whole), ""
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
	for i := moves + 1; i < len(cells); i++ {
		// Moves that are themselves parted by the separator spill over.
		spills := i >= len(t.columns) || i == moves+1 && t.columns[i] == otherColumn && count <= 2
		if spills && onlyMoves(appendWords(nil, cells[i])) {
			return nil, false
		}
	}
	for i, cell := range cells[:min(len(cells), len(t.columns))] {
		d.readCell(t.columns[i], strings.TrimSpace(cell))
	}
	t.words = appendWords(t.words[:0], cells[moves])
	d.playWords(t.words, line)
	return &d, true
}

// movesCell finds the moves among columns such as "game", "number of moves" and
// "moves". It returns -1 if none of them holds a square.
func (t *table) movesCell(cells []string) (index, count int) {
	index = -1
	for i, cell := range cells[:min(len(cells), len(t.columns))] {
		if t.columns[i] == movesColumn {
			t.words = appendWords(t.words[:0], cell)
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
		if c == movesColumn && columnNamed(cells[i]) != movesColumn && slices.ContainsFunc(appendWords(nil, cells[i]), isProse) {
			return i
		}
	}
	return -1
}

func (d *draft) readCell(c column, cell string) {
	switch c {
	case blackColumn:
		d.Black = known(cell)
	case whiteColumn:
		d.White = known(cell)
	case eventColumn:
		d.Event = known(cell)
	case dateColumn:
		d.Date = readDate(cell)
	case resultColumn:
		d.state(cell, scoreClaim(cell))
	case winnerColumn:
		if d.claim == nil {
			d.state(cell, namedWinnerClaim(cell))
		}
	case startColumn:
		if looksLikeBoard(cell) {
			d.startOnPosition(cell, d.Line)
		}
	}
}

func namedWinnerClaim(winner string) claim {
	switch strings.ToLower(winner) {
	case "1", "b", "black", "noir":
		return winnerClaim(1)
	case "-1", "w", "white", "blanc":
		return winnerClaim(-1)
	case "0", "draw", "nulle":
		return winnerClaim(0)
	}
	return nil
}
