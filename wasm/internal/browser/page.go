//go:build js && wasm

// Package browser runs package app in a browser. It is the only package of the
// page that touches the DOM, sockets and storage.
package browser

import (
	"syscall/js"

	"reversi/relay/protocol"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/view"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// page is the running program.
type page struct {
	state  app.State
	screen screen
	texts  texts
	socket socket

	// Drawing can fire events, such as focusin, inside the handler of another.
	// They wait here.
	waiting  []app.Event
	updating bool
	consumed bool

	timer  js.Value
	onTick js.Func
}

// Run starts the page and never returns.
func Run() {
	p := &page{}
	p.socket.dispatch = p.dispatch
	p.onTick = callback(func(js.Value) { p.dispatch(app.Ticked{}) })
	p.listen()
	p.dispatch(started())
	select {}
}

func (p *page) dispatch(event app.Event) {
	p.waiting = append(p.waiting, event)
	if p.updating {
		return
	}
	p.updating = true
	for len(p.waiting) > 0 {
		event, p.waiting = p.waiting[0], p.waiting[1:]
		var effects []app.Effect
		p.state, effects = app.Update(p.state, event, now())
		p.screen.draw(view.Render(&p.state, p.texts.in(p.state.Language)))
		for _, effect := range effects {
			p.perform(effect)
		}
	}
	p.updating = false
	window.Call("clearTimeout", p.timer)
	if deadline := p.state.Deadline(); deadline != 0 {
		p.timer = window.Call("setTimeout", p.onTick, int((deadline-now())/protocol.Millisecond)+1)
	}
}

// now reads the wall clock, because performance.now stands still while some
// devices sleep.
func now() protocol.Duration {
	return protocol.Duration(window.Get("Date").Call("now").Float()) * protocol.Millisecond
}

func (p *page) perform(effect app.Effect) {
	switch e := effect.(type) {
	case app.Consume:
		p.consumed = true
	case app.Focus:
		byID(e.ID).Call("focus")
	case app.FocusBoard:
		cursor().Call("focus")
	case app.SetParameter:
		setParameter(e.Name, e.Value)
	case app.ClearFragment:
		clearFragment()
	case app.Copy:
		p.copyField(byID(e.FieldID))
	case app.MakeSecret:
		var made app.SecretMade
		fillRandomly(made.Random[:])
		p.dispatch(made)
	case app.KeepSeat:
		keepSeat(e.Seat)
	case app.Dial:
		p.socket.dial()
	case app.Send:
		p.socket.send(e.Message)
	case app.HangUp:
		p.socket.hangUp()
	}
}

func (p *page) copyField(field js.Value) {
	field.Call("select")
	done := func(_ js.Value, ok bool) { p.dispatch(app.Copied{OK: ok}) }
	// Only secure origins have a clipboard.
	if clipboard := window.Get("navigator").Get("clipboard"); clipboard.Truthy() {
		await(clipboard.Call("writeText", field.Get("value")), done)
	} else {
		done(js.Undefined(), false)
	}
}
