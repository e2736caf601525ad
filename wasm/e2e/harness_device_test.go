//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// device is a browser process of its own, with a profile on disk. Its tabs share
// their storage, which outlasts a restart.
type device struct {
	t       testing.TB
	browser browser
	home    string // holds the profile and the downloads
	running runningBrowser
	tabs    []*player
}

// runningBrowser is one run of a browser, from its launch to its end.
type runningBrowser interface {
	openTab(t testing.TB) driver
	closeTab(tab driver) error
	// quit returns once the process has ended.
	quit()
}

// device launches the browser on an empty profile, with no page open.
func (b browser) device(t testing.TB) *device {
	t.Helper()
	require.NotNil(t, b.launch, "%s cannot be a device", b.name)
	d := &device{t: t, browser: b, home: newHome(t)}
	d.running = b.launch(t, d.home)
	return d
}

// newHome is not the test's own folder: a browser's helpers may still write here as that is removed.
func newHome(t testing.TB) string {
	t.Helper()
	home, err := os.MkdirTemp(scratch, "home") //nolint:usetesting // see above
	require.NoError(t, err)
	return home
}

// tab opens an empty tab on a phone's screen. No other tab is its opener, so it has a sessionStorage of its own.
func (d *device) tab() *player {
	d.t.Helper()
	p := playerAt(d.t, d.running.openTab(d.t)).on(phone)
	d.tabs = append(d.tabs, p)
	return p
}

func (d *device) close(p *player) {
	d.t.Helper()
	p.leaveTab()
	require.NoError(d.t, d.running.closeTab(p.driver))
	d.tabs = slices.DeleteFunc(d.tabs, func(open *player) bool { return open == p })
}

// restart quits the browser with its tabs open, and launches it again with none.
func (d *device) restart() {
	d.t.Helper()
	for _, p := range d.tabs {
		p.leaveTab()
	}
	d.running.quit()
	d.tabs, d.running = nil, d.browser.launch(d.t, d.home)
}

// downloaded waits for a file that a page has saved.
func (d *device) downloaded(name string) string {
	d.t.Helper()
	var content []byte
	eventually(d.t, func() (err error) {
		// A browser may reserve the name with an empty file, until it has the whole.
		if content, err = os.ReadFile(filepath.Join(d.home, name)); err == nil && len(content) == 0 {
			return fmt.Errorf("%s is empty", name)
		}
		return err
	})
	return string(content)
}
