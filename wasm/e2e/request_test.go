//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// countdown waits until an element shows a time, and then a different one.
func (p *player) countdown(selector string) {
	p.t.Helper()
	shown := `document.querySelector('` + selector + `')`
	p.expect(shown + `?.checkVisibility() && /\d/.test(window.counted = ` + shown + `.innerText)`)
	p.expect(shown + `.innerText != counted`)
}

func TestUndoNeedsConsentAndEachSideHasItsOwnButtons(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(withPass.first(2))
	m.guest.press("undo")
	m.guest.reads("request.undo.mine.one", 1, "c3")
	m.guest.lacksButton("request.accept")
	m.host.reads("request.undo.theirs.one", 1, "c3")
	m.host.lacksButton("request.withdraw")
	for _, p := range m.sides {
		p.button("undo", disabled)
		p.button("new-game", disabled)
		p.countdown(".countdown")
	}
	m.host.clickSquare("b3")
	m.host.stillSees(withPass.first(2))

	m.host.press("request.accept")
	m.sees(withPass.first(1))
	m.guest.hears("request.accepted.mine")
	m.playFrom(1, withPass.first(3))
}

func TestRequestIsSpokenOnceAndLeavesTheFocusAlone(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(withPass.first(1))
	m.guest.walkTo("g7")
	m.guest.listen()
	m.host.press("undo")
	m.guest.countdown(".countdown")
	m.guest.heard(m.guest.text("request.undo.theirs.one", 1, "d3"))
	assert.Equal(t, "g7", m.guest.focusedSquare())
	assert.Equal(t, 1, read[int](m.guest, liveRegions))
	m.guest.expect(`!document.querySelector('dialog[open]')`)

	m.guest.pressByKeyboard("request.decline")
	m.guest.heard(m.guest.text("request.declined.theirs"))
	m.guest.expect(focusIsUsable)
	m.host.expect(focusIsUsable)
}

func TestRequestThatArrivesBehindADialogIsSeenHeardAndAnswered(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		m := meet(visit(t, startRelay(t).address), b.player(t).on(shortPhone))
		m.play(withPass.first(1))
		m.guest.press("room.leave")
		m.guest.listen()
		m.host.press("undo")
		m.guest.heard(m.guest.text("request.undo.theirs.one", 1, "d3"))
		m.guest.expect(`dialog.open && !document.querySelector('[role=status]').closest('[inert]') && !document.querySelector(':modal')`)
		m.guest.hasInSight(".request p:not(.countdown), .request button")
		m.guest.press("request.accept")
		m.sees(start8)
	})
}

func TestDeclinedAskerWaitsUntilAMoveIsMade(t *testing.T) {
	t.Parallel()
	m := startMatch(t, "-request-cooldown", "10m")
	m.play(withPass.first(1))
	m.host.press("new-game", "new-game.propose")
	m.guest.press("request.decline")
	m.host.hears("request.declined.mine")
	m.host.button("new-game", disabled)
	m.host.button("undo", disabled)
	m.host.countdown(".wait")
	m.guest.button("undo", enabled)

	m.playFrom(1, withPass.first(2))
	m.rematch(m.host, m.guest) // the declined proposal left the order alone
}

func TestWithdrawnRequestCanBeMadeAgainAfterTheWait(t *testing.T) {
	t.Parallel()
	m := startMatch(t, "-request-cooldown", "2s")
	m.play(withPass.first(1))
	m.host.press("undo", "request.withdraw")
	m.guest.hears("request.withdrawn.theirs")
	m.guest.lacksButton("request.accept")
	m.host.press("undo")
	m.guest.press("request.accept")
	m.sees(start8)
}

func TestUnansweredRequestLapses(t *testing.T) {
	t.Parallel()
	m := startMatch(t, "-request-timeout", "1s")
	m.play(withPass.first(1))
	m.host.press("undo")
	m.host.hears("request.lapsed.mine")
	m.guest.hears("request.lapsed.theirs")
	m.playFrom(1, withPass.first(2))
}

func TestCrossingProposalsStartOneGame(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(withPass.first(2))
	m.guest.press("new-game")
	m.host.press("new-game")
	m.guestLine.set(stalled)
	m.guest.press("new-game.propose")
	m.host.press("new-game.propose")
	m.host.button("request.withdraw")
	m.guestLine.set(flowing)
	m.guest.press("request.accept")
	m.swapSides()
	m.play(wipeOut.first(2))
}

func TestReturningPlayerSeesTheOpenOffer(t *testing.T) {
	t.Parallel()
	m := startMatch(t)
	m.play(wipeOut)
	m.host.press("new-game", "new-game.propose")
	m.guest.button("request.accept")
	m.guest.reload()
	m.guest.hears("request.new.theirs", 8)
	m.guest.button("new-game", disabled)
	m.guest.press("request.accept")
	m.swapSides()
	m.sees(start8)
}
