//go:build !js

package e2e

import "testing"

func TestBackClosesAReviewAndForwardOpensItAgain(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		p := b.player(t).open(startFileHost(t).address)
		p.play(withPass.first(2))
		p.run(`location.hash = 'game=` + wipeOut.moves + `'`)
		p.sees(wipeOut)
		p.run(`history.back()`)
		p.sees(withPass.first(2))
		p.lacksButton("review.close")
		p.run(`history.forward()`)
		p.sees(wipeOut)
		p.button("review.close")
	})
}

// WebKit throws after 100 writes to the history in ten seconds.
func TestQuickSteppingStaysWithinWebKitsHistoryQuota(t *testing.T) {
	t.Parallel()
	p := webKit.player(t).open(startFileHost(t).address + "#game=" + drawOn8.moves)
	p.goToEndOf(drawOn8)
	p.run(`((back, on) => { for (const step of [back, on, back]) for (let i = 0; i < 50; i++) step.click() })(` +
		p.button("review.previous").element + `, ` + p.button("review.next").element + `)`)
	p.sees(drawOn8.first(10))
	p.press("review.close")
	p.sees(start8)
	awaitValue(t, p.evaluate, `location.hash`, "") // which a spent quota would have left
}

func TestBackClosesTheMenuAndAReloadFindsThePlace(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		const menuOpen = `String(document.getElementById('menu').hasAttribute('data-open'))`
		p := b.player(t).on(phone).open(startFileHost(t).address)
		p.play(withPass.first(2))
		p.press("menu")
		awaitValue(t, p.evaluate, menuOpen, "true")
		p.run(`history.back()`)
		awaitValue(t, p.evaluate, menuOpen, "false")
		p.sees(withPass.first(2))

		// The second press comes before the browser has stepped back from the first.
		p.run(`(menu => { for (let i = 0; i < 4; i++) menu.click() })(document.getElementById('menu-button'))`)
		awaitValue(t, p.evaluate, `history.state || ''`, "")
		p.press("review.open")
		p.goToEndOf(withPass.first(2))
		p.press("review.previous")
		p.sees(withPass.first(1))
		p.press("menu")
		p.reload()
		p.sees(withPass.first(1))
		awaitValue(t, p.evaluate, `history.state.split(' ')[0]`, "screen")
		p.run(`history.back()`)
		awaitValue(t, p.evaluate, `location.hash`, "")
		p.sees(start8)
	})
}
