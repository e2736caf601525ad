//go:build js && wasm

// Package browser runs package app in a browser. It is the only package of the
// page that touches the DOM, sockets and storage.
package browser

import (
	"runtime"
	"syscall/js"

	"reversi/wasm/internal/app"
	"reversi/wasm/internal/ui"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
	// embedded is set in embed.html.
	embedded = byID("page").Call("hasAttribute", "data-embed").Bool()
)

// page is the running program.
type page struct {
	app     *app.App
	screen  screen
	focus   focus
	presses presses
	sockets sockets
	tabs    tabs
	workers workers
	storage storage
	speaker speaker
	// stopDrags is set while the page listens for drags over the board.
	stopDrags func()
	// registration is that of the service worker, once there is one.
	registration js.Value

	// Drawing can fire events, such as focusin, inside the handler of another.
	// They wait here.
	waiting  []ui.Event
	updating bool
	consumed bool
	// coverings is that of the latest [app.Result].
	coverings int

	time     ui.Steady
	deadline ui.Duration
	timer    js.Value
	onTick   js.Func
}

// firstCollectionDelay, in milliseconds, lets the first drawing be painted.
const firstCollectionDelay = 100

// Run starts the page and never returns.
func Run() {
	p := &page{app: app.New(catalog), screen: newScreen()}
	p.sockets.dispatch, p.workers.dispatch, p.tabs.dispatch, p.storage.dispatch = p.dispatch, p.dispatch, p.dispatch, p.dispatch
	p.onTick = callback(func(js.Value) {
		p.deadline = 0
		p.dispatch(ui.Ticked{})
	})
	p.listen()
	if event := started(); embedded {
		p.dispatch(event)
	} else {
		p.listenForFiles()
		p.tabs.listen()
		p.listenForEditing()
		event.TabStorage = readTabStorage()
		p.dispatch(event)
		p.installOffline()
	}
	// A browser compiles a function when it first runs. The garbage collector has hundreds, so its
	// first run is slow, and would otherwise come in the middle of the first game.
	after(firstCollectionDelay, func() { go runtime.GC() })
	select {}
}

func started() ui.Started {
	event := ui.Started{
		Site: site(), Address: address(), Embedded: embedded,
		Hidden: document.Get("hidden").Bool(), CanShare: navigator.Get("share").Truthy(),
		Random: randomSource(),
	}
	each(navigator.Get("languages"), func(language js.Value) { event.Languages = append(event.Languages, language.String()) })
	return event
}

// randomSource asks the browser for many bytes at once, since every move that is kept takes a few.
func randomSource() func([]byte) {
	const batch = 512
	var unused []byte
	return func(bytes []byte) {
		if len(unused) < len(bytes) {
			unused = bytesOf(window.Get("crypto").Call("getRandomValues", window.Get("Uint8Array").New(batch+len(bytes))))
		}
		unused = unused[copy(bytes, unused):]
	}
}

func (p *page) dispatch(event ui.Event) {
	p.waiting = append(p.waiting, event)
	if p.updating {
		return
	}
	p.updating = true
	for len(p.waiting) > 0 {
		event, p.waiting = p.waiting[0], p.waiting[1:]
		result, focused := p.app.Update(event, p.now()), document.Get("activeElement")
		p.coverings = result.Coverings
		p.screen.draw(result.Roots)
		p.followEditing()
		p.focus.afterDrawing(focused, &p.screen)
		for _, effect := range result.Effects {
			// One that the browser refuses must not stop the others, nor the page.
			attempt(func() { p.perform(effect) })
		}
		p.wakeAt(result.Deadline)
	}
	p.updating = false
}

func (p *page) wakeAt(deadline ui.Duration) {
	if deadline == p.deadline {
		return
	}
	window.Call("clearTimeout", p.timer)
	if p.deadline = deadline; deadline != 0 {
		p.timer = window.Call("setTimeout", p.onTick, int((deadline-p.now())/ui.Millisecond)+1)
	}
}

// now is called while an event is dealt with, so what it finds waits its turn.
func (p *page) now() ui.Duration {
	read := func(clock string) ui.Duration {
		return ui.Duration(window.Get(clock).Call("now").Float()) * ui.Millisecond
	}
	now, jumped := p.time.Read(read("Date"), read("performance"), document.Get("hidden").Bool())
	if jumped {
		p.waiting = append(p.waiting, ui.TimeJumped{})
	}
	return now
}

func (p *page) perform(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.Consume:
		p.consumed = true
	case ui.Focus:
		p.focus.moveTo(byID(e.ID), e.ID == "board" || e.ID == "bar")
		// When one place leads to another, the heading has the focus already, and so nothing would scroll.
		if e.ID == ui.PlaceTitle && !embedded {
			window.Call("scrollTo", 0, 0)
		}
	case ui.FocusCursor:
		p.focus.moveTo(document.Call("querySelector", `#board [tabindex="0"]`), false)
	case ui.ShowBoard:
		showBoard(e.InPlace)
	case ui.ShowCurrentMove:
		showCurrentMove()
	case ui.UnlockSound:
		p.speaker.unlock()
	case ui.PlaySound:
		p.speaker.play(e.Sound)
	case ui.SetParameter:
		setParameter(e.Name, e.Value)
	case ui.SetFragment:
		setFragment(e)
	case ui.GoBack:
		goBack(e.From)
	case ui.Copy:
		p.copyField(byID(e.FieldID))
	case ui.Share:
		share(e.Text, e.Link)
	case ui.Download:
		download(e.Name, e.Text)
	case ui.Print: // after this event, since the dialog holds up whoever opens it
		window.Call("setTimeout", window.Get("print").Call("bind", window))
	case ui.Fetch:
		p.fetch(e.Name)
	case ui.StartWorker:
		p.workers.start(e.Worker)
	case ui.PostToWorker:
		p.workers.post(e.Worker, e.Message)
	case ui.StopWorker:
		p.workers.stop(e.Worker)
	case ui.SwitchVersion:
		p.switchVersion()
	case ui.Reload:
		window.Get("location").Call("reload")
	case ui.ReportFault:
		reportFault(e.Fault)
	case ui.WriteTabStorage:
		writeTabStorage(e.Text)
	case ui.Dial:
		p.sockets.of(e.Socket).dial()
	case ui.Send:
		p.sockets.of(e.Socket).send(e.Message)
	case ui.Disconnect:
		p.sockets.of(e.Socket).disconnect()
	case ui.AllowPush:
		p.allowPush()
	case ui.Subscribe:
		p.subscribe(e.Key)
	case ui.Unsubscribe:
		unsubscribe()
	case ui.CloseNotifications:
		closeNotifications(e.Code)
	case ui.TellTabs:
		p.tabs.post(wordPrefix + e.Message)
	case ui.ShowSeats:
		p.tabs.show(e.Seats)
	case ui.FindSeats:
		p.tabs.find(e.Code)
	default:
		p.storage.perform(e)
	}
}

func reportFault(fault any) {
	message, _ := fault.(string)
	if err, ok := fault.(error); ok {
		message = err.Error()
	}
	window.Get("console").Call("error", "panic: "+message)
}
