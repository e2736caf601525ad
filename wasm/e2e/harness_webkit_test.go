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
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/require"
)

// webKitTab is WebKitGTK's MiniBrowser, driven over W3C WebDriver.
type webKitTab struct {
	session string // its address
	errors  []string
}

// startWebKit gives each player a display, so that no window takes another's focus.
func startWebKit(t testing.TB) driver {
	t.Helper()
	program, xvfb := findProgram(t, "REVERSI_WEBKIT_DRIVER", "WebKitWebDriver"), findProgram(t, "REVERSI_XVFB", "Xvfb")
	binaries, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser") // the pattern is well formed
	binary := findProgram(t, "REVERSI_WEBKIT", append([]string{"MiniBrowser"}, binaries...)...)
	// Not the test's own folder: the browser's helpers may still write here as it is removed.
	home, err := os.MkdirTemp(scratch, "webkit") //nolint:usetesting // see above
	require.NoError(t, err)
	// The toolbar would keep the window wider than a phone.
	require.NoError(t, os.CopyFS(home, fstest.MapFS{".config/gtk-3.0/gtk.css": {Data: []byte("* { min-width: 0; padding: 0; margin: 0 }")}}))

	display, err := startProcess(exec.Command(xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"), `(?m)^(\d+)\n`)
	require.NoError(t, err)
	t.Cleanup(func() { display.stop(syscall.SIGTERM) })

	port := freePort(t)
	cmd := exec.Command(program, "--host=127.0.0.1", "--port="+port)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "DISPLAY=:" + display.address, "LANG=C.UTF-8", "NO_AT_BRIDGE=1"}
	if screenshotDir == "" {
		// With no GPU compositing is slow, but a screenshot hangs without it.
		cmd.Env = append(cmd.Env, "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	}
	server, err := startProcess(cmd, `()`) // it prints nothing
	require.NoError(t, err)
	t.Cleanup(func() { server.stop(syscall.SIGTERM) })

	w := &webKitTab{session: "http://127.0.0.1:" + port}
	eventually(t, func() error { return w.ask(http.MethodGet, "/status", nil, new(any)) })
	var created struct{ SessionID string }
	require.NoError(t, w.ask(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{
		// "normal" would wait for a download that a test holds back, and "eager" hangs the next command.
		"pageLoadStrategy":         "none",
		"webkitgtk:browserOptions": object{"binary": binary, "args": []string{"--automation"}},
	}}}, &created), server.output.String())
	w.session += "/session/" + created.SessionID
	t.Cleanup(func() { _ = w.ask(http.MethodDelete, "", nil, new(any)) }) // failing that, it ends with its display
	return w
}

// freePort is for a program that cannot choose its own port.
func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func (w *webKitTab) ask(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, w.session+path, &body)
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
		return fmt.Errorf("%s: %s", path, reply.Value)
	}
	return json.Unmarshal(reply.Value, result)
}

func (w *webKitTab) post(path string, params object) error {
	return w.ask(http.MethodPost, path, params, new(any))
}

// navigate returns once the page is another, or has followed a fragment.
func (w *webKitTab) navigate(address string) error {
	if err := w.evaluate(`window.leaving = true, addEventListener('popstate', () => { leaving = false })`, new(any)); err != nil {
		return err
	}
	if err := w.post("/url", object{"url": address}); err != nil {
		return err
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var arrived bool
		if w.evaluate(`!window.leaving`, &arrived) == nil && arrived {
			return nil
		}
	}
	return fmt.Errorf("%s does not open", address)
}

// noteErrors stands in for a log, which this protocol lacks. It sees a page's
// errors from the first script that a test runs there.
const noteErrors = `if (!window.pageErrors) {
	window.pageErrors = []
	addEventListener('error', event => pageErrors.push(event.message))
	addEventListener('unhandledrejection', event => pageErrors.push(String(event.reason)))
	addEventListener('securitypolicyviolation', event => pageErrors.push('the policy blocks ' + event.blockedURI))
	const log = console.log
	console.log = (...values) => { if (/panic/.test(values[0])) pageErrors.push(values[0]); log(...values) }
}
`

func (w *webKitTab) evaluate(expression string, value any) error {
	var reply struct {
		Outcome string
		Errors  []string
	}
	script := noteErrors + `return ` + asOutcome(expression) + `.then(outcome => ({outcome, errors: pageErrors.splice(0)}))`
	if err := w.ask(http.MethodPost, "/execute/sync", object{"script": script, "args": []any{}}, &reply); err != nil {
		return err
	}
	w.errors = append(w.errors, reply.Errors...)
	return decodeOutcome(reply.Outcome, value)
}

func (w *webKitTab) click(at point, times int) error {
	return w.post("/actions", object{"actions": clickActions(at, times)})
}

func (w *webKitTab) keys(keys ...input.Key) error {
	return w.post("/actions", object{"actions": keyActions(keys)})
}

// resize sizes the window, which is larger than the page by its toolbar.
func (w *webKitTab) resize(s screen) error {
	var frame [2]int
	if err := w.evaluate(`[outerWidth - innerWidth, outerHeight - innerHeight]`, &frame); err != nil {
		return err
	}
	return w.post("/window/rect", object{"width": s.width + frame[0], "height": s.height + frame[1]})
}

func (w *webKitTab) capture() (png []byte, err error) {
	err = w.ask(http.MethodGet, "/screenshot", nil, &png)
	return png, err
}

func (w *webKitTab) takeErrors() (errors []string) {
	_ = w.evaluate(`0`, new(any)) // a page that has gone has no more to tell
	errors, w.errors = w.errors, nil
	return errors
}
