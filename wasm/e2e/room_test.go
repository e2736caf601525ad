//go:build !js

package e2e

import (
	"testing"
)

func TestTwoBrowsersPlayAGameAndTwoRematches(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	m := meet(visit(t, relay.address), newPlayer(t).on(phone).speaking("fr"))
	m.host.playsSide(0)
	m.guest.playsSide(1)
	m.play(wipeOut)
	m.host.hears("won.you", "", 13, 0)
	m.guest.hears("won.opponent", "", 13, 0)

	m.host.press("new-game")
	m.host.chooseSize(6)
	m.host.press("new-game.propose")
	m.guest.reads("request.new.theirs", 6)
	m.guest.press("request.accept")
	m.swapSides()
	m.sees(start6)
	m.play(perfectOn6)
	m.host.hears("won.you", "", 20, 16) // this time with the second colour
	m.guest.hears("won.opponent", "", 20, 16)

	m.rematch(m.guest, m.host)
	m.sees(start6)
	m.host.reads("turn.you")
	m.play(perfectOn6.first(2))
}

func TestOnlyTheHostSetsSizeAndAid(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.host.chooseSize(6)
	m.sees(start6)
	m.guest.size(6, checked, disabled)
	m.guest.checkbox("aid", unchecked, disabled)
	m.play(perfectOn6.first(1))
	m.host.toggle("aid")
	m.guest.checkbox("aid", checked, disabled)
	m.guest.seesLegal("b2", "d2", "b4")

	m.guest.press("new-game")
	m.guest.size(8, disabled)
	m.guest.press("cancel")
	m.rematch(m.guest, m.host)
	m.sees(start6)
	m.guest.checkbox("aid", checked, disabled) // the first colour brings no rights
	m.host.toggle("aid")
	m.guest.seesLegal()
}

func TestLeavingAsksThenReturnsEachToTheirOwnGame(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	host, guest := visit(t, relay.address), visit(t, relay.address)
	host.play(withPass.first(3))
	guest.chooseSize(6)
	guest.play(perfectOn6.first(2))
	m := meet(host, guest)
	m.play(wipeOut.first(2))
	guest.press("room.leave", "cancel")
	m.playFrom(2, wipeOut.first(4))

	guest.press("room.leave", "leave.confirm")
	guest.sees(perfectOn6.first(2))
	host.reads("end.opponent-left")
	host.hears("end.opponent-left")
	host.clickSquare(wipeOut.square(4))
	host.stillSees(wipeOut.first(4))
	host.press("room.exit")
	host.sees(withPass.first(3))
	for _, p := range m.sides {
		p.expect(`sessionStorage.length == 0`)
		p.reload()
		p.play(withPass.first(2))
	}
}
