//go:build js && wasm

// Package browser runs package app in a browser. It is the only package of the
// page that touches the DOM, sockets and storage.
package browser

import (
	"runtime"
	"syscall/js"

	"reversi/relay/protocol"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/view"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
)

// page is the running program.
type page struct {
	state   app.State
	screen  screen
	texts   texts
	socket  socket
	worker  worker
	speaker speaker
	// registration is that of the service worker, once there is one.
	registration js.Value

	// Drawing can fire events, such as focusin, inside the handler of another.
	// They wait here.
	waiting  []app.Event
	updating bool
	consumed bool

	tap tap
	// spareDisc is the style of the disc that a tap shows first.
	spareDisc     js.Value
	finishTapSoon js.Value

	timer  js.Value
	onTick js.Func
}

// Run starts the page and never returns.
func Run() {
	p := &page{screen: screen{roots: map[string]*drawn{}}}
	p.socket.dispatch, p.worker.dispatch = p.dispatch, p.dispatch
	p.onTick = callback(func(js.Value) { p.dispatch(app.Ticked{}) })
	p.listen()
	p.listenForFiles()
	p.dispatch(started())
	p.installOffline()
	// The first collection also makes the browser compile the collector, which
	// takes two frames. Better now than under a tap.
	const settled = 500 // ms
	window.Call("setTimeout", callback(func(js.Value) { runtime.GC() }), settled)
	select {}
}

func (p *page) dispatch(event app.Event) {
	p.finishTap()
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
	case app.ShowBoard:
		window.Call("scrollTo", 0, 0)
	case app.Ring:
		p.speaker.ring(e.Sound)
	case app.Share:
		p.share(e.Link)
	case app.Download:
		download(e.Name, e.Text)
	case app.StartWorker:
		p.worker.start()
	case app.Work:
		p.worker.send(e.Request)
	case app.StopWorker:
		p.worker.stop()
	case app.SwitchVersion:
		p.switchVersion()
	case app.Reload:
		window.Get("location").Call("reload")
	case app.SetParameter:
		setParameter(e.Name, e.Value)
	case app.ClearFragment:
		clearFragment()
	case app.Copy:
		p.copyField(byID(e.FieldID))
	case app.MakeSecret:
		var made app.SecretMade
		copy(made.Random[:], bytesOf(window.Get("crypto").Call("getRandomValues", arrayOf(made.Random[:]))))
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
