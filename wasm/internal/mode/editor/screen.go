package editor

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p, position, problem, names := m.page, m.state(), m.problem(), m.contents()
	s := p.NewScreen(engine.GameFrom(position), news.Players{})
	s.Link, s.Moves, s.Halted, s.Options.SetSize = link, &mode.MoveList{}, problem != "", m.restart
	s.Board.Edit, s.Board.ShowLegal = m.press, p.Aid && problem == ""
	s.Bookmark, s.Layout, s.Assignable = m.bookmark(), "task", problem == ""
	s.Words = news.Words{Outlook: problem, Quiet: true}

	brushes := p.Radios("editor.brush", "brush", []string{names[1], names[2], p.Text("editor.erase")}, (int(m.brush)+3)%3, func(i int) {
		m.brush = [...]engine.Player{engine.Black, engine.White, engine.Nobody}[i]
	})
	turns := p.Radios("editor.turn", "turn", []string{p.Text("editor.moves", names[1]), p.Text("editor.moves", names[2])}, int(m.player), func(i int) {
		next := m.diagram
		next.player = engine.Player(i)
		m.set(next)
	})
	s.Panel = []*ui.Node{ui.Box("div", "editor", ui.Box("div", "brushes", brushes), turns, ui.Line("p", "caution", problem))}

	field := ui.Input(m.text, func(text string) { m.text = text }).Set("class", "code").Set("autocapitalize", "off")
	field.Press = func() { m.read(m.text) }
	s.Details = []*ui.Node{
		ui.Buttons(p.Button("editor.clear", m.clear), p.Button("editor.start", func() { m.restart(m.size) })),
		p.Labelled("editor.text", field, p.Button("editor.read", field.Press)),
		ui.If(m.reading != "", p.Paragraph("", "import.reading")), ui.Line("p", "caution", m.refusal),
		p.Paragraph("hint", "editor.help"),
	}
	s.Bar = []*ui.Node{
		p.Button("cancel", m.cancel).Icon("close"),
		p.Button("editor.undo", m.undo).Icon("undo").Idle(len(m.earlier) == 0),
		p.Button("play-from.open", m.ifPlayable(func() { p.PlayFromHere(position) })).Icon("play"),
		p.Button("analysis.open", m.ifPlayable(func() { p.Send(mode.AnalysisWanted{Tree: tree.New(s.Game)}) })).Icon("analysis").Lead(true),
	}
	return s
}

// contents names what a cell can hold, by its Player + 1.
func (m *Mode) contents() [3]string {
	voice := m.page.Voice(news.Players{})
	return [...]string{m.page.Text("cell.empty"), voice.Colour(engine.Black), voice.Colour(engine.White)}
}

// problem says why the diagram cannot be played, if it cannot.
func (m *Mode) problem() string {
	p, position, names := m.page, m.state(), m.contents()
	switch scores := position.Scores(); {
	case scores[0] == 0 || scores[1] == 0:
		return p.Text("editor.one-side")
	case position.Empties() == 0:
		return p.Text("editor.full")
	case position.Over():
		return p.Text("editor.no-move")
	case position.Player() != m.player:
		return p.Text("editor.must-pass", names[m.player+1], names[m.player.Opponent()+1])
	default:
		return ""
	}
}

func (m *Mode) ifPlayable(action ui.Action) ui.Action {
	return func() {
		if problem := m.problem(); problem != "" {
			m.page.Announce(problem)
			m.page.Do(ui.ShowBoard{InPlace: true})
			return
		}
		action()
	}
}
