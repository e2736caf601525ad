//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// driver is one browser tab. All that a player does goes through it, apart from
// what calls [player.chromium]. To go offline, stop the host or cut the line.
type driver interface {
	navigate(address string) error
	// evaluate awaits a JavaScript expression, and decodes its value from JSON.
	evaluate(expression string, value any) error
	// click is real input. Its clicks follow each other as in a double tap.
	click(at point, times int) error
	keys(keys ...input.Key) error
	// chooseFiles answers the page's file picker with files on disk.
	chooseFiles(paths []string) error
	resize(s screen) error
	// capture returns what is on the screen, as a PNG.
	capture() ([]byte, error)
	// takeErrors returns the page's errors since the last call.
	takeErrors() []string
}

const filePicker = "input[type=file]"

type point struct{ X, Y float64 }

type screen struct {
	width, height int
	touch         bool // only Chromium emulates it; the others use a mouse
}

var (
	desktop    = screen{1280, 800, false}
	laptop     = screen{1280, 720, false}
	phone      = screen{360, 640, true}
	shortPhone = screen{360, 560, true}
	tallPhone  = screen{390, 844, true}
	sideways   = screen{740, 360, true}
	zoomed     = screen{640, 400, false} // the desktop at 200%
)

type browser struct {
	name string
	// start opens a tab in a fresh English profile, which lasts until the test ends.
	start func(t testing.TB) driver
	// launch runs a [device]'s browser on the profile in a folder, until the test ends at the latest.
	launch func(t testing.TB, home string) runningBrowser
}

var (
	chromium = browser{"Chromium", startChromium, launchChromium}
	firefox  = browser{"Firefox", startFirefox, nil}
	webKit   = browser{"WebKit", startWebKit, launchWebKit}

	allBrowsers = []browser{chromium, firefox, webKit}
	// phoneBrowsers suit most tests of wiring and layout: Firefox takes long to start.
	phoneBrowsers = []browser{chromium, webKit}
)

// inEach runs one test in several browsers.
func inEach(t *testing.T, browsers []browser, test func(t *testing.T, b browser)) {
	t.Parallel()
	for _, b := range browsers {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			test(t, b)
		})
	}
}
