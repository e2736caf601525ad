package record

import (
	"cmp"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/tree"
)

var pgnEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// A PGN comment has no escapes, so what would end it is written as in HTML.
var (
	pgnCommentEscapes   = strings.NewReplacer("}", "&#125;", "&#", "&#38;#")
	pgnCommentUnescapes = strings.NewReplacer("&#125;", "}", "&#38;", "&", "&#10;", "\n")
)

// pgnText writes a game. Black's move comes first in a numbered pair, and passes keep it so.
type pgnText struct {
	strings.Builder
	// separator comes before the next word.
	separator string
	// interrupted is set where White's move needs its number.
	interrupted bool
}

func writePGN(r *Record, options Options) string {
	var text pgnText
	text.Grow(600)
	result := "*"
	if outcome := r.Outcome(); options.Ruling != "" {
		result = scan.OneLine(options.Ruling)
	} else if outcome.Forfeit() {
		result = [...]string{"1-0", "0-1"}[outcome.Winner]
	} else if scores := options.scores(r.Game.State()); outcome.Over() {
		result = strconv.Itoa(scores[engine.Black]) + "-" + strconv.Itoa(scores[engine.White])
	}
	text.addTags(r, result, options.Ruling != "")

	ply := int(r.Game.Prefix(0).State().Player())
	text.separator, text.interrupted = "\n", true
	if r.Annotated() {
		text.addComment(r.annotated.Root())
		text.addLine(r.annotated.Root(), ply)
	} else {
		for before, square := range movesOf(r.Game) {
			ply = text.addTurn(text.addPass(before, ply), square)
		}
	}
	text.WriteString("\n" + result + "\n\n")
	return text.String()
}

func (t *pgnText) addTag(name, value string) {
	t.WriteString("[" + name + ` "` + pgnEscapes.Replace(value) + "\"]\n")
}

func (t *pgnText) addTags(r *Record, result string, ruled bool) {
	for _, tag := range [...][2]string{
		{"Event", r.Event}, {"Site", ""}, {"Date", dottedDate(r.Date)}, {"Round", r.Round}, {"Black", r.Black}, {"White", r.White},
	} {
		t.addTag(tag[0], cmp.Or(scan.OneLine(tag[1]), "?"))
	}
	t.addTag("Result", result)
	// NBoard refuses a game without these three, or with a rating that is no number.
	t.addTag("Time", "??:??:??")
	t.addTag("BlackElo", cmp.Or(ratingText(r.Ratings[engine.Black]), "0"))
	t.addTag("WhiteElo", cmp.Or(ratingText(r.Ratings[engine.White]), "0"))
	if ending := r.Outcome().Ending; ruled {
		t.addTag("Termination", "adjudication")
	} else if ending == engine.Resignation {
		t.addTag("Termination", "resignation")
	} else if ending == engine.OutOfTime {
		t.addTag("Termination", "time forfeit")
	}
	if r.Imposed == xotMoves {
		t.addTag("Variant", "xot")
	} else if r.Imposed > 0 {
		t.addTag("Imposed", countText(r.Imposed))
	}
	if played, apart := r.playedApart(); apart {
		t.addTag("Played", played)
	}
	if start := r.Game.Prefix(0).State(); !isStandard(start) || start.Size() != engine.Size8 {
		t.addTag("SetUp", "1")
		t.addTag("FEN", fenText(start))
	}
}

// addTurn writes a move or a pass, and returns the next ply.
func (t *pgnText) addTurn(ply int, square string) int {
	if ply%12 == 0 && t.separator == " " {
		t.separator = "\n"
	}
	t.WriteString(t.separator)
	if ply%2 == 0 {
		t.WriteString(strconv.Itoa(ply/2+1) + ". ")
	} else if t.interrupted {
		t.WriteString(strconv.Itoa(ply/2+1) + "... ")
	}
	t.WriteString(square)
	t.separator, t.interrupted = " ", false
	return ply + 1
}

func (t *pgnText) addPass(before engine.State, ply int) int {
	if followsPass(before) {
		return t.addTurn(ply, "--")
	}
	return ply
}

// addLine writes what follows a node.
func (t *pgnText) addLine(n *tree.Node, ply int) {
	for children := n.Children(); len(children) > 0; children = n.Children() {
		ply = t.addPass(n.Game().State(), ply)
		n = children[0]
		t.addTurn(ply, n.Square()+n.Mark().String())
		t.addComment(n)
		for _, other := range children[1:] {
			t.separator, t.interrupted = " (", true
			t.addTurn(ply, other.Square()+other.Mark().String())
			t.addComment(other)
			t.addLine(other, ply+1)
			t.WriteByte(')')
			t.interrupted = true
		}
		ply++
	}
}

func (t *pgnText) addComment(n *tree.Node) {
	if n.Comment() == "" {
		return
	}
	t.WriteString(t.separator + "{")
	for i, line := range strings.Split(pgnCommentEscapes.Replace(n.Comment()), "\n") {
		// Readers go by how a line begins: it must not look empty, indented, or like a tag.
		if i > 0 && line != "" && scan.IsLetter(line[0]) {
			t.WriteByte('\n')
		} else if i > 0 {
			t.WriteString("&#10;")
		}
		t.WriteString(line)
	}
	t.WriteByte('}')
	t.separator, t.interrupted = " ", true
}

// dottedDate returns a date as PGN and GGF write it, such as "2024.03.??".
func dottedDate(date string) string {
	const unknown = "????.??.??"
	if date = draft.ReadDate(date); date != "" && scan.DigitsLength(date) != 4 {
		return date
	}
	return strings.ReplaceAll(date, "-", ".") + unknown[len(date):]
}
