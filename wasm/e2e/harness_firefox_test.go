//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// With no name look-ups, Firefox reaches nothing but the addresses it is given.
const firefoxSettings = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.http.accept-encoding.secure", "gzip");
user_pref("intl.accept_languages", "en");
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

type object = map[string]any

// firefox is a player in Firefox, driven over WebDriver BiDi.
type firefox struct {
	t      testing.TB
	socket *websocket.Conn
	tab    string
	calls  int
}

func startFirefox(t testing.TB) *firefox {
	t.Helper()
	program, profile := findProgram(t, "REVERSI_FIREFOX", "firefox-esr", "firefox"), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	browser, err := startProcess(cmd, `WebDriver BiDi listening on (ws://\S+)\n`)
	require.NoError(t, err)
	t.Cleanup(func() { browser.stop(syscall.SIGTERM) })

	socket, _, err := websocket.DefaultDialer.Dial(browser.address+"/session", nil) //nolint:bodyclose // the socket owns it
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, socket.Close()) })
	f := &firefox{t: t, socket: socket}
	f.call("session.new", object{"capabilities": object{}})
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}})
	var created struct{ Context string }
	require.NoError(t, f.ask("browsingContext.create", object{"type": "tab"}, &created))
	f.tab = created.Context
	return f
}

func (f *firefox) call(method string, params object) {
	f.t.Helper()
	require.NoError(f.t, f.ask(method, params, new(any)))
}

// ask reads up to the command's answer. An error in the page fails the test.
func (f *firefox) ask(method string, params object, result any) error {
	f.calls++
	require.NoError(f.t, f.socket.WriteJSON(object{"id": f.calls, "method": method, "params": params}))
	require.NoError(f.t, f.socket.SetReadDeadline(time.Now().Add(2*patience)))
	for {
		var reply struct {
			Type, Message string
			Result        json.RawMessage
			Params        struct{ Level, Text string }
		}
		require.NoError(f.t, f.socket.ReadJSON(&reply), method)
		switch reply.Type {
		case "event":
			assert.NotEqual(f.t, "error", reply.Params.Level, reply.Params.Text)
		case "error":
			return fmt.Errorf("%s: %s", method, reply.Message)
		default:
			return json.Unmarshal(reply.Result, result)
		}
	}
}

func (f *firefox) evaluate(expression string, value any) error {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.ask("script.evaluate", object{
		"expression": "JSON.stringify(" + expression + ")", "target": object{"context": f.tab}, "awaitPromise": false,
	}, &reply)
	if err != nil {
		return err
	}
	if reply.ExceptionDetails != nil {
		return fmt.Errorf("%s: %s", expression, reply.ExceptionDetails.Text)
	}
	return json.Unmarshal([]byte(reply.Result.Value), value)
}

func (f *firefox) open(address string) {
	f.t.Helper()
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
	awaitValue(f.t, f.evaluate, boardIsReady, true)
}

func (f *firefox) reload() {
	f.t.Helper()
	f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"})
	awaitValue(f.t, f.evaluate, boardIsReady, true)
}

// click waits for an expression to give an element, and clicks it with the mouse.
func (f *firefox) click(element string) {
	f.t.Helper()
	var at point
	eventually(f.t, func() error { return f.evaluate("("+centreOf+")("+element+")", &at) })
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{
		"type": "pointer", "id": "mouse", "actions": []object{
			{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
		},
	}}})
}

func (f *firefox) press(keys ...string) {
	f.t.Helper()
	for _, key := range keys {
		f.click(fmt.Sprintf(`[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button:enabled')]
			.find(button => button.checkVisibility() && button.innerText.trim() == %q) ?? null`, textIn(f.t, "en", key)))
	}
}

func (f *firefox) clickSquare(square string) {
	f.t.Helper()
	f.click(cell(square))
}

func (f *firefox) sees(g game) {
	f.t.Helper()
	awaitValue(f.t, f.evaluate, shownPosition, positionOf(g.state(f.t)))
}

func (f *firefox) hears(key string, values ...any) {
	f.t.Helper()
	awaitValue(f.t, f.evaluate, fmt.Sprintf(`%s.replace(/\s+/g, ' ').includes(%q)`, statusText, textIn(f.t, "en", key, values...)), true)
}
