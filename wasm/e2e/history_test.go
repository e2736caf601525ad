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
	p.sees(drawOn8)
	p.run(`((back, on) => { for (const step of [back, on, back]) for (let i = 0; i < 50; i++) step.click() })(` +
		p.button("review.previous").element + `, ` + p.button("review.next").element + `)`)
	p.sees(drawOn8.first(10))
	p.press("review.close")
	p.sees(start8)
	awaitValue(t, p.evaluate, `location.hash`, "") // which a spent quota would have left
}
