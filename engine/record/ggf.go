package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
)

// GGF is the format of the Generic Game Server.

func (d *draft) readGGF(t tree) {
	game := t.value("GM")
	if lower := strings.ToLower(game); lower != "" && lower != "othello" && lower != "reversi" {
		d.refuse(OtherGame, d.Line, game)
	}
	// The type is the size, with a letter for each variant: "s8r18".
	variant := strings.ToLower(t.value("TY"))
	if strings.Contains(variant, "a") {
		d.refuse(OtherGame, d.Line, "Anti-Reversi")
	}
	if board, ok := t.find("BO"); ok {
		text := strings.Join(strings.Fields(board.value), " ")
		digits := digitsLength(text)
		d.startOnSize(text[:digits], board.line)
		d.startOnPosition(text[digits:], board.line)
	} else {
		variant = strings.TrimLeft(variant, "s")
		d.startOnSize(variant[:digitsLength(variant)], d.Line)
	}

	// A result marked :r, :t or :s was not reached on the board, and is no number.
	d.state(t.value("RE"), marginClaim(t.value("RE"), t.value("KM")))
	for _, p := range t {
		if isMoveName(p.name) {
			square, _, _ := strings.Cut(p.value, "/")
			d.play(move{strings.TrimSpace(square), sideNamed(p.name), p.line})
		}
	}
}

// GGF has no escapes, so what would end a value or a game is written otherwise.
func ggfEscape(text string) string {
	return ggfDelimiters.Replace(ggfBrackets.Replace(text))
}

var (
	ggfBrackets   = strings.NewReplacer("[", "(", "]", ")", `\`, "/")
	ggfDelimiters = strings.NewReplacer("(;)", "( ; )", "(;", "( ;", ";)", "; )")
)

func writeGGF(r Record) string {
	start, end := r.Game.Prefix(0).State(), r.Game.State()
	size := strconv.Itoa(int(start.Size()))
	text := treeText{escape: ggfEscape}
	text.WriteString("(;GM[Othello]")
	if r.Date != "" {
		text.add("DT", strings.ReplaceAll(dottedDate(r.Date), ".??", ""))
	}
	text.addNames(r)
	text.add("TY", size)
	if lead := blackLead(end); !end.Over() {
		text.add("RE", "?")
	} else if lead < 0 {
		text.add("RE", strconv.Itoa(lead)+".000")
	} else {
		text.add("RE", "+"+strconv.Itoa(lead)+".000")
	}
	board := size
	for row := range slices.Chunk(append(start.Board(), start.Player()), int(start.Size())) {
		board += " " + cellsText(row, "-*O")
	}
	text.add("BO", board)
	for _, t := range turnsOf(r.Game) {
		text.add(colourLetter(t.player), cmp.Or(t.square, "PA"))
	}
	return text.String() + ";)\n"
}

func colourLetter(p engine.Player) string { return "BW"[p : p+1] }
