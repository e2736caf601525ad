//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/input"
)

// webKitTab is one tab of a [webKitRun].
type webKitTab struct {
	run    *webKitRun
	handle string
	errors []string
}

func (w *webKitTab) ask(method, path string, params object, result any) error {
	if err := w.run.turnTo(w.handle); err != nil {
		return err
	}
	return w.run.ask(method, path, params, result)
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

func (w *webKitTab) chooseFiles(paths []string) error {
	var picker struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"` // WebDriver's name for an element
	}
	if err := w.ask(http.MethodPost, "/element", object{"using": "css selector", "value": filePicker}, &picker); err != nil {
		return err
	}
	return w.post("/element/"+picker.ID+"/value", object{"text": strings.Join(paths, "\n")})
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
