//go:build !js

// Package e2e tests the built page in real browsers, against the real relay in
// a process of its own. Everything runs on loopback.
//
// The harness_*_test.go files hold the tools: a player with a browser profile
// of their own, a device with several tabs that can be restarted, the relay, a
// bare file host, and a line that can be cut. The other files hold the
// behaviours, and bench_*_test.go the page's figures.
//
// A player's tab is in Chromium unless the test names its browsers:
//
//	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
//		p := b.player(t).on(phone).open(startFileHost(t).address)
//		p.press("computer.open", "new-game.start") // opens the menu if need be
//		p.hears("turn.you")
//	})
//
// The programs are found on PATH, or in REVERSI_CHROMIUM, REVERSI_FIREFOX,
// REVERSI_WEBKIT, REVERSI_WEBKIT_DRIVER and REVERSI_XVFB. A test that lacks one
// skips, or fails when CI=true. If REVERSI_SCREENSHOTS names a folder, each
// screen that is audited and each page of a failed test is saved there.
//
// The tests build a fresh bundle and relay. To test a release instead, give the
// flags -relay PROGRAM and -bundle FOLDER, with absolute paths. While writing a
// test, -patience 5s makes a wait fail sooner.
package e2e
