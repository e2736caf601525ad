//go:build !js

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

// webKitRun is a WebKitGTK browser process, driven over W3C WebDriver.
type webKitRun struct {
	t               testing.TB
	session         string // its address
	current         string // the handle of the tab that commands go to
	display, server *process
}

// startWebKit opens MiniBrowser, which stores as a private window does.
func startWebKit(t testing.TB) driver {
	t.Helper()
	binaries, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser") // the pattern is well formed
	binary, home := findProgram(t, "REVERSI_WEBKIT", append([]string{"MiniBrowser"}, binaries...)...), newHome(t)
	// The toolbar would keep the window wider than a phone.
	require.NoError(t, os.CopyFS(home, fstest.MapFS{".config/gtk-3.0/gtk.css": {Data: []byte("* { min-width: 0; padding: 0; margin: 0 }")}}))
	run := runWebKit(t, binary, home)
	return &webKitTab{run: run, handle: run.current}
}

var buildWebKitBrowser = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("gcc", "-o", filepath.Join(scratch, "webkit"), "testdata/webkit/browser.c",
		"-l:libwebkit2gtk-4.1.so.0", "-l:libgtk-3.so.0", "-l:libgobject-2.0.so.0").CombinedOutput()
})

// launchWebKit runs our own browser, since MiniBrowser keeps nothing on disk when it is driven.
// Its first tab stays empty: closing the last one would end the browser.
func launchWebKit(t testing.TB, home string) runningBrowser {
	t.Helper()
	if output, err := buildWebKitBrowser(); err != nil {
		missing(t, fmt.Sprintf("gcc cannot build a browser on WebKitGTK: %v\n%s", err, output))
	}
	return runWebKit(t, filepath.Join(scratch, "webkit"), home)
}

// runWebKit gives each browser a display, so that none takes another's focus.
func runWebKit(t testing.TB, binary, home string) *webKitRun {
	t.Helper()
	program, xvfb := findProgram(t, "REVERSI_WEBKIT_DRIVER", "WebKitWebDriver"), findProgram(t, "REVERSI_XVFB", "Xvfb")
	r := &webKitRun{t: t}
	t.Cleanup(r.quit)
	var err error
	r.display, err = startProcess(exec.Command(xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"), `(?m)^(\d+)\n`)
	require.NoError(t, err)

	port := freePort(t)
	cmd := exec.Command(program, "--host=127.0.0.1", "--port="+port)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "DISPLAY=:" + r.display.address, "LANG=C.UTF-8", "NO_AT_BRIDGE=1"}
	if screenshotDir == "" {
		// With no GPU compositing is slow, but a screenshot hangs without it.
		cmd.Env = append(cmd.Env, "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	}
	r.server, err = startProcess(cmd, `()`) // it prints nothing
	require.NoError(t, err)
	printed := &r.server.output
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("WebKit printed:\n%s", printed.String())
		}
	})

	r.session = "http://127.0.0.1:" + port
	eventually(t, func() error { return r.ask(http.MethodGet, "/status", nil, new(any)) })
	var created struct{ SessionID string }
	require.NoError(t, r.ask(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{
		// "normal" would wait for a download that a test holds back, and "eager" hangs the next command.
		"pageLoadStrategy":         "none",
		"webkitgtk:browserOptions": object{"binary": binary, "args": []string{"--automation"}},
	}}}, &created), r.server.output.String())
	r.session += "/session/" + created.SessionID
	require.NoError(t, r.ask(http.MethodGet, "/window", nil, &r.current))
	return r
}

func (r *webKitRun) openTab(t testing.TB) driver {
	t.Helper()
	// A new tab is asked of one that is still open.
	var open []string
	require.NoError(t, r.ask(http.MethodGet, "/window/handles", nil, &open))
	require.NoError(t, r.turnTo(open[0]))
	var created struct{ Handle string }
	require.NoError(t, r.ask(http.MethodPost, "/window/new", object{"type": "window"}, &created))
	return &webKitTab{run: r, handle: created.Handle}
}

func (r *webKitRun) closeTab(tab driver) error {
	return tab.(*webKitTab).ask(http.MethodDelete, "/window", nil, new(any))
}

// turnTo makes a tab the one that commands go to.
func (r *webKitRun) turnTo(handle string) error {
	if r.current == handle {
		return nil
	}
	if err := r.ask(http.MethodPost, "/window", object{"handle": handle}, new(any)); err != nil {
		return err
	}
	r.current = handle
	return nil
}

func (r *webKitRun) quit() {
	if r.server != nil {
		_ = r.ask(http.MethodDelete, "", nil, new(any)) // failing that, the browser ends with its display
		r.server.stop(syscall.SIGTERM)
	}
	if r.display != nil {
		r.display.stop(syscall.SIGTERM)
	}
	r.server, r.display = nil, nil
}

// freePort is for a program that cannot choose its own port.
func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func (r *webKitRun) ask(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, r.session+path, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		rerunIfPainterAborted(r.t, r.server.output.String())
		return fmt.Errorf("%s: %s", path, reply.Value)
	}
	return json.Unmarshal(reply.Value, result)
}
