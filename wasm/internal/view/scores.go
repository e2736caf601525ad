package view

import (
	"strconv"

	"reversi/engine"
)

func (p *page) scores() {
	for i, discs := range p.position.Scores() {
		player := engine.Player(i)
		id, role := side(player), p.role(player)
		standing := ""
		switch {
		case player == p.position.Winner():
			standing = p.Text("standing.winner")
		case p.position.Over() && p.position.Winner() == engine.Nobody:
			standing = p.Text("standing.draw")
		case player == p.turn() && !p.Room.Inviting():
			standing = p.Text(either(p.thinking(), "standing.thinking", "standing.turn"))
		}
		name := p.Text("card."+role, p.name(player))
		if given := p.Review.About.Names[i]; given != "" {
			name = given
		}
		p.add(
			root("player-"+id, flag("data-active", standing != ""), flag("data-thinking", p.thinking() && player == p.turn())),
			root("name-"+id).saying(name),
			root("standing-"+id).saying(standing),
			root("score-"+id).saying(strconv.Itoa(discs)),
		)
	}
}
