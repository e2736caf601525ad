package simulation

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/relay/simulated"
	"reversi/wasm/internal/ui"
)

// network is the state of a device's connection.
type network int

const (
	online network = iota
	// offline closes every socket, and the browser knows why.
	offline
	// silent passes nothing, and tells nobody.
	silent
	// deaf passes commands, and no replies.
	deaf
)

// link is one socket between a page and the relay.
type link struct {
	tab    *tab
	socket ui.Socket
	// conn is nil until the socket has opened.
	conn   *simulated.Conn
	unsent []string
	unread string
	// cut is set once the page is to hear that the socket has closed.
	cut bool
	// key is that of the latest command that asked for a seat.
	key string
}

func (t *tab) link(socket ui.Socket) *link {
	if at := slices.IndexFunc(t.links, func(l *link) bool { return l.socket == socket }); at >= 0 {
		return t.links[at]
	}
	return nil
}

func (t *tab) performOnNetwork(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.Dial:
		t.performOnNetwork(ui.Disconnect(e))
		t.links = append(t.links, &link{tab: t, socket: e.Socket})
	case ui.Disconnect:
		if l := t.link(e.Socket); l != nil {
			l.hangUp()
		}
	case ui.Send:
		l := t.link(e.Socket)
		cmd, err := protocol.ParseCommand(e.Message)
		if err != nil || l == nil || l.conn == nil {
			fail("the page is broken", "%s sends %q, which is damaged (%v) or has no open socket", t.name, e.Message, err)
		}
		if l.unsent = append(l.unsent, e.Message); cmd.Verb.Opens() {
			l.key = cmd.Key
		}
		t.sends(&cmd)
	}
}

// hangUp closes the socket from the page's end. The relay hears of it only if the network lets it.
func (l *link) hangUp() {
	if state := l.tab.device.network; l.conn != nil && !l.cut && (state == online || state == deaf) {
		w := l.tab.device.world
		w.closing = append(w.closing, l)
	}
	l.tab.links = slices.DeleteFunc(l.tab.links, func(other *link) bool { return other == l })
}

// finishClosing delivers what the page sent before it hung up.
func (l *link) finishClosing() {
	for len(l.unsent) > 0 {
		l.send()
	}
	l.conn.Close()
	w := l.tab.device.world
	w.closing = slices.DeleteFunc(w.closing, func(other *link) bool { return other == l })
}

// next returns the next thing that can happen on the link, or nil.
func (l *link) next() func() {
	state := l.tab.device.network
	switch {
	case state == offline || l.cut:
		return l.end
	case state == silent || state == deaf && l.conn == nil:
		return nil
	case l.conn == nil:
		return l.connect
	case len(l.unsent) > 0:
		return l.send
	case state == deaf:
		return nil
	}
	if l.unread == "" {
		l.unread, _ = l.conn.Receive()
	}
	switch {
	case l.unread != "":
		return l.receive
	case l.conn.CloseCode() != 0:
		return l.end
	}
	return nil
}

func (l *link) connect() {
	l.conn = l.tab.device.world.relay.Connect()
	l.tab.Send(ui.Connected{Socket: l.socket})
}

func (l *link) send() {
	message := l.unsent[0]
	l.unsent = l.unsent[1:]
	l.tab.device.world.notef("%s → %s", l.tab.name, message)
	l.conn.Send(message)
}

func (l *link) receive() {
	message := l.unread
	l.unread = ""
	l.tab.device.world.notef("%s ← %s", l.tab.name, message)
	if reply, _ := protocol.ParseReply(message); reply.Snapshot.Claim > 0 {
		l.tab.hears(&reply, l.key)
	}
	l.tab.Send(ui.Received{Socket: l.socket, Message: message})
}

func (l *link) end() {
	l.hangUp()
	l.tab.Send(ui.Disconnected{Socket: l.socket, Cause: either(l.tab.device.network == offline, ui.Offline, ui.Unreachable)})
}

// setNetwork changes the network. What was held up arrives late, unless the sockets are cut.
func (d *device) setNetwork(state network, cut bool) {
	was := d.network
	d.network = state
	for _, t := range d.tabs {
		if t == nil {
			continue
		}
		for _, l := range t.links {
			l.cut = l.cut || cut
		}
		if was == offline && state == online && !t.frozen {
			t.Send(ui.Woke{})
		}
	}
}
