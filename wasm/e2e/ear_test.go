//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

func TestRoomGameByKeyboardAloneIsAnnouncedInOrder(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	host := visit(t, relay.address)
	host.pressByKeyboard("online.open")
	host.pressByKeyboard("online.create")
	guest := newPlayer(t).speaking("fr").open(host.field("invitation.link").Value)
	host.listen()
	guest.button("online.join", focused)
	guest.keys(input.Enter)
	host.heard(host.text("turn.you"), host.text("room.opponent-joined"), host.text("you-are.0"))
	guest.hears("you-are.1")
	guest.listen()

	sides := [2]*player{host, guest}
	for i := range wipeOut.length() {
		mover, other, square := sides[i%2], sides[1-i%2], wipeOut.square(i)
		mover.expect(focusIsUsable)
		mover.tabTo(`e.matches('[role=gridcell]')`)
		mover.typeText(square)
		toMover, toOther := mover.text("turn.opponent"), other.text("turn.you")
		if i == wipeOut.length()-1 {
			toMover, toOther = mover.text("won.you", "", 13, 0), other.text("won.opponent", "", 13, 0)
		}
		other.heard(other.text("played.opponent", "", square), toOther)
		mover.heard(mover.text("played.you", "", square), toMover)
	}

	guest.pressByKeyboard("new-game")
	guest.pressByKeyboard("new-game.propose")
	guest.heard(guest.text("request.new.mine", 8))
	host.heard(host.text("request.new.theirs", 8))
	host.pressByKeyboard("request.accept")
	guest.heard(guest.text("turn.you"), guest.text("request.accepted.mine"), guest.text("you-are.0"))
	host.heard(host.text("turn.opponent"), host.text("request.accepted.theirs"), host.text("you-are.1"))
	guest.expect(focusIsUsable)
	host.expect(focusIsUsable)
}

func TestQuestionMarkOpensTheHelpAndEscapeReturnsToTheBoard(t *testing.T) {
	p := alone(t)
	p.walkTo("b2")
	p.typeText("?")
	p.reads("help.title")
	p.typeText("d3")
	p.keys(input.Escape)
	p.stillSees(start8)
	assert.Equal(t, "b2", p.focusedSquare())
}
