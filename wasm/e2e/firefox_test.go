//go:build !js

package e2e

import (
	"testing"

	"reversi/engine"
)

// Firefox takes long to start, so its games share one.
func TestFirefox(t *testing.T) {
	t.Parallel()
	browser := startFirefox(t)
	for name, test := range map[string]func(*testing.T, *firefox){
		"plays on one device": firefoxPlaysOnOneDevice,
		"plays in a room":     firefoxPlaysChromium,
		"plays the computer":  firefoxPlaysTheComputer,
	} {
		t.Run(name, func(t *testing.T) {
			browser.t = t
			test(t, browser)
			browser.call("browsingContext.navigate", object{"context": browser.tab, "url": "about:blank", "wait": "complete"})
		})
	}
}

func firefoxPlaysOnOneDevice(t *testing.T, f *firefox) {
	f.open(startFileHost(t).address)
	f.click(`document.getElementById('size-6')`)
	for i := range withPassesOn6.length() {
		f.clickSquare(withPassesOn6.square(i))
		f.sees(withPassesOn6.first(i + 1))
	}
	f.hears("won.player", "Player 1", 29, 3)
	f.press("undo")
	f.sees(withPassesOn6.first(withPassesOn6.length() - 1))

	// Firefox restores form controls on a reload, which Chromium does not.
	f.click(`document.getElementById('aid')`)
	const options = `[aid.checked, document.getElementById('size-6').checked, !!document.querySelector('[data-legal]')]`
	awaitValue(t, f.evaluate, options, []bool{true, true, true})
	f.reload()
	f.sees(start8)
	awaitValue(t, f.evaluate, options, []bool{false, false, false})
}

func firefoxPlaysChromium(t *testing.T, guest *firefox) {
	host := visit(t, startRelay(t).address)
	guest.open(host.createRoom())
	guest.press("online.join")
	host.reads("turn.you")
	for i := range wipeOut.length() {
		[]func(string){host.clickSquare, guest.clickSquare}[i%2](wipeOut.square(i))
		host.sees(wipeOut.first(i + 1))
		guest.sees(wipeOut.first(i + 1))
		if i == 4 {
			guest.reload()
			guest.hears("turn.you")
		}
	}
	guest.hears("won.opponent", "", 13, 0)
	guest.press("new-game", "new-game.propose")
	host.press("request.accept")
	guest.sees(start8)
	guest.hears("turn.you")
}

func firefoxPlaysTheComputer(t *testing.T, f *firefox) {
	f.open(startFileHost(t).address)
	f.press("computer.open")
	f.click(`document.getElementById('computer-size-6')`)
	f.press("new-game.start")
	f.sees(start6)
	key, values := resultAgainstComputer(playTheComputer(t, f, 6, engine.Black).state(t), engine.Black)
	f.hears(key, values...)
}
