package computer

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/play"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p, g := m.page, m.game
	s := g.Screen(m.resize)
	s.Captions[m.colour().Opponent()] = p.Text("level.name", p.Text("level."+strconv.Itoa(g.Level)))
	if m.coach.warning != nil {
		m.describeWarning(s)
		return s
	}
	switch {
	case g.Turn() == engine.Nobody:
		s.Result = m.resultButtons(s)
	case m.computersTurn() || m.coach.waiting:
		s.Board.Busy, s.Board.ShowLegal, s.Board.Locked = true, false, p.Text("locked.computer")
	case !g.Drawing:
		s.Board.Play = m.play
	}
	if m.hint != engine.NoCell {
		s.Board.Mark(m.hint).Pointer = "hint"
	}
	s.Bar = []*ui.Node{
		m.undoButton(),
		p.Button("hint", m.askForHint).Icon("hint").Idle(s.Board.Play == nil || m.hintWanted),
		g.NewGameButton(m.again),
	}
	return s
}

func (m *Mode) again(setup play.Setup) { m.start(m.settings, setup) }

// resize is no new game, so the sides stay.
func (m *Mode) resize(setup play.Setup) {
	g := m.game
	players, level := g.Players, g.Level
	g.Begin(setup)
	g.Players, g.Level = players, level
	m.changed()
}

func (m *Mode) undoButton() *ui.Node {
	before, moved := mode.BeforeLastMoveOf(m.colour(), m.game.Moves)
	if !moved || !m.game.CanGoBackTo(before) {
		return m.page.UndoButton(engine.Nobody, nil)
	}
	return m.page.UndoButton(m.colour(), func() { m.goBackTo(before) })
}

func (m *Mode) resultButtons(s *mode.Screen) []*ui.Node {
	p, setup := m.page, m.game.Setup
	rises := s.Ended().Winner == m.colour() && m.level < topLevel
	return []*ui.Node{
		ui.If(rises, p.Button("next-level", func() { m.start(settings{m.level + 1, m.side, m.coached}, setup) }).Lead(true)),
		p.ReviewButton(s).Lead(!rises),
		p.Button("play-again", func() { m.again(setup) }),
	}
}

func (m *Mode) dialog(setup play.Setup) *mode.Dialog {
	p, next := m.page, m.settings
	if setup.Start == play.Given {
		next.side = first // whoever sets up a position means to play it
	}
	return &mode.Dialog{Title: "computer.title", Body: func() []*ui.Node {
		level := strconv.Itoa(next.level)
		var levels []ui.Option
		for i := range topLevel {
			number := strconv.Itoa(i + 1)
			levels = append(levels, ui.Option{Value: number, Label: number, Name: p.Text("level." + number)})
		}
		return []*ui.Node{
			ui.If(m.game.Progress() == mode.UnderWay, ui.Box("div", "caution",
				p.Paragraph("", ui.Either(m.game.WouldBeKept(), "new-game.kept", "computer.unfinished")),
				ui.If(!p.OnScreen(m), p.Button("computer.resume", m.resume)))),
			p.ChoiceOf("level", levels, level, func(value string) { next.level = validLevel(ui.Number(value)) }).
				Add(ui.Box("p", "hint", ui.Line("strong", "", p.Text("level."+level)+" "), ui.Line("span", "", p.Text("level."+level+".text")))),
			p.Choice("side", []string{string(first), string(second), string(alternate)}, string(next.side), func(value string) { next.side = side(value) }),
			setup.Form(p),
			p.Checkbox("coach.next", next.coached, func(on bool) { next.coached = on }),
			p.Confirmation("new-game.start", func() { m.start(next, setup) }),
		}
	}}
}
