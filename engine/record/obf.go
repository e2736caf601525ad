package record

import (
	"bytes"
	"strings"

	"reversi/engine"
)

// OBF is one position a line: the cells row by row, the side to move, then a
// semicolon and anything else. With moves in place of the semicolon, the line
// is a game from that position.

// Programs write cells as "X O -", "* O -" or "B W .". People type a zero for O.
const cellSymbols = "XxBb*OoWw0-._"

func ownerOf(symbol byte) (owner engine.Player, ok bool) {
	switch symbol {
	case 'X', 'x', 'B', 'b', '*':
		return engine.Black, true
	case 'O', 'o', 'W', 'w', '0':
		return engine.White, true
	}
	return engine.Nobody, strings.IndexByte(cellSymbols, symbol) >= 0
}

// ownersOf reads cells. Beside a letter for White and no other sign for an empty
// cell, a zero is that sign.
func ownersOf(symbols []byte) []engine.Player {
	zeroIsEmpty := bytes.ContainsAny(symbols, "OoWw") && !bytes.ContainsAny(symbols, "-._")
	owners := make([]engine.Player, len(symbols))
	for i, symbol := range symbols {
		if owners[i], _ = ownerOf(symbol); symbol == '0' && zeroIsEmpty {
			owners[i] = engine.Nobody
		}
	}
	return owners
}

// cutPosition reads the cells that text begins with, in one piece or in rows,
// and the side to move, which is Nobody if it is missing.
func cutPosition(text string) (board []engine.Player, side engine.Player, rest string) {
	const between = " \t,/|\"'\u00a0"
	var symbols []byte
	var pieces []int // their lengths
	for {
		text = strings.TrimLeft(text, between)
		rest = strings.TrimLeft(text, cellSymbols)
		length := len(text) - len(rest)
		// A side after 65 cells in one piece shows a cell too many.
		whole := len(symbols) == engine.Size8.Cells()+1 && (len(pieces) > 1 || sideNamed(text[:length]) == engine.Nobody)
		if length == 0 || whole && length < 4 || rest != "" && (isLetter(rest[0]) || isDigit(rest[0])) && length < 4 {
			break // the b of "b3" or "black" is no cell
		}
		symbols, pieces, text = append(symbols, text[:length]...), append(pieces, length), rest
	}
	if last := len(symbols) - 1; last%2 == 0 && last > 0 {
		if pieces[0] == 1 && pieces[len(pieces)-1] > 1 { // the side comes first
			return ownersOf(symbols[1:]), sideNamed(string(symbols[:1])), text
		}
		return ownersOf(symbols[:last]), sideNamed(string(symbols[last:])), text
	}
	name := strings.TrimLeft(text, between+";(")
	end := strings.IndexAny(name+";", between+";)]")
	return ownersOf(symbols), sideNamed(name[:end]), name[end:]
}

// withoutCaption returns a position without the size, number or words before it.
// Any other line is returned whole.
func withoutCaption(text string) string {
	const mostWords = 8
	rest := text
	for range mostWords {
		end := strings.IndexAny(rest, " \t:=[({,;")
		if end < 0 || end > 0 && strings.Trim(rest[:end], cellSymbols+`"`) == "" && end != 2 {
			break
		}
		rest = rest[end+1:]
		if looksLikeBoard(rest) {
			if board, side, _ := cutPosition(rest); side != engine.Nobody && (len(board) == engine.Size8.Cells() || len(board) == engine.Size6.Cells()) {
				return rest
			}
		}
	}
	return text
}

// looksLikeBoard tells a position, even a damaged one, from a title or a rule
// drawn with dashes or stars.
func looksLikeBoard(text string) bool {
	const fewestCells = 16
	var seen [3]int
	others := 0
	for i := 0; i < len(text) && text[i] != ';' && others <= 2; i++ {
		if owner, ok := ownerOf(text[i]); ok {
			seen[owner+1]++
		} else if strings.IndexByte(" \t,/|\"'", text[i]) < 0 {
			others++
		}
	}
	empty, black, white := seen[0], seen[1], seen[2]
	if cells := empty + black + white; black == 0 || white == 0 {
		// One side wiped out: only the exact length tells it from a rule.
		return (cells == 65 || cells == 37) && black+white > 0 && (empty > 0 || strings.Contains(text, " "))
	}
	return empty+black+white >= fewestCells
}

// readOBF reads a line that begins with a position. It is whole if nothing on
// a later line can belong to it.
func readOBF(text string, line int, in *source) (d draft, whole, isPosition bool) {
	if beginsWithMoves(text) {
		return d, false, false
	}
	if caption, cells, found := strings.Cut(text, ":"); found && sideToMove(caption) != engine.Nobody && looksLikeBoard(cells) {
		if _, side, rest := cutPosition(cells); side == engine.Nobody && rest == "" {
			text = cells + " " + sideText(sideToMove(caption))
		}
	}
	if text = withoutCaption(text); !looksLikeBoard(text) {
		return d, false, false
	}
	d = newDraft(line)
	board, side, rest := cutPosition(text)
	if side == engine.Nobody && rest == "" {
		side = readSideBelow(in)
	}
	d.startOnBoard(board, side, line)

	rest = strings.TrimLeft(rest, " \t\"")
	moves := appendWords(nil, withoutRemark(rest))
	scored := strings.ContainsAny(rest, ":+")
	whole = strings.HasPrefix(rest, ";") || scored
	isGame := len(moves) > 0 && (moves[0].kind != prose || onlyMoves(moves))
	if whole {
		// After the semicolon, one square is a best move rather than a game.
		isGame = !scored && onlyMoves(moves) && countSquares(moves) > 1
	}
	if isGame {
		d.playWords(moves, line)
	}
	return d, whole, true
}

// startOnPosition begins at a position that is the whole of text.
func (d *draft) startOnPosition(text string, line int) {
	board, side, _ := cutPosition(normalise(text))
	d.startOnBoard(board, side, line)
}

// cellsText writes cells with the symbols of an empty cell, Black and White.
func cellsText(cells []engine.Player, symbols string) string {
	text := make([]byte, len(cells))
	for i, owner := range cells {
		text[i] = symbols[owner+1]
	}
	return string(text)
}

func positionText(s engine.State) string {
	return cellsText(s.Board(), "-XO") + " " + sideText(s.Player())
}
