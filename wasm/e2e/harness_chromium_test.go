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
	"github.com/stretchr/testify/require"
)

// publicName leads to loopback too, but a page cannot tell. It is not a secure
// context, like a relay on a home network.
const publicName = "reversi.test"

// One Chromium serves all tests; each player has a context of their own in it.
var oneChromium struct {
	once    sync.Once
	process *process
	browser *rod.Browser
	err     error
}

func findChromium(t testing.TB) string {
	t.Helper()
	return findProgram(t, "REVERSI_CHROMIUM", "chromium", "chromium-browser", "google-chrome")
}

func sharedChromium(t testing.TB) *rod.Browser {
	t.Helper()
	program := findChromium(t)
	oneChromium.once.Do(func() {
		// Rod's own launcher is not used: it can download a browser.
		oneChromium.process, oneChromium.err = startProcess(exec.Command(program, chromiumFlags()...), `DevTools listening on (ws://\S+)\n`)
		if oneChromium.err == nil {
			oneChromium.browser = rod.New().ControlURL(oneChromium.process.address).NoDefaultDevice()
			oneChromium.err = oneChromium.browser.Connect()
		}
	})
	require.NoError(t, oneChromium.err)
	return oneChromium.browser
}

func chromiumFlags() []string {
	flags := []string{
		"--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run", "--no-startup-window", "--mute-audio",
		"--remote-debugging-port=0", "--user-data-dir=" + filepath.Join(scratch, "chromium"),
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
	if oneChromium.process != nil {
		oneChromium.process.stop(syscall.SIGTERM)
	}
}
