//go:build !js

package e2e

import (
	"strings"
	"testing"
)

func TestPlayerWhoClosedTheTabIsLetBackIn(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		m := startMatch(t)
		m.play(wipeOut.first(3))
		m.guestLine.set(cut)
		m.host.reads("room.opponent-away")

		old := m.guest
		m.guest = b.player(t).on(shortPhone).open(m.relay.address + "#room=" + m.code)
		m.sides[1] = m.guest
		m.guest.button("seat.ask")
		m.guest.audit("ask-for-the-seat")
		m.guest.press("seat.ask")
		m.host.on(shortPhone).hears("seat.request")
		m.host.hasInSight("#board, .request")
		m.host.audit("let-them-in")
		m.host.press("seat.admit")
		m.sees(wipeOut.first(3))
		m.playFrom(3, wipeOut.first(5))
		m.guestLine.set(flowing)
		old.reads("end.moved")
	})
}

func TestOwnInvitationInAnotherTabWarnsAndCanStillBeJoined(t *testing.T) {
	t.Parallel()
	host := visit(t, startRelay(t).address)
	second := host.duplicate()
	link := host.createRoom()
	// Each way of finding the first tab must do alone.
	second.run(`void (BroadcastChannel.prototype.postMessage = () => {})`)
	second.navigate(link)
	second.reads("online.own-room")
	second.before(`delete Navigator.prototype.locks`).reload()
	second.reads("online.own-room")
	second.press("online.join")
	second.reads("turn.opponent")
}

func TestWhatWasPromisedOfflineHoldsAfterAReload(t *testing.T) {
	t.Parallel()
	files := startFileHost(t)
	relay := startRelay(t, "-origin", files.server.URL)
	way := startLine(t, relay)
	files.useRelay(way.address)
	host := visit(t, files.address)
	_, code, _ := strings.Cut(host.createRoom(), "#")
	guest := visit(t, relay.address+"#"+code)
	m := &match{host: host, guest: guest}
	m.join()

	way.set(cut)
	host.clickSquare(wipeOut.square(0))
	host.reload()
	host.readsThatMoveWaits(wipeOut.square(0))
	way.set(flowing)
	guest.sees(wipeOut.first(1))

	way.set(cut)
	host.press("room.leave", "leave.confirm")
	host.reload()
	host.reads("leave.waits")
	way.set(flowing)
	guest.reads("end.opponent-left")
	guest.reload()
	guest.reads("end.opponent-left")
	guest.sees(wipeOut.first(1))
	host.forgiveErrors() // the browser logs each refused socket
}

func TestReleasedPagePlaysACasualRoomWithThisOne(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		files := startFileHost(t)
		files.deploy(releasedBundle(t))
		relay := startRelay(t, "-origin", files.server.URL)
		files.useRelay(relay.address)
		host := visit(t, relay.address)
		_, code, _ := strings.Cut(host.createRoom(), "#")
		old := b.player(t).open(files.address + "#" + code)
		m := &match{host: host, guest: old, sides: [2]*player{host, old}}
		m.join()
		m.play(wipeOut.first(3))
		host.press("undo")
		old.press("request.accept")
		m.playFrom(2, wipeOut)
		host.hears("won.you", "", 13, 0)
	})
}
