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

func moveNumber(cell string) int {
	n, _ := strconv.Atoi(strings.Trim(cell, "()[]XO*"))
	return max(n, 0)
}

func isMoveNumber(cell string) bool { return moveNumber(cell) > 0 }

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

// readSideBelow reads the line that names the side to move, if it comes next. Otherwise
// it reads nothing, and returns Nobody.
func readSideBelow(in *source) engine.Player {
	for at, next := range in.upcoming(diagramBytes) {
		if next = normalise(next); !isRule(next) {
			side := sideToMove(next)
			if side != engine.Nobody {
				in.skipThrough(at)
			}
			return side
		}
	}
	return engine.Nobody
}

// sideToMove reads a line such as "X", "White to play" or "Trait : Noir". It returns
// Nobody unless the line names one side, and is about nothing else.
func sideToMove(text string) engine.Player {
	side := engine.Nobody
	for _, name := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" \t:;,.()'=", r) }) {
		if named := sideNamed(name); named != engine.Nobody && (side == engine.Nobody || side == named) {
			side = named
		} else if !slices.Contains(turnWords, name) {
			return engine.Nobody
		}
	}
	return side
}

var turnWords = strings.Fields("to move moves play plays turn side next s and win wins trait au aux à joue jouent jouer et gagne les le")

// looksLikeGrid tells a game, even a damaged one, from a table of other numbers:
// the first four discs have none, and few numbers come twice.
func looksLikeGrid(cells []string, size engine.Size) bool {
	start, _ := engine.Initial(size)
	numbers, distinct := 0, map[int]bool{}
	for cell, text := range cells {
		if n := moveNumber(text); n > 0 {
			if start.At(engine.Cell(cell)) != engine.Nobody {
				return false
			}
			numbers, distinct[n] = numbers+1, true
		}
	}
	return 4*len(distinct) > 3*numbers
}

func (d *draft) playGrid(cells []string, size engine.Size) {
	squares := make([]string, len(cells)+1)
	for cell, text := range cells {
		if n := moveNumber(text); n >= len(cells) || n > 0 && squares[n] != "" {
			d.refuse(BadGrid, d.Line, "")
		} else if n > 0 {
			squares[n] = size.Square(engine.Cell(cell))
		}
	}
	if size == engine.Size6 {
		d.Game = engine.GameFrom(smallStart)
	}
	for n, square := range squares[1:] {
		if square != "" {
			d.play(move{square, engine.Nobody, d.Line})
		} else if strings.Join(squares[n+1:], "") != "" && !d.mustPass() { // some sheets give a pass its number
			d.refuse(BadGrid, d.Line, "")
		}
	}
	if d.fault == nil && d.Game.State().Size() != size {
		d.refuse(BadGrid, d.Line, "")
	}
}
