package app

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// longestRemark is how much of a comment the list shows. The rest is beside the board.
const longestRemark = 120

// variationList is the list of moves of a tree.
type variationList struct {
	// entries keeps the nodes of the last drawing, since a step changes two of them.
	entries map[tree.Path]moveEntry
	current tree.Path
}

func (a *App) drawVariations(lines *mode.Lines, voice *news.Voice) *ui.Node {
	l, names := &a.moves.variations, [2]string{voice.Name(engine.Black), voice.Name(engine.White)}
	if lines.Current != l.current {
		a.page.Do(ui.ShowCurrentMove{})
	}
	drawn, tabStop := l.entries, lines.Current
	*l = variationList{make(map[tree.Path]moveEntry, lines.Tree.Len()), lines.Current}
	if tabStop == "" {
		tabStop = lines.Tree.End("").Prefix(1)
	}
	addMove := func(box *ui.Node, at tree.Path, node *tree.Node) {
		after, remark := node.Game().State(), ui.Shorten(node.Comment(), longestRemark)
		look := moveLook{lines.Comment(at, after), after, names[board.Mover(after)], node.Mark().String(), at == lines.Current, at == tabStop}
		look.Detail = ui.Join(" ", a.page.MarkSentence(node.Mark()), look.Detail, remark)
		entry := drawn[at]
		if entry.moveLook != look {
			entry = moveEntry{look, a.drawMove(at.Len(), &look).Keyed(string(at))}
			entry.node.Press = func() { a.screen.Moves.Lines.Pick(at) }
		}
		l.entries[at] = entry
		box.Add(entry.node, ui.Line("span", "remark", remark), drawPass(after, voice))
	}
	// A variation follows the move that it replaces.
	var addLine func(box *ui.Node, at tree.Path, node *tree.Node) *ui.Node
	addLine = func(box *ui.Node, at tree.Path, node *tree.Node) *ui.Node {
		for moves := node.Children(); len(moves) > 0; moves = moves[0].Children() {
			addMove(box, at+tree.Path(moves[0].Square()), moves[0])
			for _, move := range moves[1:] {
				path := at + tree.Path(move.Square())
				label := a.page.Text(ui.Either(path.Within(lines.Tree.Played()), "export.played", "export.variation"))
				variation := ui.Box("div", "variation").Set("role", "group").Set("aria-label", label).Keyed(string(path))
				addMove(variation, path, move)
				box.Add(addLine(variation, path, move))
			}
			at += tree.Path(moves[0].Square())
		}
		return box
	}
	group := ui.Box("div", "list").Set("role", "group").Set("aria-label", a.page.Text("review.moves"))
	return ui.If(lines.Tree.Len() > 0, addLine(group, "", lines.Tree.Root()))
}
