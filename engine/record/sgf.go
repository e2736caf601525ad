package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
)

// SGF is the Smart Game Format, in which Reversi is game 2.

const sgfGames = "Go,Reversi,Chess,Gomoku,Nine Men's Morris,Backgammon,Chinese chess,Shogi,Lines of Action,Ataxx,Hex"

func (d *draft) readSGF(t tree) {
	if game, _ := strconv.Atoi(cmp.Or(t.value("GM"), "2")); game != 2 {
		name := "GM[" + t.value("GM") + "]"
		if names := strings.Split(sgfGames, ","); game >= 1 && game <= len(names) {
			name = names[game-1]
		}
		d.refuse(OtherGame, d.Line, name)
	}
	d.startOnSize(t.value("SZ"), d.Line)
	firstMove := slices.IndexFunc(t, func(p property) bool { return isMoveName(p.name) })
	if firstMove < 0 {
		firstMove = len(t)
	}
	d.setUpSGF(t, firstMove)
	d.state(t.value("RE"), sgfClaim(t.value("RE"), t.value("KM")))
	for _, p := range t[firstMove:] {
		if isMoveName(p.name) {
			d.play(move{sgfSquare(p.value), sideNamed(p.name), p.line})
		} else if _, places := sgfSetup(p.name); places {
			d.refuse(BadPosition, p.line, "")
		}
	}
}

// sgfSetup returns what a property puts on its cells, if it sets up a position.
func sgfSetup(name string) (engine.Player, bool) {
	at := slices.Index([]string{"AE", "AB", "AW"}, name)
	return engine.Player(at - 1), at >= 0
}

func (d *draft) setUpSGF(t tree, firstMove int) {
	size := cmp.Or(d.Game.State().Size(), engine.Size8)
	standard, _ := engine.Initial(size)
	board := slices.Repeat([]engine.Player{engine.Nobody}, size.Cells())
	placed, touchesCentre := false, false
	for _, p := range t[:firstMove] {
		owner, places := sgfSetup(p.name)
		if !places || p.value == "" {
			continue
		}
		cells := sgfRectangle(size, p.value)
		if cells == nil {
			d.refuse(BadPosition, p.line, "")
		}
		for _, cell := range cells {
			board[cell], placed = owner, true
			touchesCentre = touchesCentre || standard.At(cell) != engine.Nobody
		}
	}
	side := sideNamed(t[:firstMove].value("PL"))
	if !placed && side != engine.White {
		return
	}
	if !touchesCentre { // a handicap: discs added to the usual four
		for cell, owner := range standard.Board() {
			board[cell] = max(board[cell], owner)
		}
	}
	if side == engine.Nobody && firstMove < len(t) {
		side = sideNamed(t[firstMove].name)
	}
	d.startOnBoard(board, max(side, engine.Black), d.Line)
}

// sgfRectangle returns the cells of "d4" or "d4:e5", or nil.
func sgfRectangle(size engine.Size, text string) []engine.Cell {
	from, to, _ := strings.Cut(text, ":")
	first, errFirst := size.ParseSquare(sgfSquare(from))
	last, errLast := size.ParseSquare(sgfSquare(cmp.Or(to, from)))
	if errFirst != nil || errLast != nil {
		return nil
	}
	top, left := size.RowColumn(first)
	bottom, right := size.RowColumn(last)
	var cells []engine.Cell
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			cells = append(cells, size.Cell(row, column))
		}
	}
	return cells
}

// sgfSquare turns the notation of Go, two letters, into that of Reversi.
func sgfSquare(text string) string {
	text = strings.TrimSpace(text)
	switch lower := strings.ToLower(text); {
	case lower == "" || lower == "tt":
		return "pass"
	case len(lower) == 2 && isLetter(lower[0]) && isLetter(lower[1]) && !isPass(lower):
		return lower[:1] + strconv.Itoa(int(lower[1]-'a')+1)
	}
	return text
}

// sgfClaim reads "B+4", "W+" or "0". A win by resignation or on time says
// nothing of the discs.
func sgfClaim(result, komi string) claim {
	switch winner, margin, _ := strings.Cut(strings.ToUpper(result), "+"); {
	case winner == "0" || winner == "DRAW":
		return marginClaim("0", komi)
	case winner == "B" && margin == "":
		return winnerClaim(1)
	case winner == "W" && margin == "":
		return winnerClaim(-1)
	case winner == "B":
		return marginClaim(margin, komi)
	case winner == "W":
		return marginClaim("-"+margin, komi)
	}
	return nil
}

var sgfEscapes = strings.NewReplacer(`\`, `\\`, "]", `\]`)

func writeSGF(r Record) string {
	start, end := r.Game.Prefix(0).State(), r.Game.State()
	text := treeText{escape: sgfEscapes.Replace}
	text.WriteString("(;FF[4]GM[2]CA[UTF-8]")
	text.add("SZ", strconv.Itoa(int(start.Size())))
	text.add("DT", r.Date)
	text.addNames(r)
	if lead := blackLead(end); end.Over() && lead == 0 {
		text.add("RE", "0")
	} else if end.Over() {
		text.add("RE", colourLetter(end.Winner())+"+"+strconv.Itoa(max(lead, -lead)))
	}
	centre, _ := engine.Initial(start.Size())
	for _, name := range []string{"AB", "AW", "AE"} {
		content, _ := sgfSetup(name)
		for cell, owner := range start.Board() {
			// An empty centre is spelled out, or it would be read as a handicap.
			if owner == content && (owner != engine.Nobody || centre.At(engine.Cell(cell)) != engine.Nobody) {
				text.add(name, start.Size().Square(engine.Cell(cell)))
				name = "" // further values follow the first
			}
		}
	}
	text.add("PL", colourLetter(start.Player()))
	for _, t := range turnsOf(r.Game) {
		text.add(";"+colourLetter(t.player), cmp.Or(t.square, "PA"))
	}
	return text.String() + ")\n"
}
