package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// promiseNews tells the player of commands that wait, that were done late, or that could not be done.
type promiseNews struct {
	page    *mode.Page
	courier *session.Courier
	// announced is the text of the card that was last spoken.
	announced string
}

// promiseName names a command at the start of a sentence.
func promiseName(p *mode.Page, promise *keep.Promise) string {
	return p.Reason("promise.name", string(promise.Command.Verb), promise.Command.Square)
}

// aboutGame says which game a sentence is about, for a player who is somewhere else.
func (n *promiseNews) aboutGame(promise *keep.KeptPromise, sentence string) string {
	return n.page.Text("promise.about", gameTitle(n.page, keep.SeatOf(promise.ID), promise.Opponent), sentence)
}

func (n *promiseNews) tellDelivered(promise *keep.KeptPromise) {
	p := n.page
	switch promise.Command.Verb {
	case protocol.Quit:
		p.Say(p.Text("leave.arrived"))
	case protocol.Move:
		p.Say(n.aboutGame(promise, p.Text("link.move-arrived", promise.Command.Square)))
	default:
		p.Say(n.aboutGame(promise, p.Text("promise.done", promiseName(p, &promise.Promise))))
	}
}

func (n *promiseNews) failureText(promise *keep.Promise) string {
	p := n.page
	if promise.Failure == session.Untraceable {
		return p.Text("promise.untraceable", promiseName(p, promise))
	}
	what := p.Text("promise.failed", promiseName(p, promise))
	if promise.Command.Verb == protocol.Move {
		what = p.Text("refused.move", promise.Command.Square)
	}
	return what + " " + p.Reason("refused", string(promise.Failure))
}

// tellFailuresOf speaks of the room on screen, whose board shows the rest.
func (n *promiseNews) tellFailuresOf(seat keep.SeatID) {
	for _, promise := range n.page.Keep.AllPromises() {
		if promise.Failure != "" && keep.SeatOf(promise.ID) == seat {
			n.page.Say(n.failureText(&promise.Promise))
			n.page.Keep.Promises.Remove(promise.ID)
		}
	}
}

// frame shows one card at a time. A failure stays, in every tab, until the player has seen it.
func (n *promiseNews) frame(f *mode.Frame) {
	p := n.page
	var text string
	var button *ui.Node
	if waiting := n.courier.Waiting(); len(waiting) > 0 {
		text, button = n.waitingText(&waiting[0]), p.Button("retry", n.courier.Retry)
	}
	for _, promise := range p.Keep.AllPromises() {
		if promise.Failure != "" {
			text, button = n.aboutGame(&promise, n.failureText(&promise.Promise)), p.Button("remember.noted", func() { p.Keep.Promises.Remove(promise.ID) })
			break
		}
	}
	if text != n.announced && text != "" {
		p.Announce(text)
	}
	n.announced = text
	f.Notify(ui.If(text != "", ui.Box("div", "card warning", ui.Line("p", "", text), button).Keyed("promise")))
}

func (n *promiseNews) waitingText(promise *keep.KeptPromise) string {
	p := n.page
	text := p.Text("leave.waits")
	if promise.Command.Verb != protocol.Quit {
		text = n.aboutGame(promise, p.Text("promise.waits", promiseName(p, &promise.Promise)))
	}
	return ui.Join(" ", text, keepTabOpen(p, keep.SeatOf(promise.ID)))
}

// keepTabOpen warns that the promises of a seat which is not kept go with their tab.
func keepTabOpen(p *mode.Page, seat keep.SeatID) string {
	return ui.Either(p.Keep.SeatIsSafe(seat), "", p.Text("promise.keep-open"))
}
