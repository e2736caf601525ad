package computer

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p, position := m.page, m.game.State()
	s := p.NewScreen(m.game, m.players())
	s.Reviewable = true
	s.Captions[m.colour.Opponent()] = p.Text("level.name", p.Text("level."+strconv.Itoa(m.level)))
	s.AllowResize(func(size engine.Size) { m.setGame(mode.Start(size)) })
	if m.computersTurn() {
		s.Board.Busy, s.Board.ShowLegal, s.Board.Locked = true, false, p.Text("locked.computer")
	} else {
		s.Board.Play = m.play
	}
	if m.hint != engine.NoCell {
		s.Board.Mark(m.hint).Pointer = "hint"
	}
	s.Bar = []*ui.Node{
		m.undoButton(),
		p.Button("hint", m.askForHint).Icon("hint").Idle(board.Turn(position) != m.colour || m.hintWanted),
		p.NewGameButton(m.game, func(size engine.Size) { m.start(m.settings, size) }),
	}
	if position.Over() {
		s.Result = m.resultButtons(s)
	}
	return s
}

func (m *Mode) undoButton() *ui.Node {
	before, moved := mode.BeforeLastMoveOf(m.colour, m.game)
	if !moved {
		return m.page.UndoButton(engine.Nobody, nil)
	}
	return m.page.UndoButton(m.colour, func() { m.setGame(before) })
}

func (m *Mode) resultButtons(s *mode.Screen) []*ui.Node {
	p, position := m.page, m.game.State()
	rises := position.Winner() == m.colour && m.level < topLevel
	return []*ui.Node{
		ui.If(rises, p.Button("next-level", func() { m.start(settings{m.level + 1, m.side}, position.Size()) }).Lead(true)),
		p.ReviewButton(s).Lead(!rises),
		p.Button("play-again", func() { m.start(m.settings, position.Size()) }),
	}
}

func (m *Mode) dialog(size engine.Size) *mode.Dialog {
	p, next := m.page, m.settings
	var levels []string
	for level := range topLevel {
		levels = append(levels, strconv.Itoa(level+1))
	}
	return &mode.Dialog{Title: "computer.title", Body: func() []*ui.Node {
		level, unfinished := strconv.Itoa(next.level), mode.ProgressOf(m.game) == mode.UnderWay
		return []*ui.Node{
			ui.If(unfinished, ui.Box("div", "caution",
				p.Paragraph("", "computer.unfinished"),
				ui.If(!p.OnScreen(m), p.Button("computer.resume", m.resume)))),
			p.Select("level", levels, level, func(value string) { next.level = min(max(ui.Number(value), 1), topLevel) }).
				Add(p.Paragraph("hint", "level."+level+".text")),
			p.Select("side", []string{string(first), string(second), string(alternate)}, string(next.side), func(value string) { next.side = side(value) }),
			p.Sizes("next-size", size, func(chosen engine.Size) { size = chosen }),
			p.Confirmation("new-game.start", func() { m.start(next, size) }),
		}
	}}
}
