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
func (m *Mode) edit(edited tree.Tree, err error) bool {
	if err != nil {
		m.page.Say(m.page.Text("tree.too-large", strconv.Itoa(tree.MaxMoves), strconv.Itoa(tree.MaxCommentBytes>>10)))
		return false
	}
	if edited != m.tree {
		m.tree, m.beforeDeletion = edited, tree.Tree{}
	}
	return true
}

func (m *Mode) play(c engine.Cell) { m.playLine([]engine.Cell{c}) }

// explore plays a move of the explorer, which stays under the finger for the next.
func (m *Mode) explore(c engine.Cell) { m.addLine([]engine.Cell{c}) }

func (m *Mode) playLine(moves []engine.Cell) {
	m.addLine(moves)
	m.page.Do(ui.ShowBoard{InPlace: true})
}

// addLine goes to the line's first move, so that each step forward plays the next.
func (m *Mode) addLine(moves []engine.Cell) {
	line := m.at + tree.Path(board.Squares(m.size(), moves, ""))
	if !m.edit(m.tree.Add(line)) {
		return
	}
	if !line.Within(m.line) {
		m.line = m.tree.End(line)
	}
	m.setPath(line.Prefix(m.at.Len() + 1))
}

func (m *Mode) promote() {
	m.edit(m.tree.Promote(m.at), nil)
	m.page.Announce(m.page.Text("tree.promoted"))
}

// remove does not ask, since restore undoes it.
func (m *Mode) remove() {
	before, at, square := m.tree, m.at, m.tree.At(m.at).Square()
	m.edit(m.tree.Delete(at))
	m.goTo(at.Parent())
	m.beforeDeletion, m.deleted = before, at
	m.page.Say(m.page.Count("tree.deleted", before.Len()-m.tree.Len(), square))
}

func (m *Mode) restore() {
	m.edit(m.beforeDeletion, nil)
	m.goTo(m.deleted)
}

func (m *Mode) openComment() {
	p, s, at := m.page, m.study, m.at
	text := s.tree.At(at).Comment()
	save := func() {
		if m.edit(s.tree.WithComment(at, text)) {
			p.Dismiss()
			p.Announce(p.Text("comment.saved"))
			p.Do(ui.ShowBoard{InPlace: true})
		}
	}
	p.Open(&mode.Dialog{Title: "comment.open", Body: func() []*ui.Node {
		field := ui.TextArea(text, func(typed string) { text = typed })
		return []*ui.Node{
			ui.Line("p", "", m.place()), p.Labelled("comment.text", field),
			ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("comment.save", save).Lead(true)),
		}
	}})
	p.Do(ui.Focus{ID: "comment.text"})
}

// editButtons act on the move that led to the position shown.
func (m *Mode) editButtons() *ui.Node {
	p := m.page
	remove := p.Button("tree.delete", m.remove).Icon("delete").Idle(m.at.Within(m.tree.Played()))
	return ui.Box("div", "tools",
		p.Button("comment.open", m.openComment).Icon("comment"),
		p.Button("tree.promote", m.promote).Icon("promote").Idle(m.at.Within(m.tree.End(""))),
		remove,
		ui.If(m.beforeDeletion.Root() != nil, p.Button("tree.restore", m.restore).Icon("undo")))
}
