package view

import "strconv"

func (p *page) thinking() bool { return p.ComputersTurn() && !p.Worker.Failed }

func (p *page) computer() {
	c := &p.Computer
	next := strconv.Itoa(c.Next.Level)
	p.add(
		root("computer", shown(p.AgainstComputer())),
		root("computer-colour", optional("data-player", side(p.ownColour()))).saying(p.colour()),
		root("computer-level").saying(p.Text("level.name", p.Text("level."+strconv.Itoa(c.Settings.Level)))),
		// Never disabled, so that it keeps the focus while the computer thinks.
		root("hint", shown(p.AgainstComputer()), optional("aria-disabled", either(p.CanMove() && !c.Hint.Wanted, "", "true"))),
		root("two-players", shown(c.Active)),
		root("level", attr("value", next)),
		root("level-text").saying(p.Text("level."+next+".text")),
		root("side", attr("value", c.Next.Side)),
		root("resume-computer", shown(c.Resumable())),
		root("worker-failed", shown(p.Worker.Failed && (p.Review.Open || p.AgainstComputer()))),
	)
	p.sizes("computer-size", p.NextSize, true)
}
