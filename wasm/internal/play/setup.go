package play

import (
	"reversi/engine"
	"reversi/engine/clock"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// Start is where a game begins. It is also the value of its option.
type Start string

// The starts.
const (
	Usual    Start = "usual"
	Balanced Start = "balanced"
	// Given is [Setup.Position].
	Given Start = "position"
)

// Setup is what a player chooses for a game, and what carries over to the next.
type Setup struct {
	Size     engine.Size
	Control  clock.Control
	Start    Start
	Position engine.State
}

// From returns the same choices for a game from a position.
func (s Setup) From(position engine.State) Setup {
	s.Size, s.Start, s.Position = position.Size(), Given, position
	return s
}

func (s *Setup) game() engine.Game {
	if s.Start == Given {
		return engine.GameFrom(s.Position)
	}
	return mode.Start(s.Size)
}

var controls = []string{"casual", "1+0", "3+2", "5+0", "10+5", "25+0"}

// Form lets a dialog change the choices.
func (s *Setup) Form(p *mode.Page) *ui.Node {
	starts := []string{string(Usual), string(Balanced), string(Given)}
	if !s.Position.Size().Valid() {
		starts = starts[:2]
	}
	var clocks []ui.Option
	for _, control := range controls {
		clocks = append(clocks, mode.PaceOption(control, p.Text("clock."+control)))
	}
	return ui.Box("div", "setup",
		p.ChoiceOf("clock", clocks, s.Control.String(), func(value string) { s.Control, _ = clock.ParseControl(value) }),
		p.Sizes("next-size", s.Size, func(size engine.Size) {
			if s.Size = size; s.Start == Given && size != s.Position.Size() {
				s.Start = Usual
			}
		}),
		p.Choice("opening", starts, string(s.Start), func(value string) {
			if s.Start = Start(value); s.Start == Given {
				s.Size = s.Position.Size()
			}
		}))
}

// Confirm asks before it starts a game in place of this one.
func (g *Game) Confirm(next Setup, start func(Setup)) {
	p := g.page
	p.Open(&mode.Dialog{Title: "new-game.title", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", ui.Either(g.Progress() == mode.UnderWay, ui.Either(g.WouldBeKept(), "new-game.kept", "new-game.unfinished"), "new-game.choose")),
			next.Form(p),
			p.Confirmation("new-game.start", func() { start(next) }),
		}
	}})
}

// NewGameButton always asks.
func (g *Game) NewGameButton(start func(Setup)) *ui.Node {
	return g.page.Button("new-game", func() { g.Confirm(g.Setup, start) }).Icon("new")
}
