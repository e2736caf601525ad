package view

import "strconv"

func (p *page) thinking() bool { return p.ComputersTurn() && !p.Worker.Failed }

func (p *page) computer() {
	c := &p.Computer
	p.add(
		// Never disabled, so that it keeps the focus while the computer thinks.
		root("hint", shown(p.AgainstComputer()), unavailable(!p.CanMove() || c.Hint.Wanted)),
		root("two-players", shown(c.Active)),
		root("worker-failed", shown(p.Worker.Failed && (p.Review.Open || p.AgainstComputer()))),
	)
	if p.panel("computer", p.AgainstComputer()) {
		p.add(
			root("computer-colour", attr("data-player", side(c.Colour))).saying(p.colour()),
			root("computer-level").saying(p.Text("level.name", p.Text("level."+strconv.Itoa(c.Settings.Level)))),
		)
	}
}

func (p *page) computerDialog() {
	c := &p.Computer
	level := strconv.Itoa(c.Next.Level)
	p.add(
		root("level", attr("value", level)),
		root("level-text").saying(p.Text("level."+level+".text")),
		root("side", attr("value", c.Next.Side)),
		root("resume-computer", shown(c.Resumable())),
	)
	p.sizes("computer-size", p.NextSize, true)
}
