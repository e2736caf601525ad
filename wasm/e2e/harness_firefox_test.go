//go:build !js

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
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

// firefoxTab is driven over WebDriver BiDi.
type firefoxTab struct {
	socket  *websocket.Conn
	context string
	calls   int
	errors  []string
}

func startFirefox(t testing.TB) driver {
	t.Helper()
	program, profile := findProgram(t, "REVERSI_FIREFOX", "firefox-esr", "firefox"), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	server, err := startProcess(cmd, `WebDriver BiDi listening on (ws://\S+)\n`)
	require.NoError(t, err)
	t.Cleanup(func() { server.stop(syscall.SIGTERM) })

	socket, _, err := websocket.DefaultDialer.Dial(server.address+"/session", nil) //nolint:bodyclose // the socket owns it
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, socket.Close()) })
	f := &firefoxTab{socket: socket}
	require.NoError(t, f.ask("session.new", object{"capabilities": object{}}, new(any)))
	require.NoError(t, f.ask("session.subscribe", object{"events": []string{"log.entryAdded"}}, new(any)))
	var created struct{ Context string }
	require.NoError(t, f.ask("browsingContext.create", object{"type": "tab"}, &created))
	f.context = created.Context
	return f
}

// ask reads up to the command's answer, and notes the page's errors on the way.
func (f *firefoxTab) ask(method string, params object, result any) error {
	f.calls++
	if err := f.socket.WriteJSON(object{"id": f.calls, "method": method, "params": params}); err != nil {
		return err
	}
	if err := f.socket.SetReadDeadline(time.Now().Add(2 * patience)); err != nil {
		return err
	}
	for {
		var reply struct {
			Type, Message string
			Result        json.RawMessage
			Params        struct{ Level, Text string }
		}
		if err := f.socket.ReadJSON(&reply); err != nil {
			return fmt.Errorf("%s: %w", method, err)
		}
		switch {
		case reply.Type == "error":
			return fmt.Errorf("%s: %s", method, reply.Message)
		case reply.Type != "event":
			return json.Unmarshal(reply.Result, result)
		case reply.Params.Level == "error":
			f.errors = append(f.errors, reply.Params.Text)
		}
	}
}

func (f *firefoxTab) send(method string, params object) error {
	params["context"] = f.context
	return f.ask(method, params, new(any))
}

func (f *firefoxTab) navigate(address string) error {
	return f.send("browsingContext.navigate", object{"url": address, "wait": "interactive"})
}

func (f *firefoxTab) evaluate(expression string, value any) error {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	params := object{"expression": asOutcome(expression), "target": object{"context": f.context}, "awaitPromise": true}
	if err := f.ask("script.evaluate", params, &reply); err != nil {
		return err
	}
	if reply.ExceptionDetails != nil {
		return fmt.Errorf("%s: %s", expression, reply.ExceptionDetails.Text)
	}
	return decodeOutcome(reply.Result.Value, value)
}

func (f *firefoxTab) click(at point, times int) error {
	return f.send("input.performActions", object{"actions": clickActions(at, times)})
}

func (f *firefoxTab) keys(keys ...input.Key) error {
	return f.send("input.performActions", object{"actions": keyActions(keys)})
}

func (f *firefoxTab) chooseFiles(paths []string) error {
	var found struct{ Nodes []struct{ SharedID string } }
	if err := f.ask("browsingContext.locateNodes", object{"context": f.context, "locator": object{"type": "css", "value": filePicker}}, &found); err != nil {
		return err
	}
	if len(found.Nodes) == 0 {
		return errors.New("the page has no file picker")
	}
	return f.send("input.setFiles", object{"element": object{"sharedId": found.Nodes[0].SharedID}, "files": paths})
}

func (f *firefoxTab) resize(s screen) error {
	return f.send("browsingContext.setViewport", object{"viewport": object{"width": s.width, "height": s.height}})
}

func (f *firefoxTab) capture() ([]byte, error) {
	var shot struct{ Data []byte }
	err := f.ask("browsingContext.captureScreenshot", object{"context": f.context}, &shot)
	return shot.Data, err
}

func (f *firefoxTab) takeErrors() (errors []string) {
	errors, f.errors = f.errors, nil
	return errors
}
