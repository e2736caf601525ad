package record

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// GGF is the format of the Generic Game Server.

// ggfRead are the properties that are read.
var ggfRead = strings.Fields("GM TY BO RB RW RE KM CO")

func readGGF(d *draft.Draft, t properties) {
	game := t.value("GM")
	if lower := strings.ToLower(game); lower != "" && lower != "othello" && lower != "reversi" {
		d.Refuse(draft.OtherGame, d.Line, game)
	}
	// The type is the size, with a letter for each variant: "s8r18".
	variant := strings.ToLower(t.value("TY"))
	if strings.Contains(variant, "a") {
		d.Refuse(draft.OtherGame, d.Line, "Anti-Reversi")
	}
	if board, ok := t.find("BO"); ok {
		text := strings.Join(strings.Fields(board.value), " ")
		digits := scan.DigitsLength(text)
		d.StartOnSize(text[:digits], board.line)
		d.StartOnPosition(text[digits:], board.line)
	} else {
		variant = strings.TrimLeft(variant, "s")
		d.StartOnSize(variant[:scan.DigitsLength(variant)], d.Line)
	}

	d.ReadField(draft.BlackRatingField, "RB", t.value("RB"))
	d.ReadField(draft.WhiteRatingField, "RW", t.value("RW"))
	// A result marked :r, :t or :s was not reached on the board.
	lead, mark, _ := strings.Cut(t.value("RE"), ":")
	stated := draft.MarginClaim(lead, t.value("KM"))
	if d.Result.Ending = draft.EndingMarked(mark); mark != "" && (d.Result.Ending == engine.Unfinished || stated.Sign == 0) {
		d.Result.Ending, stated = engine.Unfinished, draft.Claim{}
	}
	if d.Result.State(t.value("RE"), stated); !stated.Stated() {
		d.ReadField(draft.OtherField, "RE", t.value("RE"))
	}
	timed := false
	for _, p := range t {
		if p.name == "CO" {
			if name, value, _ := strings.Cut(p.value, ":"); draft.FieldNamed(name) != draft.OtherField {
				d.ReadField(draft.FieldNamed(name), name, value)
			} else {
				d.Unread.AddText(p.value)
			}
		}
		if isMoveName(p.name) {
			square, more, _ := strings.Cut(p.value, "/")
			timed = timed || strings.Trim(more, "/ ") != ""
			playProperty(&d.Replay, &d.Result, draft.Move{Text: strings.TrimSpace(square), Player: p.mover(), Line: p.line})
		}
	}
	if leaveOutOthers(d, t, ggfRead); timed {
		d.Unread.AddField("…/eval/time")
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

func endingMark(ending engine.Ending) string { return string(ending[:1]) }

func writeGGF(r *Record, options Options) string {
	start := r.Game.Prefix(0).State()
	size := strconv.Itoa(int(start.Size()))
	text := propertyText{escape: ggfEscape}
	text.WriteString("(;GM[Othello]")
	if r.Date != "" {
		text.add("DT", strings.ReplaceAll(dottedDate(r.Date), ".??", ""))
	}
	// NBoard refuses a game with any property that it does not know, but skips comments.
	for _, f := range [...][2]string{{"Event", r.Event}, {"Round", r.Round}, {"Imposed", countText(r.Imposed)}} {
		if f[1] != "" {
			text.add("CO", f[0]+": "+f[1])
		}
	}
	text.addPlayers(r, "RB", "RW")
	text.add("TY", size)
	text.add("RE", ggfResult(r, options))
	board := size
	for row := range slices.Chunk(append(start.Board(), start.Player()), int(start.Size())) {
		board += " " + draft.CellsText(row, "-*O")
	}
	text.add("BO", board)
	for before, square := range movesOf(r.Game) {
		if followsPass(before) {
			text.addMove(before.Passed(), "PA")
		}
		text.addMove(before.Player(), square)
	}
	return text.String() + ";)\n"
}

func ggfResult(r *Record, options Options) string {
	end, outcome := r.Game.State(), r.Outcome()
	lead, mark := options.blackLead(end), ""
	switch {
	case !outcome.Over():
		return "?"
	case outcome.Forfeit():
		lead, mark = end.Size().Cells()*(1-2*int(outcome.Winner)), ":"+endingMark(outcome.Ending)
	}
	if lead < 0 {
		return strconv.Itoa(lead) + ".000" + mark
	}
	return "+" + strconv.Itoa(lead) + ".000" + mark
}

func colourLetter(p engine.Player) string { return "BW"[p : p+1] }
