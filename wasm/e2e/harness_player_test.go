//go:build !js

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// player is a person at a browser tab. A page error or a breach of the content
// security policy fails the test.
type player struct {
	t        testing.TB
	driver   driver
	language string // of the texts that the page is expected to show
	screen   screen
	left     bool // the tab is gone, or about to go

	lastClick struct {
		at   point
		time time.Time
	}
}

// player opens an empty tab on a desktop.
func (b browser) player(t testing.TB) *player {
	t.Helper()
	return playerAt(t, b.start(t))
}

func newPlayer(t testing.TB) *player {
	t.Helper()
	return chromium.player(t)
}

// visit is a new player at a page that has started.
func visit(t testing.TB, address string) *player {
	t.Helper()
	return newPlayer(t).open(address)
}

func playerAt(t testing.TB, tab driver) *player {
	t.Helper()
	p := &player{t: t, driver: tab, language: "en"}
	t.Cleanup(p.leaveTab)
	return p.on(desktop)
}

// leaveTab reports what went wrong in the tab, while it is still there to ask.
func (p *player) leaveTab() {
	if p.left {
		return
	}
	p.left = true
	var status string
	if p.t.Failed() && p.evaluate(statusText, &status) == nil {
		p.t.Logf("a page's status is %q", status)
		p.screenshot(fmt.Sprintf("failed-%s-%p", p.t.Name(), p))
	}
	assert.Empty(p.t, p.driver.takeErrors(), "errors in the page")
}

// forgiveErrors forgets the errors so far, which the test has caused on purpose.
func (p *player) forgiveErrors() { p.driver.takeErrors() }

func (p *player) on(s screen) *player {
	p.t.Helper()
	p.screen = s
	require.NoError(p.t, p.driver.resize(s))
	if _, emulated := p.driver.(*chromiumTab); !emulated {
		awaitValue(p.t, p.evaluate, `[innerWidth, innerHeight]`, []int{s.width, s.height})
	}
	return p
}

var screenshotDir = os.Getenv("REVERSI_SCREENSHOTS")

func (p *player) screenshot(name string) {
	if screenshotDir == "" {
		return
	}
	png, err := p.driver.capture()
	require.NoError(p.t, err)
	require.NoError(p.t, os.MkdirAll(screenshotDir, 0o750))
	file := fmt.Sprintf("%s-%s-%dx%d.png", strings.ReplaceAll(name, "/", "-"), p.language, p.screen.width, p.screen.height)
	require.NoError(p.t, os.WriteFile(filepath.Join(screenshotDir, file), png, 0o600))
}

func (p *player) navigate(address string) {
	p.t.Helper()
	require.NoError(p.t, p.driver.navigate(address))
}

func (p *player) open(address string) *player {
	p.t.Helper()
	p.navigate(address)
	p.awaitStart()
	return p
}

func (p *player) reload() {
	p.t.Helper()
	p.run(`window.outdated = true, void setTimeout(() => location.reload())`)
	p.awaitStart()
}

const boardIsReady = `!!document.querySelector('[role=grid]:not([aria-busy=true])')`

func (p *player) awaitStart() {
	p.t.Helper()
	p.expect(`!window.outdated && ` + boardIsReady)
}

func (p *player) evaluate(expression string, value any) error {
	return p.driver.evaluate(expression, value)
}

// read returns the value of a JavaScript expression in the page.
func read[T any](p *player, expression string) (value T) {
	p.t.Helper()
	require.NoError(p.t, p.evaluate(expression, &value), expression)
	return value
}

func (p *player) run(expression string) {
	p.t.Helper()
	read[any](p, expression)
}

// expect waits until a JavaScript condition holds.
func (p *player) expect(condition string) {
	p.t.Helper()
	eventually(p.t, func() error {
		var holds bool
		if err := p.evaluate(condition, &holds); err != nil || !holds {
			return errors.Join(errors.New("not true: "+condition), err)
		}
		return nil
	})
}

// settle waits until the page has drawn what it had to draw. It goes before a
// check that nothing happened.
func (p *player) settle() {
	p.t.Helper()
	p.run(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))`)
}
