//go:build !js

package e2e

import (
	"strings"
	"testing"
)

func TestAKeptSeatOutlastsTheBrowserWithRememberingOffUntilItIsForgotten(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		relay, d := startRelay(t), b.device(t)
		p := d.tab().open(relay.address)
		p.play(withPass.first(3))
		p.press("online.open")
		p.pick("room.pace", "3d")
		p.checkbox("seat.keep", checked)
		p.audit("keep this seat")
		p.press("online.create")
		friend := visit(t, p.field("invitation.link").Value)
		friend.press("online.join")
		p.play(wipeOut.first(1))
		friend.sees(wipeOut.first(1))
		d.tab().open(relay.address).button("slow.return") // so the seat has reached the database

		d.restart()
		friend.clickSquare(wipeOut.square(1))
		p = d.tab().open(relay.address)
		p.button("slow.return")
		p.stillSees(start8) // the seat alone was kept
		p.press("slow.return")
		p.checkbox("remember", unchecked)
		(&match{host: p, guest: friend, sides: [2]*player{p, friend}}).playFrom(2, wipeOut.first(3))

		p.press("seat.forget")
		p.reads("forget.text")
		p.audit("forgetting a seat")
		p.press("forget.confirm")
		p.hears("forget.done")
		p.storesNothing()
	})
}

func TestAMoveMadeOfflineIsSentByAnotherTabWhateverItShows(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		files, d := startFileHost(t), b.device(t)
		relay := startRelay(t, "-origin", files.server.URL)
		way := startLine(t, relay)
		files.useRelay(way.address)
		p := d.tab().open(files.address)
		friend := visit(t, strings.Replace(p.createSlowRoom("Zoé"), files.address, relay.address, 1))
		friend.fill("room.name", "Bo")
		(&match{host: p, guest: friend}).join()

		move := wipeOut.square(0)
		way.set(cut)
		p.reads("link.lost")
		p.clickSquare(move)
		p.readsThatMoveWaits(move)
		d.close(p)

		p = d.tab().open(files.address + "#analysis=" + withPass.moves)
		p.readsThatMoveWaits(move)
		p.reads("games.room-with", "Bo")
		p.audit("a move that waits")
		friend.stillSees(start8)
		way.set(flowing)
		friend.sees(wipeOut.first(1))
		p.hears("link.move-arrived", move)
		p.stillSees(withPass)
	})
}

func TestOwnInvitationInASecondTabLeadsBackToTheSeat(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		relay, d := startRelay(t), b.device(t)
		// Only its tab has the seat of a casual room, so the second must ask the first.
		first := d.tab().open(relay.address)
		invitation := first.createRoom()
		second := d.tab().open(invitation)
		second.reads("online.own-room")
		second.audit("own room")
		second.press("seat.return")
		first.reads("end.replaced")
		friend := visit(t, invitation)
		m := &match{host: second, guest: friend, sides: [2]*player{second, friend}}
		m.join()
		m.play(wipeOut.first(2))
		d.close(second)

		// A kept seat needs no other tab.
		first.press("room.exit")
		invitation = first.createSlowRoom("Zoé")
		first.play(wipeOut.first(1))
		third := d.tab().open(relay.address)
		third.button("slow.return") // so the seat has reached the database
		d.close(first)
		third.navigate("about:blank")
		third.open(invitation)
		third.reads("online.own-room")
		third.press("seat.return")
		third.sees(wipeOut.first(1))
	})
}
