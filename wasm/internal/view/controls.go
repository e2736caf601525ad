package view

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
)

func (p *page) controls() {
	wait := ""
	if left := p.Room.Wait(p.Now); left > 0 {
		wait = p.Text("seconds", strconv.Itoa(seconds(left)))
	}
	p.add(
		root("undo", enabled(p.CanUndo()), optional("data-player", p.mover())),
		root("undo-wait").saying(wait),
		root("new-game", enabled(p.CanRestart()), flag("data-urged", p.position.Over())),
		root("new-game-wait").saying(wait),
		root("modes", shown(!p.Room.Entered)),
		root("play-online", enabled(true)),
		root("aid", checked(p.ShowsLegalMoves()), enabled(p.CanSetAid())),
		root("options-hint").saying(p.optionsHint()),
		root("new-game-text").saying(p.newGameText()),
		root("start").saying(p.Text(either(p.Room.Entered, "new-game.propose", "new-game.start"))),
	)
	p.sizes("size", p.position.Size(), p.CanResize())
	p.sizes("next-size", p.NextSize, p.CanChooseNextSize())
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
	case p.game.Len() > 0 && !p.position.Over():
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
