package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// edit takes a changed tree, or says why it cannot and leaves the tree alone.
func (s *study) edit(edited tree.Tree, err error) bool {
	if err != nil {
		s.page.Say(s.page.Text("tree.too-large", strconv.Itoa(tree.MaxMoves), strconv.Itoa(tree.MaxCommentBytes>>10)))
		return false
	}
	if edited != s.tree {
		s.tree, s.beforeDeletion = edited, tree.Tree{}
	}
	return true
}

func (s *study) play(c engine.Cell) { s.playLine([]engine.Cell{c}) }

// explore plays a move of the explorer, which stays under the finger for the next.
func (s *study) explore(c engine.Cell) { s.addLine([]engine.Cell{c}) }

func (s *study) playLine(moves []engine.Cell) {
	s.addLine(moves)
	s.page.Do(ui.ShowBoard{InPlace: true})
}

// addLine goes to the line's first move, so that each step forward plays the next.
func (s *study) addLine(moves []engine.Cell) {
	line := s.at + tree.Path(board.Squares(s.size(), moves, ""))
	if !s.edit(s.tree.Add(line)) {
		return
	}
	if !line.Within(s.line) {
		s.line = s.tree.End(line)
	}
	s.setPath(line.Prefix(s.at.Len() + 1))
}

func (s *study) promote() {
	s.edit(s.tree.Promote(s.at), nil)
	s.page.Announce(s.page.Text("tree.promoted"))
}

// remove does not ask, since restore undoes it.
func (s *study) remove() {
	before, at, square := s.tree, s.at, s.tree.At(s.at).Square()
	s.edit(s.tree.Delete(at))
	s.goTo(at.Parent())
	s.beforeDeletion, s.deleted = before, at
	s.page.Say(s.page.Count("tree.deleted", before.Len()-s.tree.Len(), square))
}

func (s *study) restore() {
	s.edit(s.beforeDeletion, nil)
	s.goTo(s.deleted)
}

// draft is what the comment's dialog holds. Only Save and Cancel end it, since Back
// is soon pressed to put a phone's keyboard away.
type draft struct {
	at   tree.Path
	text string
	mark tree.Mark
}

func (s *study) openComment() {
	p, at := s.page, s.at
	if s.draft == nil || s.draft.at != at {
		s.draft = &draft{at, s.tree.At(at).Comment(), s.tree.At(at).Mark()}
	}
	d := s.draft
	end := func() {
		s.draft = nil
		p.Dismiss()
	}
	save := func() {
		edited, err := s.tree.WithComment(at, d.text)
		if err == nil && at != "" {
			edited, err = edited.WithMark(at, d.mark)
		}
		if s.edit(edited, err) {
			end()
			p.Announce(p.Text("comment.saved"))
			p.Do(ui.ShowBoard{InPlace: true})
		}
	}
	p.Open(&mode.Dialog{Title: "comment.open", Body: func() []*ui.Node {
		field := ui.TextArea(d.text, func(typed string) { d.text = typed })
		return []*ui.Node{
			ui.Line("p", "", s.place()),
			ui.If(at != "", p.MarkChoice(d.mark, func(chosen tree.Mark) { d.mark = chosen })),
			p.Labelled("comment.text", field),
			ui.Buttons(p.Button("cancel", end), p.Button("comment.save", save).Lead(true)),
		}
	}})
	p.Do(ui.Focus{ID: "comment.text"})
}

// editButtons act on the move that led to the position shown.
func (s *study) editButtons() *ui.Node {
	p := s.page
	remove := p.Button("tree.delete", s.remove).Icon("delete").Idle(s.at.Within(s.tree.Played()))
	return ui.Box("div", "tools",
		p.Button("comment.open", s.openComment).Icon("comment"),
		p.Button("tree.promote", s.promote).Icon("promote").Idle(s.at.Within(s.tree.End(""))),
		remove,
		ui.If(s.beforeDeletion.Root() != nil, p.Button("tree.restore", s.restore).Icon("undo")))
}
