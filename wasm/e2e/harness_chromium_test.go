//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// publicName leads to loopback too, but a page cannot tell. It is not a secure
// context, like a relay on a home network.
const publicName = "reversi.test"

// One Chromium serves all players but those at a device; each has a context of their own in it.
var oneChromium struct {
	once sync.Once
	run  *chromiumRun
	err  error
}

func findChromium(t testing.TB) string {
	t.Helper()
	return findProgram(t, "REVERSI_CHROMIUM", "chromium", "chromium-browser", "google-chrome")
}

func sharedChromium(t testing.TB) *rod.Browser {
	t.Helper()
	program := findChromium(t)
	oneChromium.once.Do(func() { oneChromium.run, oneChromium.err = runChromium(program, scratch) })
	require.NoError(t, oneChromium.err)
	return oneChromium.run.browser
}

// chromiumRun is a Chromium process.
type chromiumRun struct {
	process *process
	browser *rod.Browser
}

// runChromium does without Rod's own launcher, which can download a browser.
func runChromium(program, home string) (*chromiumRun, error) {
	started, err := startProcess(exec.Command(program, chromiumFlags(home)...), `DevTools listening on (ws://\S+)\n`)
	if err != nil {
		return nil, err
	}
	run := &chromiumRun{started, rod.New().ControlURL(started.address).NoDefaultDevice()}
	if err := run.browser.Connect(); err != nil {
		run.quit()
		return nil, err
	}
	return run, nil
}

func launchChromium(t testing.TB, home string) runningBrowser {
	t.Helper()
	run, err := runChromium(findChromium(t), home)
	require.NoError(t, err)
	t.Cleanup(run.quit)
	require.NoError(t, proto.BrowserSetDownloadBehavior{Behavior: "allow", DownloadPath: home}.Call(run.browser))
	return run
}

func (r *chromiumRun) openTab(t testing.TB) driver {
	t.Helper()
	return openChromiumTab(t, r.browser)
}

func (r *chromiumRun) closeTab(tab driver) error { return tab.(*chromiumTab).page.Close() }

func (r *chromiumRun) quit() { r.process.stop(syscall.SIGTERM) }

func chromiumFlags(home string) []string {
	flags := []string{
		"--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run", "--no-startup-window", "--mute-audio",
		"--remote-debugging-port=0", "--user-data-dir=" + filepath.Join(home, "chromium"),
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-extensions", "--disable-breakpad", "--no-proxy-server",
		// Each new window would load pages of the browser's own, which nobody sees.
		"--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
		"--host-resolver-rules=MAP " + publicName + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium refuses to start as root without it
	}
	return flags
}

func stopChromium() {
	if oneChromium.run != nil {
		oneChromium.run.quit()
	}
}
