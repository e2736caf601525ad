package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/tree"
)

// SGF is the Smart Game Format, in which Reversi is game 2.

const sgfGames = "Go,Reversi,Chess,Gomoku,Nine Men's Morris,Backgammon,Chinese chess,Shogi,Lines of Action,Ataxx,Hex"

// sgfRead are the properties that are read, or that describe only the file.
var sgfRead = strings.Fields("GM FF CA AP ST SZ AB AW AE PL BR WR IM PY RE KM C GC TE BM DO IT")

// sgfMarks are the properties of the marks.
var sgfMarks = [...]string{
	tree.Good: "TE[1]", tree.VeryGood: "TE[2]", tree.Bad: "BM[1]", tree.VeryBad: "BM[2]", tree.Interesting: "IT[]", tree.Doubtful: "DO[]",
}

// sgfMark returns the mark that a property stands for, or none.
func sgfMark(p property) tree.Mark {
	if len(p.name) != 2 {
		return tree.NoMark
	}
	exact := slices.Index(sgfMarks[:], p.name+"["+strings.TrimSpace(p.value)+"]")
	if exact < 0 { // the strength is missing, or is given where none belongs
		exact = slices.IndexFunc(sgfMarks[:], func(written string) bool { return strings.HasPrefix(written, p.name) })
	}
	return tree.Mark(max(exact, 0))
}

func readSGF(d *draft.Draft, all properties) {
	t := all.mainLine()
	if game, _ := strconv.Atoi(cmp.Or(t.value("GM"), "2")); game != 2 {
		name := "GM[" + t.value("GM") + "]"
		if names := strings.Split(sgfGames, ","); game >= 1 && game <= len(names) {
			name = names[game-1]
		}
		d.Refuse(draft.OtherGame, d.Line, name)
	}
	d.StartOnSize(t.value("SZ"), d.Line)
	firstMove := slices.IndexFunc(t, func(p property) bool { return isMoveName(p.name) })
	if firstMove < 0 {
		firstMove = len(t)
	}
	setUpSGF(d, t, firstMove)
	d.ReadField(draft.BlackRatingField, "BR", t.value("BR"))
	d.ReadField(draft.WhiteRatingField, "WR", t.value("WR"))
	d.ReadField(draft.ImposedField, "IM", t.value("IM"))
	if played, ok := t.find("PY"); ok {
		d.Notes.Played = &played.value
	}
	if !d.Result.ReadSigned(t.value("RE"), t.value("KM")) {
		d.ReadField(draft.ResultField, "RE", t.value("RE"))
	}
	playSGF(d, all, len(t))
	leaveOutOthers(d, all, sgfRead)
}

// playSGF plays the main line, which is the first so many properties, and notes
// the variations after it.
func playSGF(d *draft.Draft, all properties, mainLength int) {
	var (
		forks     []draft.Replay
		line, end = &d.Replay, &d.Result
		// These are of the node being read, whose move may come after them.
		comments []string
		mark     tree.Mark
	)
	for i, p := range all {
		if i > 0 && p.node != all[i-1].node {
			if len(comments) > 0 {
				d.Notes.AddComment(line.Game, strings.Join(comments, "\n"))
			}
			d.Notes.AddMark(line, mark)
			comments, mark = nil, tree.NoMark
		}
		if isMoveName(p.name) {
			playProperty(line, end, draft.Move{Text: sgfSquare(p.value), Player: p.mover(), Line: p.line})
			continue
		}
		_, places := sgfSetup(p.name)
		switch {
		case p.name == "C" || p.name == "GC":
			comments = append(comments, p.value)
		case places && (line.Moves() > 0 || i > mainLength):
			line.Refuse(draft.BadPosition, p.line, "")
		case p.name == "(":
			forks = append(forks, *line)
		case p.name == ")":
			if line != &d.Replay {
				d.Notes.AddLine(line.Game)
				d.Notes.Pruned = d.Notes.Pruned || line.Fault != nil
			}
			if last := len(forks) - 1; last >= 0 {
				fork := forks[last]
				line, end, forks = &fork, new(draft.Result), forks[:last] // how a variation ends is not how the game did
			}
		default:
			mark = cmp.Or(mark, sgfMark(p))
		}
	}
}

// sgfSetup returns what a property puts on its cells, if it sets up a position.
func sgfSetup(name string) (engine.Player, bool) {
	at := slices.Index([]string{"AE", "AB", "AW"}, name)
	return engine.Player(at - 1), at >= 0
}

func setUpSGF(d *draft.Draft, t properties, firstMove int) {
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
			d.Refuse(draft.BadPosition, p.line, "")
		}
		for _, cell := range cells {
			board[cell], placed = owner, true
			touchesCentre = touchesCentre || standard.At(cell) != engine.Nobody
		}
	}
	side := draft.SideNamed(t[:firstMove].value("PL"))
	if !placed && side != engine.White {
		return
	}
	if !touchesCentre { // a handicap: discs added to the usual four
		for cell, owner := range standard.Board() {
			board[cell] = max(board[cell], owner)
		}
	}
	if side == engine.Nobody && firstMove < len(t) {
		side = draft.SideNamed(t[firstMove].name)
	}
	d.StartOnBoard(board, max(side, engine.Black), d.Line)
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
	if scan.SquareLength(text) > 0 {
		return text
	}
	switch lower := strings.ToLower(text); {
	case lower == "" || lower == "tt":
		return "pass"
	case len(lower) == 2 && scan.IsLetter(lower[0]) && scan.IsLetter(lower[1]) && !scan.IsPass(lower):
		return lower[:1] + strconv.Itoa(int(lower[1]-'a')+1)
	}
	return text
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

// addSGFNode writes a node's mark and comment, and all that follows it.
func (t *propertyText) addSGFNode(n *tree.Node) {
	t.WriteString(sgfMarks[n.Mark()])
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
