package view

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/app"
)

func (p *page) controls() {
	wait := ""
	if left := p.Room.Wait(p.Now); left > 0 {
		wait = p.Text("seconds", strconv.Itoa(seconds(left)))
	}
	p.add(
		root("game-buttons", shown(!p.Lesson.Open && !p.Review.Drill.Active)),
		root("undo", shown(!p.Review.Open), enabled(p.CanUndo()), optional("data-player", side(p.undoColour()))),
		root("undo-wait").saying(wait),
		root("new-game", enabled(p.CanRestart()), flag("data-urged", p.position.Over() && !p.Review.Open)),
		root("new-game-wait").saying(wait),
		root("modes", shown(!p.Room.Entered)),
		root("start-lesson", shown(!p.Room.Entered && !p.Lesson.Open)),
		root("aid", checked(p.ShowsLegalMoves()), enabled(p.CanSetAid())),
		root("options-hint").saying(p.optionsHint()),
	)
	p.sizes("size", p.position.Size(), p.CanResize())
}

func (p *page) newGameDialog() {
	p.add(
		root("new-game-text").saying(p.newGameText()),
		root("start").saying(p.Text(either(p.Room.Entered, "new-game.propose", "new-game.start"))),
	)
	p.sizes("next-size", p.NextSize, p.CanChooseNextSize())
}

// undoColour is that of the earliest disc that an undo removes.
func (p *page) undoColour() engine.Player {
	if p.AgainstComputer() && p.CanUndo() {
		return p.Computer.Colour
	}
	return app.Mover(p.position)
}

func (p *page) sizes(group string, chosen engine.Size, free bool) {
	p.add(
		root(group+"-8", checked(chosen == engine.Size8), enabled(free)),
		root(group+"-6", checked(chosen == engine.Size6), enabled(free)),
	)
}

func (p *page) optionsHint() string {
	switch {
	case p.Room.Playing() && !p.Room.Hosting():
		return p.Text("options.host-only")
	case p.CanRestart() && !p.CanResize():
		return p.Text("options.size-locked")
	default:
		return ""
	}
}

func (p *page) newGameText() string {
	switch {
	case p.Room.Entered:
		return p.Text(either(p.Room.Hosting(), "new-game.host", "new-game.guest"))
	case p.Playing().Len() > 0 && !p.Playing().State().Over():
		return p.Text("new-game.unfinished")
	default:
		return p.Text("new-game.choose")
	}
}

func seconds(d protocol.Duration) int { return int((d + protocol.Second - 1) / protocol.Second) }

// clock writes a countdown such as 4:05.
func clock(d protocol.Duration) string {
	s := seconds(d)
	return strconv.Itoa(s/60) + ":" + strconv.Itoa(s%60/10) + strconv.Itoa(s%10)
}
