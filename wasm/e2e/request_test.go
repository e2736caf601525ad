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

func TestUnansweredRequestLapses(t *testing.T) {
	t.Parallel()
	m := startMatch(t, "-request-timeout", "1s")
	m.play(withPass.first(1))
	m.host.press("undo")
	m.host.hears("request.lapsed.mine")
	m.guest.hears("request.lapsed.theirs")
	m.playFrom(1, withPass.first(2))
}
