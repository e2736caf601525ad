//go:build !js

package e2e

import (
	"testing"

	"reversi/engine"
)

func TestAxeFindsNothingOnOneDevice(t *testing.T) {
	t.Parallel()
	inEachLook(t, func(t *testing.T, l look) {
		p := l.visit(t, startFileHost(t).address, "")
		p.audit("start")
		if l.screen.touch {
			p.press("menu")
			p.audit("menu")
			p.press("menu")
		}
		p.clickSquare("a1")
		p.audit("illegal")
		p.toggle("aid")
		p.play(withPass)
		p.audit("pass")
		p.goToMove(2)
		p.audit("looking-back")
		p.press("back-to-game")
		p.press("new-game")
		p.audit("new-game")
		p.press("new-game.start")
		p.play(wipeOut)
		p.audit("won")
		p.press("online.open")
		p.reads("problem.unreachable")
		p.audit("no-relay")
		p.press("cancel", "help.open")
		p.audit("help")
		p.press("close", "lesson.start")
		p.button("lesson.stop")
		p.audit("lesson")
	})
}

func TestAxeFindsNothingWithTheComputerAndTheCoach(t *testing.T) {
	t.Parallel()
	inEachLook(t, func(t *testing.T, l look) {
		host := startFileHost(t)
		mend := host.intercept("weights8.*", hangUp)
		p := l.visit(t, host.address, "")
		p.press("computer.open")
		p.audit("computer")
		p.press("new-game.start", "hint")
		p.reads("worker.failed")
		p.audit("computer-failed")
		mend()
		p.press("retry")
		p.expect(marked("data-pointer=hint") + ` != ''`)
		p.audit("hint")

		p.paste(wipeOut.moves + "\nf5d6a1\n" + withPass.moves)
		p.reads("import.count.many", 2)
		p.expect(listIsCurrent)
		p.audit("import")
		p.clickOn(".game-table tbody button")
		p.goToMove(p.firstMistake(engine.White))
		p.audit("review")
		p.press("export.open")
		p.audit("export")
		p.press("close")
		p.clickOn(".summaries .card:last-child button")
		p.press("hint")
		p.audit("drill")
	})
}

func TestAxeFindsNothingInARoom(t *testing.T) {
	t.Parallel()
	inEachLook(t, func(t *testing.T, l look) {
		m := inviteIn(t, l, "-request-timeout", "10m", "-request-cooldown", "10m")
		host, guest := m.host, m.guest
		host.audit("inviting")
		host.press("qr.open")
		host.find("image", host.text("qr.image"))
		host.audit("qr")
		guest.audit("invited")
		m.join()
		m.play(withPass.first(3))
		guest.audit("room")
		guest.press("take-back")
		guest.button("request.withdraw")
		guest.audit("asking")
		host.button("request.decline")
		host.audit("asked")
		host.press("request.decline", "handover")
		link := host.field("handover.link").Value
		host.audit("handover")
		host.press("close")
		m.guestLine.set(cut)
		guest.reads("link.lost")
		guest.audit("connection-lost")
		host.reads("room.opponent-away")
		host.audit("opponent-away")
		host.press("room.leave")
		host.audit("leaving")
		host.press("leave.confirm")
		m.guestLine.set(flowing)
		guest.reads("end.opponent-left")
		guest.audit("room-closed")
		host.run(`location.hash = new URL('` + link + `').hash`)
		host.button("online.take-over")
		host.audit("take-over")
	})
}
