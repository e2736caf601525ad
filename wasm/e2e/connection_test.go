//go:build !js

package e2e

import (
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"

	"reversi/relay/protocol"
)

func TestReloadReturnsToTheSameSeatAndGame(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.rematch(m.host, m.guest)
	m.play(withPass.first(3))
	m.host.reload()
	m.guest.reload()
	m.sees(withPass.first(3))
	m.host.playsSide(1)
	m.playFrom(3, withPass.first(5))
}

func TestCutConnectionComesBackAndTheWarningOutlastsTheStaleBoard(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.guestLine.set(cut)
	m.guest.reads("link.lost")
	m.host.reads("room.opponent-away")
	m.host.countdown(".warning .hint")
	m.host.play(withPass.first(1)) // the one who stayed may still move

	m.guestLine.set(repliesStalled)
	m.host.hears("room.opponent-back")
	m.guest.stillSees(start8)
	m.guest.reads("link.lost")
	m.guestLine.set(flowing)
	m.guest.noLongerReads("link.lost")
	m.guest.stillSees(withPass.first(1))
	m.playFrom(1, withPass.first(3))
}

func TestRoomComesBackWhileTheConfigurationHangs(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	relay := startRelay(t, "-origin", host.server.URL)
	connection := startLine(t, relay)
	host.useRelay(connection.address)
	m := meet(visit(t, host.address), newPlayer(t))
	host.stall("config.json", 0)
	connection.set(cut)
	m.reads("link.lost")
	connection.set(flowing)
	m.host.noLongerReads("link.lost")
	m.play(withPass.first(2))
}

func TestMoveWhoseConfirmationIsLostIsNotPlayedTwice(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(withPass.first(7))
	m.guestLine.set(repliesStalled)
	m.guest.clickSquare("c1") // after which the guest is to move again
	m.host.sees(withPass)
	m.guestLine.set(cut, flowing)
	m.guest.hears("link.move-arrived", "c1")
	m.sees(withPass)
	m.playFrom(8, withPass.then("e3"))
}

func TestSilentlyDroppedTrafficIsNoticedByBoth(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(withPass.first(1))
	m.guestLine.set(stalled)
	m.guest.clickSquare("c3")
	m.guest.readsThatMoveWaits("c3")
	m.host.reads("room.opponent-away")
	m.host.stillSees(withPass.first(1))
	m.guestLine.set(cut, flowing)
	m.sees(withPass.first(2))
	m.playFrom(2, withPass.first(4))
}

func TestPageThatWakesUpChecksItsConnectionAtOnce(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	pings := func() (n int) {
		for _, sent := range m.guest.traffic() {
			if sent == string(protocol.Ping) {
				n++
			}
		}
		return n
	}
	for _, waking := range []string{
		`document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))`,
		`dispatchEvent(new Event('online'))`,
	} {
		before := pings()
		m.guest.run(waking)
		assert.Eventually(t, func() bool { return pings() > before }, patience, 20*time.Millisecond, waking)
	}
}

func TestFrozenPageCatchesUp(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.guest.call(proto.PageSetWebLifecycleState{State: "frozen"})
	m.guestLine.set(cut, flowing)
	m.host.play(withPass.first(1))
	m.guest.call(proto.PageSetWebLifecycleState{State: "active"})
	m.guest.sees(withPass.first(1))
}

func TestThrottledTimersAreNoAbsence(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	m := meet(visit(t, relay.address), newPlayer(t))
	m.host.listen()
	// A background tab runs its timers once a minute.
	m.guest.run(`{
		const later = setTimeout
		for (let id = later(() => {}); id > 0; id--) clearTimeout(id)
		setTimeout = setInterval = (task, delay) => later(task, Math.max(delay, 60000))
	}`)
	time.Sleep(protocol.SilenceLimit + 2*time.Second)
	m.host.heard()
	m.play(withPass.first(2))
}

func TestRoomClosesWhenAnAbsentPlayersTimeIsUp(t *testing.T) {
	t.Parallel()
	m := startMatch(t, "-seat-hold", "1s")
	m.play(withPass.first(2))
	m.guestLine.set(cut)
	m.host.reads("end.seat-expired")
	m.guestLine.set(flowing)
	m.guest.reads("end.seat-expired")
	m.sees(withPass.first(2))
}
