package mode

import (
	"slices"
	"strconv"

	"reversi/engine/tree"
	"reversi/wasm/internal/ui"
)

// marksOffered runs from no mark through the best to the worst.
var marksOffered = []tree.Mark{tree.NoMark, tree.VeryGood, tree.Good, tree.Interesting, tree.Doubtful, tree.Bad, tree.VeryBad}

func (p *Page) markName(mark tree.Mark) string { return p.Text("mark." + strconv.Itoa(int(mark))) }

// MarkSentence says a move's mark in words, since screen readers skip "??". It is empty for no mark.
func (p *Page) MarkSentence(mark tree.Mark) string {
	if mark == tree.NoMark {
		return ""
	}
	return p.Text("mark.sentence", p.markName(mark))
}

// MarkChoice is a row of the marks. Each shows its signs and is named in words.
func (p *Page) MarkChoice(chosen tree.Mark, choose func(tree.Mark)) *ui.Node {
	var signs, names []string
	for _, mark := range marksOffered {
		signs, names = append(signs, ui.Either(mark == tree.NoMark, "–", mark.String())), append(names, p.markName(mark))
	}
	return ui.Box("div", "marks", p.SignRadios("mark.choice", "mark", signs, names, slices.Index(marksOffered, chosen), func(i int) { choose(marksOffered[i]) }))
}
