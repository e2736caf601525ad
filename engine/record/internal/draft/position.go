package draft

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/scan"
)

// This file reads and writes a position as a row of cells, and begins a replay at one.

// CellSymbols are the signs for cells. Programs write them as "X O -", "* O -" or "B W .". People type a zero for O.
const CellSymbols = "XxBb*OoWw0-._"

func ownerOf(symbol byte) (owner engine.Player, ok bool) {
	switch symbol {
	case 'X', 'x', 'B', 'b', '*':
		return engine.Black, true
	case 'O', 'o', 'W', 'w', '0':
		return engine.White, true
	}
	return engine.Nobody, strings.IndexByte(CellSymbols, symbol) >= 0
}

// OwnersOf reads cells. Beside a letter for White and no other sign for an empty
// cell, a zero is that sign.
func OwnersOf(symbols []byte) []engine.Player {
	zeroIsEmpty := bytes.ContainsAny(symbols, "OoWw") && !bytes.ContainsAny(symbols, "-._")
	owners := make([]engine.Player, len(symbols))
	for i, symbol := range symbols {
		if owners[i], _ = ownerOf(symbol); symbol == '0' && zeroIsEmpty {
			owners[i] = engine.Nobody
		}
	}
	return owners
}

// CutPosition reads the cells that text begins with, in one piece or in rows,
// and the side to move, which is Nobody if it is missing.
func CutPosition(text string) (board []engine.Player, side engine.Player, rest string) {
	const between = " \t,/|\"'\u00a0"
	var symbols []byte
	var pieces []int // their lengths
	for {
		text = strings.TrimLeft(text, between)
		rest = strings.TrimLeft(text, CellSymbols)
		length := len(text) - len(rest)
		// A side after 65 cells in one piece shows a cell too many.
		whole := len(symbols) == engine.Size8.Cells()+1 && (len(pieces) > 1 || SideNamed(text[:length]) == engine.Nobody)
		if length == 0 || whole && length < 4 || rest != "" && (scan.IsLetter(rest[0]) || scan.IsDigit(rest[0])) && length < 4 {
			break // the b of "b3" or "black" is no cell
		}
		symbols, pieces, text = append(symbols, text[:length]...), append(pieces, length), rest
	}
	if last := len(symbols) - 1; last%2 == 0 && last > 0 {
		if pieces[0] == 1 && pieces[len(pieces)-1] > 1 { // the side comes first
			return OwnersOf(symbols[1:]), SideNamed(string(symbols[:1])), text
		}
		return OwnersOf(symbols[:last]), SideNamed(string(symbols[last:])), text
	}
	name := strings.TrimLeft(text, between+";(")
	end := strings.IndexAny(name+";", between+";)]")
	return OwnersOf(symbols), SideNamed(name[:end]), name[end:]
}

// LooksLikeBoard tells a position, even a damaged one, from a title or a rule
// drawn with dashes or stars.
func LooksLikeBoard(text string) bool {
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

// StartOnPosition begins at a position that is the whole of text.
func (r *Replay) StartOnPosition(text string, line int) {
	board, side, _ := CutPosition(scan.Normalise(text))
	r.StartOnBoard(board, side, line)
}

// CellsText writes cells with the symbols of an empty cell, Black and White.
func CellsText(cells []engine.Player, symbols string) string {
	text := make([]byte, len(cells))
	for i, owner := range cells {
		text[i] = symbols[owner+1]
	}
	return string(text)
}

func PositionText(s engine.State) string {
	return CellsText(s.Board(), "-XO") + " " + SideText(s.Player())
}

// SideNamed returns the side that a symbol or a colour names, or Nobody.
func SideNamed(name string) engine.Player {
	switch name = strings.ToLower(strings.TrimSpace(name)); {
	case name == "black", name == "noir", name == "noirs", name == "黒", name == "黒番":
		return engine.Black
	case name == "white", name == "blanc", name == "blancs", name == "白", name == "白番":
		return engine.White
	case len(name) == 1:
		side, _ := ownerOf(name[0])
		return side
	}
	return engine.Nobody
}

func SideText(side engine.Player) string { return CellsText([]engine.Player{side}, "-XO") }

// StartOnSize begins at the standard start of a size written as "8", "8x8" or "8:8".
func (r *Replay) StartOnSize(size string, line int) {
	sides := strings.FieldsFunc(size, func(r rune) bool { return strings.ContainsRune("xX×: ", r) })
	if len(sides) == 0 {
		return
	}
	width, height := sides[0], sides[len(sides)-1]
	n, _ := strconv.Atoi(width)
	game, err := engine.NewGame(engine.Size(n))
	if err != nil || width != height {
		r.Refuse(OtherSize, line, width+" × "+height)
		return
	}
	r.Game = game
}

// WidestNamed is the widest board whose columns have a letter.
const WidestNamed = 26

func (r *Replay) StartOnBoard(board []engine.Player, side engine.Player, line int) {
	for width := 4; width <= WidestNamed; width += 2 {
		if size := engine.Size(width); size.Cells() == len(board) {
			start, err := engine.Setup(size, board, side)
			if errors.Is(err, engine.ErrSize) {
				r.StartOnSize(strconv.Itoa(width), line)
			} else if err == nil {
				r.Game = engine.GameFrom(start)
				return
			}
		}
	}
	r.Refuse(BadPosition, line, "")
}
