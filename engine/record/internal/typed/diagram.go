package typed

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// A board drawn in rows is a position if its cells hold discs, and a game if they
// hold the numbers of the moves.

// diagramBytes is more than any drawn board takes.
const diagramBytes = 4 << 10

// rowCells cuts a row into cells, without the row's number on either side. It
// returns nil for a line that is no row of a board of this width.
func rowCells(text string, row, width int) []string {
	text = strings.Trim(text, " ")
	var cells []string
	if at := strings.IndexAny(text, "|;,\t"); at >= 0 {
		cells = strings.Split(text, text[at:at+1])
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if text[at] == '|' { // bars frame a row too
			cells = slices.Delete(cells, len(cells)-scan.BoolToInt(strings.HasSuffix(text, "|")), len(cells))[scan.BoolToInt(at == 0 && len(cells) > 1):]
		}
	}
	if len(cells) < width {
		cells = strings.Fields(strings.ReplaceAll(text, "|", " "))
	}
	label := strconv.Itoa(row + 1)
	if len(cells) < width-2 { // symbols run together
		cells = strings.Split(strings.Trim(strings.Join(cells, ""), label+":"), "")
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, draft.CellSymbols) != "" }) {
			return nil
		}
	}
	if len(cells) > width && cells[0] == label {
		if cells = cells[1:]; len(cells) == width+1 && cells[width] == label {
			cells = cells[:width]
		}
	}
	if middle := width / 2; (row == middle-1 || row == middle) && len(cells) >= width-2 && isMoveNumber(cells[middle-1]) && isMoveNumber(cells[middle]) {
		// The first four discs are left blank.
		cells = cells[scan.BoolToInt(len(cells) == width-1 && cells[0] == label):]
		if len(cells) == width-2 {
			cells = slices.Insert(cells, middle-1, "", "")
		}
	}
	if len(cells) != width || slices.ContainsFunc(cells, isNoCell) {
		return nil
	}
	return cells
}

// cutRow is rowCells for a row that may have a note beside it, such as the score or the
// side to move. The row is the longest beginning of text that is one.
func cutRow(text string, row, width int) (cells []string, note string) {
	if cells = rowCells(text, row, width); cells != nil {
		return cells, ""
	}
	const separators, longestRow = " \t,;", 80
	label := strconv.Itoa(row + 1)
	for end := 1; end < min(len(text), longestRow); end++ {
		if scan.IsLetter(text[end-1]) && strings.IndexByte(draft.CellSymbols, text[end-1]) < 0 {
			break // no row holds this letter
		}
		if !strings.Contains(separators, text[end:end+1]) {
			continue
		}
		// A row with a cell too many must not pass for one with a note.
		head, rest := text[:end], strings.TrimLeft(text[end:], separators)
		firstWord, _, _ := strings.Cut(rest, " ")
		setApart := rest == "" || text[end] == '\t' || strings.HasPrefix(text[end:], "  ") || isNoCell(firstWord)
		hasWords := strings.Trim(rest, draft.CellSymbols+separators+"123456789|") != ""
		labelledTwice := end > width && strings.HasPrefix(head, label) && strings.HasSuffix(head, label)
		if setApart && (rest == "" || hasWords) || labelledTwice {
			if found := rowCells(head, row, width); found != nil {
				cells, note = found, rest
			}
		}
	}
	return cells, note
}

func isNoCell(cell string) bool {
	return !isMoveNumber(cell) && (len(cell) > 3 || strings.ContainsAny(cell, " \t") || strings.ContainsFunc(cell, func(r rune) bool {
		return r < 0x80 && scan.IsLetter(byte(r)) && !strings.ContainsRune(draft.CellSymbols, r)
	}))
}

func withoutFrame(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" \t,;|+-=_:", r) || r >= '─' && r <= '╿' {
			return -1
		}
		return r
	}, text)
}

// isRule reports whether a line only draws the frame or the columns' letters.
func isRule(text string) bool {
	bare := withoutFrame(text)
	return bare == "" || strings.EqualFold(bare, "abcdefgh") || strings.EqualFold(bare, "abcdef")
}

// readDiagram reads the board whose first row is text, if it is one. above is the
// line before it, which may name the side to move.
func readDiagram(text, above string, line int, in *scan.Source) (d draft.Draft, isDiagram bool) {
	for _, size := range []engine.Size{engine.Size8, engine.Size6} {
		width := int(size)
		cells, note := cutRow(text, 0, width)
		if cells == nil {
			continue
		}
		beside, last := []string{note}, line
		for at, next := range in.Upcoming(diagramBytes) {
			next = scan.Normalise(next)
			row, note := cutRow(next, len(cells)/width, width)
			if len(cells) == size.Cells() || row == nil && !isRule(next) {
				break
			}
			if row != nil {
				cells, beside, last = append(cells, row...), append(beside, note), at
			}
		}
		d = draft.New(line)
		switch numbers := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isMoveNumber(cell) })); {
		case len(cells) < 3*width:
		case numbers == 0 && draft.LooksLikeBoard(strings.Join(cells, "")):
			in.SkipThrough(last)
			startOnDiagram(&d, cells, size, above, sideAround(&d, beside, above, in))
			return d, true
		case numbers > 0 && len(cells) == size.Cells() && looksLikeGrid(cells, size):
			in.SkipThrough(last)
			playGrid(&d, cells, size)
			d.Unread.AddText(strings.Join(beside, " "))
			return d, true
		}
	}
	return d, false
}

func startOnDiagram(d *draft.Draft, cells []string, size engine.Size, above string, side engine.Player) {
	var symbols []byte
	for _, cell := range cells {
		symbols = append(symbols, (cell + "-")[0])
	}
	if len(cells) != size.Cells() || strings.Trim(string(symbols), draft.CellSymbols) != "" || runsBackwards(above) {
		side = engine.Nobody
	}
	d.StartOnBoard(draft.OwnersOf(symbols), side, d.Line)
}

// runsBackwards reports whether a line gives the columns' letters from right to left.
func runsBackwards(text string) bool {
	return strings.HasSuffix(strings.ToLower(withoutFrame(text)), "fedcba")
}
