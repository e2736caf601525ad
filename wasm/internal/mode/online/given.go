package online

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// givenSeat leads to the game that an event or the queue has made for the player.
type givenSeat struct {
	mode *Mode
	// waiting has a Code while another game keeps the player from it.
	waiting mode.SeatGiven
}

func seatOf(given mode.SeatGiven) keep.SeatID { return keep.NewSeatID(given.Code, given.Key) }

// take opens the seat, unless that would walk out of a game that is being played.
func (g *givenSeat) take(given mode.SeatGiven) {
	if !g.isHeldUp(given) {
		g.open(given)
		return
	}
	p := g.mode.page
	g.waiting = given
	p.Announce(p.Text("pairing.ready"))
	p.Play(ui.CallSound)
}

func (g *givenSeat) isHeldUp(given mode.SeatGiven) bool {
	m := g.mode
	return m.binding() && m.table.live() && m.openSeatID() != seatOf(given)
}

func (g *givenSeat) open(given mode.SeatGiven) {
	m, seat := g.mode, seatOf(given)
	g.waiting = mode.SeatGiven{}
	m.page.Keep.AddSeat(seat, given.Hold, true)
	if seat != m.openSeatID() {
		m.waitingLink = ""
		m.exit()
		if !given.ByPress {
			m.page.Play(ui.CallSound)
		}
	}
	m.openSeat(seat)
}

// card stays until the player has gone to the game, or has put it off.
func (g *givenSeat) card() *ui.Node {
	p, given := g.mode.page, g.waiting
	if given.Code == "" {
		return nil
	}
	open := func() { g.open(given) }
	goThere := func() {
		if g.isHeldUp(given) {
			g.mode.table.leaving.confirmLeaveThen(open)
		} else {
			open()
		}
	}
	return ui.Box("div", "card request", p.Paragraph("", "pairing.ready"), ui.Buttons(
		p.Button("pairing.go", goThere).Lead(true),
		p.Button("pairing.later", func() { g.waiting = mode.SeatGiven{} }))).Keyed("given")
}
