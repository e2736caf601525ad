package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
)

// SGF is the Smart Game Format, in which Reversi is game 2.

const sgfGames = "Go,Reversi,Chess,Gomoku,Nine Men's Morris,Backgammon,Chinese chess,Shogi,Lines of Action,Ataxx,Hex"

func (d *draft) readSGF(all properties) {
	t := all.mainLine()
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
	d.readField(blackRatingField, t.value("BR"))
	d.readField(whiteRatingField, t.value("WR"))
	d.readField(imposedField, t.value("IM"))
	if played, ok := t.find("PY"); ok {
		d.played = &played.value
	}
	_, mark, _ := strings.Cut(t.value("RE"), "+")
	d.ending = endingMarked(mark)
	d.state(t.value("RE"), sgfClaim(t.value("RE"), t.value("KM")))
	d.playSGF(all, len(t))
}

// playSGF plays the main line, which is the first so many properties, and notes
// the variations after it.
func (d *draft) playSGF(all properties, mainLength int) {
	type fork struct {
		game  engine.Game
		fault *Refusal
	}
	var (
		forks    []fork
		comments []string // of the node being read, whose move may come after them
		line     = d
	)
	for i, p := range all {
		if len(comments) > 0 && p.node != all[i-1].node {
			d.note(line.Game, strings.Join(comments, "\n"))
			comments = nil
		}
		_, places := sgfSetup(p.name)
		switch {
		case isMoveName(p.name):
			line.play(move{sgfSquare(p.value), sideNamed(p.name), p.line})
		case p.name == "C" || p.name == "GC":
			comments = append(comments, p.value)
		case places && (line.moves() > 0 || i > mainLength):
			line.refuse(BadPosition, p.line, "")
		case p.name == "(":
			forks = append(forks, fork{line.Game, line.fault})
		case p.name == ")":
			if line != d {
				d.note(line.Game, "")
				d.Pruned = d.Pruned || line.fault != nil
			}
			if last := len(forks) - 1; last >= 0 {
				line, forks = &draft{Record: Record{Game: forks[last].game}, fault: forks[last].fault}, forks[:last]
			}
		}
	}
}

// sgfSetup returns what a property puts on its cells, if it sets up a position.
func sgfSetup(name string) (engine.Player, bool) {
	at := slices.Index([]string{"AE", "AB", "AW"}, name)
	return engine.Player(at - 1), at >= 0
}

func (d *draft) setUpSGF(t properties, firstMove int) {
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

// sgfClaim reads "B+4", "W+" or "0". A win by resignation or on time names
// only the winner.
func sgfClaim(result, komi string) claim {
	switch winner, margin, _ := strings.Cut(strings.ToUpper(result), "+"); {
	case winner == "0" || winner == "DRAW":
		return marginClaim("0", komi)
	case winner == "B" && (margin == "" || endingMarked(margin) != engine.Unfinished):
		return winnerClaim(1)
	case winner == "W" && (margin == "" || endingMarked(margin) != engine.Unfinished):
		return winnerClaim(-1)
	case winner == "B":
		return marginClaim(margin, komi)
	case winner == "W":
		return marginClaim("-"+margin, komi)
	}
	return claim{}
}

var sgfEscapes = strings.NewReplacer(`\`, `\\`, "]", `\]`)

func writeSGF(r *Record, options Options) string {
	start := r.Game.Prefix(0).State()
	text := propertyText{escape: sgfEscapes.Replace}
	text.WriteString("(;FF[4]GM[2]CA[UTF-8]")
	text.add("SZ", strconv.Itoa(int(start.Size())))
	text.add("DT", r.Date)
	text.add("EV", r.Event)
	text.add("RO", r.Round)
	text.addPlayers(r, "BR", "WR")
	text.add("RE", sgfResult(r, options))
	text.add("IM", countText(r.Imposed))
	if played, apart := r.playedApart(); apart {
		text.WriteString("PY[" + played + "]")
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
	if r.Annotated() {
		text.addSGFNode(r.annotated.Root())
	} else {
		for before, square := range movesOf(r.Game) {
			text.addSGFMove(before.Player(), square)
		}
	}
	return text.String() + ")\n"
}

func sgfResult(r *Record, options Options) string {
	switch outcome, lead := r.Outcome(), options.blackLead(r.Game.State()); {
	case !outcome.Over():
		return ""
	case outcome.Forfeit():
		return colourLetter(outcome.Winner) + "+" + strings.ToUpper(endingMark(outcome.Ending))
	case lead == 0:
		return "0"
	default:
		return colourLetter(outcome.Winner) + "+" + strconv.Itoa(max(lead, -lead))
	}
}

// addSGFMove is never given a pass: Edax takes one for a move, and each move
// names its player anyway.
func (t *propertyText) addSGFMove(player engine.Player, square string) {
	t.WriteByte(';')
	t.addMove(player, square)
}

// addSGFNode writes a node's comment and all that follows it.
func (t *propertyText) addSGFNode(n *tree.Node) {
	if n.Comment() != "" {
		t.WriteString("C[" + t.escape(n.Comment()) + "]")
	}
	children := n.Children()
	for _, child := range children {
		if len(children) > 1 {
			t.WriteByte('(')
		}
		t.addSGFMove(n.Game().State().Player(), child.Square())
		t.addSGFNode(child)
		if len(children) > 1 {
			t.WriteByte(')')
		}
	}
}
