package record

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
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
			cells = slices.Delete(cells, len(cells)-boolToInt(strings.HasSuffix(text, "|")), len(cells))[boolToInt(at == 0 && len(cells) > 1):]
		}
	}
	if len(cells) < width {
		cells = strings.Fields(strings.ReplaceAll(text, "|", " "))
	}
	label := strconv.Itoa(row + 1)
	if len(cells) < width-2 { // symbols run together
		cells = strings.Split(strings.Trim(strings.Join(cells, ""), label+":"), "")
		if slices.ContainsFunc(cells, func(cell string) bool { return !strings.Contains(cellSymbols, cell) }) {
			return nil
		}
	}
	if len(cells) > width && cells[0] == label {
		if cells = cells[1:]; len(cells) > width && cells[width] == label {
			cells = cells[:width] // programs print the score beside the board
		}
	}
	if middle := width / 2; (row == middle-1 || row == middle) && len(cells) >= width-2 && isMoveNumber(cells[middle-1]) && isMoveNumber(cells[middle]) {
		// The first four discs are left blank.
		cells = cells[boolToInt(len(cells) == width-1 && cells[0] == label):]
		if len(cells) == width-2 {
			cells = slices.Insert(cells, middle-1, "", "")
		}
	}
	if len(cells) != width || slices.ContainsFunc(cells, isNoCell) {
		return nil
	}
	return cells
}

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func isNoCell(cell string) bool {
	return !isMoveNumber(cell) && (len(cell) > 3 || strings.ContainsFunc(cell, func(r rune) bool {
		return r < 0x80 && isLetter(byte(r)) && !strings.ContainsRune(cellSymbols, r)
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
func readDiagram(text, above string, line int, in *source) (d draft, isDiagram bool) {
	for _, size := range []engine.Size{engine.Size8, engine.Size6} {
		width := int(size)
		cells, last := rowCells(text, 0, width), line
		if cells == nil {
			continue
		}
		for at, next := range in.upcoming(diagramBytes) {
			next = normalise(next)
			row := rowCells(next, len(cells)/width, width)
			if len(cells) == size.Cells() || row == nil && !isRule(next) {
				break
			}
			if row != nil {
				cells, last = append(cells, row...), at
			}
		}
		d = newDraft(line)
		switch numbers := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isMoveNumber(cell) })); {
		case len(cells) < 3*width:
		case numbers == 0 && looksLikeBoard(strings.Join(cells, "")):
			in.skipThrough(last)
			d.startOnDiagram(cells, size, above, in)
			return d, true
		case numbers > 0 && len(cells) == size.Cells() && looksLikeGrid(cells, size):
			in.skipThrough(last)
			d.playGrid(cells, size)
			return d, true
		}
	}
	return d, false
}

func (d *draft) startOnDiagram(cells []string, size engine.Size, above string, in *source) {
	side := readSideBelow(in)
	if side == engine.Nobody {
		side = sideToMove(above)
	}
	var symbols []byte
	for _, cell := range cells {
		symbols = append(symbols, (cell + "-")[0])
	}
	if len(cells) != size.Cells() || strings.Trim(string(symbols), cellSymbols) != "" || runsBackwards(above) {
		side = engine.Nobody
	}
	d.startOnBoard(ownersOf(symbols), side, d.Line)
}

// runsBackwards reports whether a line gives the columns' letters from right to left.
func runsBackwards(text string) bool {
	return strings.HasSuffix(strings.ToLower(withoutFrame(text)), "fedcba")
}
