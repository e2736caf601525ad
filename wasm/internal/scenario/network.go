package scenario

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// network joins the pages of a story to a relay with the real rules.
type network struct {
	connect func() connection
	advance func(time.Duration)
	// serveFrom leads new connections to another store: "empty", a "copy" of this one, or an earlier one by its number.
	serveFrom func(store string)
	// takeNotifications returns those since its last call. lastNewsLink is what the latest of them opens.
	takeNotifications func() []string
	lastNewsLink      string
	named             map[string]*Tab
	// tabs are in the order of their opening, and at is the one that lines speak of.
	tabs []*Tab
	at   *Tab
	now  ui.Duration
}

// connection is the page's end of a socket to that relay.
type connection interface {
	Send(message string)
	Receive() (message string, ok bool)
	CloseCode() int
	Close()
}

// links are one page's connections.
type links struct {
	open map[ui.Socket]connection
	// unsent are the effects that the network has yet to look at.
	unsent []ui.Effect
	// condition is "down", "deaf", or anything else for a network that works.
	condition string
}

func (l *links) close(socket ui.Socket) {
	if conn := l.open[socket]; conn != nil {
		conn.Close()
		delete(l.open, socket)
	}
}

func (l *links) cut() {
	for _, socket := range l.sockets() {
		l.close(socket)
	}
	l.unsent = nil
}

func (l *links) sockets() []ui.Socket { return slices.Sorted(maps.Keys(l.open)) }

// current returns the tab that lines speak of.
func (tab *Tab) current() *Tab {
	if tab.network == nil {
		return tab
	}
	return tab.network.at
}

func (n *network) add(name string, tab *Tab) {
	tab.network, tab.now, tab.links.open = n, n.now, map[ui.Socket]connection{}
	n.named[name], n.tabs = tab, append(n.tabs, tab)
}

// turnTo opens a tab of that name in the browser if there is none.
func (n *network) turnTo(name string, browser *Browser) {
	from := n.at
	if n.named[name] == nil {
		tab := browser.newTab(from.t, from.parts)
		tab.variables, tab.downloads.own = from.variables, from.downloads.own
		n.add(name, tab)
	}
	n.at = n.named[name]
	n.at.played = from.played
}

// settle carries messages both ways until none is left. It does nothing without a network.
func (n *network) settle() {
	for n != nil && slices.ContainsFunc(n.tabs, (*Tab).exchange) {
		continue
	}
}

// exchange performs one effect or delivers one message, and reports whether there was any.
func (tab *Tab) exchange() bool {
	l := &tab.links
	if len(l.unsent) > 0 {
		effect := l.unsent[0]
		l.unsent = l.unsent[1:]
		tab.performForNetwork(effect)
		return true
	}
	for _, socket := range l.sockets() {
		switch message, ok := l.open[socket].Receive(); {
		case ok && l.condition == "deaf":
		case ok:
			tab.Send(ui.Received{Socket: socket, Message: message})
		case l.open[socket].CloseCode() != 0:
			tab.drop(socket)
		default:
			continue
		}
		return true
	}
	return false
}

func (tab *Tab) drop(socket ui.Socket) {
	tab.links.close(socket)
	tab.Send(ui.Disconnected{Socket: socket, Cause: ui.Unreachable})
}

func (tab *Tab) performForNetwork(effect ui.Effect) {
	l := &tab.links
	switch e := effect.(type) {
	case ui.Dial:
		if l.close(e.Socket); l.condition == "down" {
			tab.drop(e.Socket)
			return
		}
		l.open[e.Socket] = tab.network.connect()
		tab.Send(ui.Connected(e))
	case ui.Disconnect:
		l.close(e.Socket)
	case ui.Send:
		if _, err := protocol.ParseCommand(e.Message); err != nil {
			tab.Failf("the page sends %q, which is damaged: %v", e.Message, err)
		}
		if conn := l.open[e.Socket]; conn != nil {
			conn.Send(e.Message)
		}
	}
}

// wait wakes each page at the times that it asks for, and lets the relay send its heartbeats.
func (n *network) wait(d ui.Duration) {
	for end := n.now + d; n.now < end; {
		next := min(end, n.now+ui.Duration(protocol.PingInterval))
		for _, tab := range n.tabs {
			if due := tab.result.Deadline; due != 0 {
				next = min(next, max(due, n.now+1))
			}
		}
		n.advance(time.Duration(next - n.now))
		n.now = next
		for _, tab := range n.tabs {
			tab.now = next
		}
		n.settle()
		for _, tab := range n.tabs {
			if tab.SetTime(next) {
				tab.Send(ui.Ticked{})
			}
		}
		n.settle()
	}
}

func init() {
	Actions["device"] = each(func(tab *Tab, name string) { tab.network.turnTo(name, &Browser{random: tab.browser.random}) })
	Actions["tab"] = each(func(tab *Tab, name string) { tab.network.turnTo(name, tab.browser) })
	Actions["mover"] = func(tab *Tab, _ []string) {
		for name, other := range tab.network.named {
			if board := other.element("board"); has(board, "data-you") && attr(board, "data-you") == attr(board, "data-turn") {
				tab.network.turnTo(name, other.browser)
				return
			}
		}
		tab.Failf("no page has the move")
	}
	Actions["tab-says"] = each(func(tab *Tab, message string) { tab.Send(ui.TabSpoke{Message: message}) })
	Actions["close-tab"] = func(tab *Tab, _ []string) {
		tab.links.cut()
		tab.Close()
		tab.network.tabs = slices.DeleteFunc(tab.network.tabs, func(other *Tab) bool { return other == tab })
	}
	Actions["network"] = each(func(tab *Tab, condition string) {
		if tab.links.condition = condition; condition != "deaf" {
			for _, socket := range tab.links.sockets() {
				tab.drop(socket)
			}
		}
	})
	Actions["relay-store"] = each(func(tab *Tab, store string) {
		tab.network.serveFrom(store)
		for _, other := range tab.network.tabs {
			for _, socket := range other.links.sockets() {
				other.drop(socket)
			}
		}
	})
	Checks["sockets"] = equal(func(tab *Tab) string { return strconv.Itoa(len(tab.links.open)) })
	Checks["downloads"] = containing((*Tab).Downloaded)
	Checks["address-holds"] = containing(func(tab *Tab) string { return tab.history.current().Fragment })
	Checks["standings"] = equal(func(tab *Tab) string {
		var rows []string
		for _, row := range Find(tab.element("place"), "data-standing") {
			rows = append(rows, attr(row, "data-standing")+" "+attr(row, "data-points"))
		}
		return strings.Join(rows, ", ")
	})
}
