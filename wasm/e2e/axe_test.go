//go:build !js

package e2e

import "testing"

func TestAxeFindsNothingInSameDevicePlay(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, language string) {
		p := newPlayer(t).speaking(language).open(startFileHost(t).address)
		p.audit("start")
		p.toggle("aid")
		p.play(withPass)
		p.audit("pass")
		p.on(phone).press("new-game")
		p.audit("new-game")
		p.press("new-game.start")
		p.play(wipeOut)
		p.audit("won")
		p.press("online.open")
		p.reads("problem.unreachable")
		p.audit("no-relay")
	})
}

func TestAxeFindsNothingInARoom(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, language string) {
		m := inviteIn(t, language, "-request-timeout", "10m", "-request-cooldown", "10m")
		host, guest := m.host.on(phone), m.guest.on(phone)
		host.audit("inviting")
		guest.audit("invited")
		m.join()
		m.play(withPass.first(2))
		guest.audit("room")
		guest.press("undo")
		guest.button("request.withdraw")
		guest.audit("asking")
		host.button("request.decline")
		host.audit("asked")
		host.press("request.decline", "new-game")
		host.audit("proposing")
		host.press("cancel")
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
		host.press("online.open")
		host.audit("online")
	})
}
