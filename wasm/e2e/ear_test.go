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

func TestKeysSpeakThePosition(t *testing.T) {
	p := alone(t)
	p.tabTo(`e.matches('[role=gridcell]')`)
	p.typeText("D3")
	p.sees(withPass.first(1))
	p.listen()
	for _, c := range [][2]string{
		{"s", "Player 1: 4. Player 2: 1. Player 2 to move."},
		{"s", "Player 1: 4. Player 2: 1. Player 2 to move."}, // asked again, spoken again
		{"l", "Player 1 played d3. It flipped d4."},
		{"m", p.text("ear.aid-off")},
		{"r", "Row 3: a3 empty, b3 empty, c3 empty, d3 Player 1, e3 empty, f3 empty, g3 empty, h3 empty."},
		{"v", "Column d: d1 empty, d2 empty, d3 Player 1, d4 Player 1, d5 Player 1, d6 empty, d7 empty, d8 empty."},
		{"a1", p.text("illegal.no-flip", "a1")},
		{"d4", p.text("illegal.occupied", "d4")},
		{"a9", p.text("illegal.off-board", "a9")},
	} {
		p.typeText(c[0])
		p.heard(c[1])
	}
	p.stillSees(withPass.first(1))
	p.toggle("aid")
	p.walkTo("a1")
	p.typeText("m")
	p.heard("Player 2 can play c3, e3, c5.")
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

func TestFirstLessonIsFollowedAndLeavesTheGameAsItWas(t *testing.T) {
	p := alone(t).on(phone)
	p.play(withPass.first(2))
	p.press("lesson.start")
	p.hears("lesson.capture.task")
	for _, step := range [][3]string{
		{"capture", "f5", "lesson.next"}, {"lines", "g5", "lesson.next"}, {"corner", "a1", "lesson.next"}, {"pass", "f1", "lesson.finish"},
	} {
		p.reads("lesson." + step[0] + ".task")
		p.expect(inView("[role=grid], #panel"))
		p.clickSquare("a8")
		p.reads("illegal.no-flip", "a8")
		p.clickSquare(step[1])
		p.hears("lesson." + step[0] + ".done")
		p.press(step[2])
	}
	p.sees(withPass.first(2))
}
