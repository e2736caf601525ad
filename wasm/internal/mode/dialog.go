package mode

import (
	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Dialog describes a dialog.
type Dialog struct {
	// Title is the key of its text.
	Title string
	Body  func() []*ui.Node
	// Link is the "#…" that opened it, which stays in the address meanwhile.
	Link string
	// Installable makes a page that is installed meanwhile start on Link.
	Installable bool
	// Dismissed, if not nil, is called when it closes for any reason.
	Dismissed func()
}

// Confirmation is the last row of a dialog that asks before it acts.
func (p *Page) Confirmation(key string, confirm ui.Action) *ui.Node {
	return ui.Buttons(p.Button("cancel", p.Dismiss), p.Button(key, func() {
		p.Dismiss()
		confirm()
	}).Lead(true))
}

// CloseButton is the last row of any other dialog.
func (p *Page) CloseButton(key string) *ui.Node { return ui.Buttons(p.Button(key, p.Dismiss)) }

// Sizes is the choice of a board, disabled if choose is nil.
func (p *Page) Sizes(group string, chosen engine.Size, choose func(engine.Size)) *ui.Node {
	sizes, index := [...]engine.Size{engine.Size8, engine.Size6}, 0
	if chosen == engine.Size6 {
		index = 1
	}
	var chooseIndex func(int)
	if choose != nil {
		chooseIndex = func(i int) { choose(sizes[i]) }
	}
	return p.Radios("size", group, []string{"8 × 8", "6 × 6"}, index, chooseIndex)
}

// NewGame describes the confirmation that "New game" always opens.
type NewGame struct {
	// Text and Confirm are keys.
	Text, Confirm string
	Size          engine.Size
	FixedSize     bool
	Start         func(engine.Size)
}

// Dialog returns the confirmation.
func (n NewGame) Dialog(p *Page) *Dialog {
	choose := func(size engine.Size) { n.Size = size }
	if n.FixedSize {
		choose = nil
	}
	return &Dialog{Title: "new-game.title", Body: func() []*ui.Node {
		return []*ui.Node{p.Paragraph("", n.Text), p.Sizes("next-size", n.Size, choose), p.Confirmation(n.Confirm, func() { n.Start(n.Size) })}
	}}
}
