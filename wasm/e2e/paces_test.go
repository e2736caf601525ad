//go:build !js

package e2e

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
)

// sharedLink reads a field of the Share dialog.
func (p *player) sharedLink(key string) string {
	p.t.Helper()
	p.press("share.open")
	link := p.field(key).Value
	p.press("close")
	return link
}

func (p *player) seesForfeit(winner int, ending string) {
	p.t.Helper()
	p.expect(fmt.Sprintf(`board.matches('[data-result="%d"][data-ending=%s]:not([data-turn])')`, winner, ending))
}

// seconds reads a player's clock.
func (p *player) seconds(side int) float64 {
	p.t.Helper()
	return read[float64](p, fmt.Sprintf(`document.querySelector('[data-clock="%d"]').textContent.split(':').reduce((m, s) => 60 * m + +s)`, side))
}

func TestTimedGameIsLostOnTimeBeforeAWatcher(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host := visit(t, startRelay(t).address)
		host.press("online.open")
		host.fill("room.name", "Zoé")
		host.pick("room.pace", "typed")
		host.fill("room.typed-pace", "0.1+0")
		host.press("online.create")
		guest := b.player(t).on(shortPhone).open(host.field("invitation.link").Value)
		guest.reads("preview.host", "Zoé")
		guest.audit("preview")
		m := &match{host: host, guest: guest, sides: [2]*player{host, guest}}
		m.join()
		watcher := newPlayer(t).on(sideways).open(host.sharedLink("share.watch"))
		host.reads("room.watchers.one", 1)

		m.play(wipeOut.first(1))
		watcher.sees(wipeOut.first(1))
		guest.clickSquare(wipeOut.square(1)) // the clock starts
		guest.expect(`/^0:0\d\.\d$/.test(document.querySelector('[data-clock="0"][data-running]')?.textContent) || !!board.dataset.ending`)
		for _, p := range []*player{host, guest, watcher} {
			p.seesForfeit(1, "time")
			p.seesMarked("data-last", wipeOut.square(1))
			assert.Equal(t, []float64{0, 6}, []float64{p.seconds(0), p.seconds(1)})
		}
		guest.hears("won-time.you")
		guest.hasInSight("#board, [data-clock], #offers button")
		guest.audit("won-on-time")
		watcher.audit("watched")

		host.press("export.open")
		host.pick("export.format", "pgn")
		host.expect(`/Zoé[^]*time/i.test(document.querySelector('dialog textarea').value)`)
	})
}

func TestClocksIgnoreTheDevicesTimeOfDay(t *testing.T) {
	t.Parallel()
	host := visit(t, startRelay(t).address)
	host.press("online.open")
	host.pick("room.pace", "25+0")
	host.press("online.create")
	guest := visit(t, host.field("invitation.link").Value)
	m := &match{host: host, guest: guest, sides: [2]*player{host, guest}}
	m.join()
	m.play(wipeOut.first(2))
	for _, jump := range []int{3600e3, -7200e3} {
		before := host.seconds(0)
		host.run(fmt.Sprintf(`void (now => Date.now = () => now() + %d)(Date.now)`, jump))
		eventually(t, func() error {
			if now := host.seconds(0); now >= before || now < before-patience.Seconds() {
				return fmt.Errorf("the clock went from %v to %v s", before, now)
			}
			return nil
		})
	}
	guest.press("resign.open")
	guest.clickOn("dialog [data-lead]")
	host.seesForfeit(0, "resignation")
}

func TestSlowGameIsPlayedFromThreeDevicesAcrossRestarts(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		store := storeFile(t)
		relay := startRelay(t, store...)
		way := startLine(t, relay)
		restart := func() {
			way.leadTo(nil)
			relay.stop(os.Kill)
			relay = startRelay(t, store...)
			way.leadTo(relay)
		}

		host := visit(t, way.address)
		host.press("online.open")
		host.pick("room.pace", "3d")
		host.press("online.create")
		invitation := host.field("invitation.link").Value
		host.clickSquare(wipeOut.square(0))
		host.reads("slow.invited")
		own := host.sharedLink("share.own")
		host.navigate("about:blank")
		restart()

		guest := b.player(t).on(tallPhone).open(invitation)
		guest.reads("pace.days.many", 3)
		guest.press("online.join")
		guest.sees(wipeOut.first(1))
		guest.clickSquare(wipeOut.square(1))
		guest.button("slow.tell")
		assert.Equal(t, invitation, guest.field("slow.link").Value)
		assert.LessOrEqual(t, len(guest.buttonsInView()), 7)
		guest.audit("slow")
		guest.press("two-players")
		guest.sees(start8)
		restart()

		tablet := visit(t, own)
		tablet.sees(wipeOut.first(2))
		assert.Empty(t, read[string](tablet, `location.hash`))
		tablet.clickSquare(wipeOut.square(2))
		tablet.button("slow.tell")
		guest.press("slow.return")
		guest.sees(wipeOut.first(3))
		guest.reads("turn.you")
	})
}

func TestRoomStartsFromAnEditedPosition(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host := b.player(t).on(phone).open(startRelay(t).address)
		host.press("editor.open")
		host.clickSquare("a1")
		host.seesMarked("data-disc", "a1", "d4", "e4", "d5", "e5")
		host.press("play-from.open", "online.open")
		host.button("online.create")
		host.audit("lobby-with-position")
		host.press("online.create")

		guest := visit(t, host.field("invitation.link").Value)
		guest.reads("start-is.position")
		(&match{host: host, guest: guest}).join()
		guest.seesMarked("data-disc", "a1", "d4", "e4", "d5", "e5")
		host.clickSquare("d3")
		guest.seesMarked("data-disc", "a1", "d3", "d4", "e4", "d5", "e5")
	})
}

func TestWallShowsSeveralLiveBoards(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		m := startMatch(t)
		other := visit(t, m.relay.address)
		other.createRoom()
		links := m.host.sharedLink("share.watch") + " " + other.sharedLink("share.watch")

		teacher := b.player(t).open(m.relay.address)
		teacher.press("wall.open")
		teacher.fill("wall.links", links)
		teacher.press("wall.show")
		teacher.reads("watch.vacant")
		teacher.reload()
		m.play(wipeOut.first(1))
		awaitValue(t, teacher.evaluate, `[...document.querySelectorAll('.wall .score')].map(e => e.innerText).join()`, "1,4,2,2")
		teacher.hasInSight(".wall li")
		teacher.audit("wall")
		teacher.clickOn(".wall button")
		teacher.sees(wipeOut.first(1))
	})
}
