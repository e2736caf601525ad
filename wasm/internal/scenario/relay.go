package scenario

import (
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

const (
	roomCode = "ABCDEFGH2345"
	// roomFields start each snapshot. A line's own fields override them.
	roomFields = "code=" + roomCode + " you=host claim=1 game=1 first=host size=8 opponent=present "
	// heartbeat is well within the silence that the page puts up with.
	heartbeat = ui.Duration(protocol.SilenceLimit) / 3
)

type socket struct{ dialing, open bool }

func (tab *Tab) performForRelay(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.Dial:
		tab.socket = socket{dialing: true}
	case ui.Disconnect:
		tab.socket = socket{}
	case ui.KeepSeat:
		tab.seat = e.Seat
		if opening, err := protocol.ParseCommand(e.Seat); err == nil {
			tab.variables["key"] = opening.Key
		}
	case ui.Send:
		command, err := protocol.ParseCommand(e.Message)
		if err != nil || !tab.socket.open {
			tab.Failf("the page sends %q, which is damaged (%v) or has no open socket", e.Message, err)
		}
		if command.Verb == protocol.Handover {
			tab.variables["ticket"] = command.Ticket
		}
	}
}

func (tab *Tab) receive(message string) {
	if _, err := protocol.ParseReply(message); err != nil || !tab.socket.open {
		tab.Failf("%q is damaged (%v) or has no open socket", message, err)
	}
	tab.Send(ui.Received{Message: message})
}

func init() {
	Actions["connects"] = func(tab *Tab, _ []string) {
		if !tab.socket.dialing {
			tab.Failf("the page is not dialing")
		}
		tab.socket = socket{open: true}
		tab.Send(ui.Connected{})
	}
	Actions["drops"] = each(func(tab *Tab, cause string) {
		if tab.socket == (socket{}) {
			tab.Failf("the page has no socket")
		}
		tab.socket = socket{}
		tab.Send(ui.Disconnected{Cause: ui.Cause(ui.Either(cause == "", string(ui.Unreachable), cause))})
	})
	Actions["relay"] = each((*Tab).receive)
	Actions["room"] = each(func(tab *Tab, fields string) { tab.receive("room " + roomFields + fields) })
	Actions["refused"] = each(func(tab *Tab, fields string) { tab.receive("refused " + roomFields + fields) })
	Actions["host"] = func(tab *Tab, _ []string) {
		tab.do("press Play online | Create room", "connects", "room rev=1 opponent=vacant hold=1800000 | rev=2")
	}
	Actions["wait-connected"] = each(func(tab *Tab, d string) {
		for left := tab.duration(d); left > 0; left -= heartbeat {
			tab.wait(min(left, heartbeat))
			tab.receive(string(protocol.Ping))
		}
	})
	Checks["stored"] = equal(func(tab *Tab) string { return tab.seat })
	Checks["sent"] = equal(func(tab *Tab) string {
		var messages []string
		for _, effect := range tab.effects {
			if send, ok := effect.(ui.Send); ok {
				messages = append(messages, send.Message)
			}
		}
		return strings.Join(messages, ", ")
	})
}
