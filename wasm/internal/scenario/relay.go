package scenario

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

const (
	roomCode = "ABCDEFGH2345"
	// roomFields start each snapshot. A line's own fields override them.
	roomFields    = "code=" + roomCode + " you=host claim=1 game=1 first=host size=8 opponent=present "
	visitorFields = "game=1 first=host size=8 host=present guest=present "
	watchToken    = "WATCH000000000000000000000"
	// features are in every opening command, so the stories leave them out.
	features = " can=timed,slow,start,watch,event"
	// heartbeat is well within the silence that the page puts up with.
	heartbeat = ui.Duration(protocol.SilenceLimit) / 3
)

type socket struct {
	number ui.Socket
	open   bool
}

// sockets are those that dial or are open. Lines speak of the last.
type sockets []socket

func (s *sockets) remove(number ui.Socket) {
	*s = slices.DeleteFunc(*s, func(other socket) bool { return other.number == number })
}

func (tab *Tab) socket() *socket {
	if len(tab.sockets) == 0 {
		tab.Failf("the page has no socket")
	}
	return &tab.sockets[len(tab.sockets)-1]
}

func (tab *Tab) performForRelay(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.Dial:
		tab.sockets.remove(e.Socket)
		tab.sockets = append(tab.sockets, socket{number: e.Socket})
	case ui.Disconnect:
		tab.sockets.remove(e.Socket)
	case ui.WriteTabStorage:
		if place := readPlace(e.Text); place.Has("opening") {
			opening, _ := protocol.ParseCommand(place.Get("opening"))
			tab.variables["key"] = opening.Key
		} else if place.Has("seat") {
			tab.variables["key"] = place.Get("seat")[protocol.CodeLength:]
		}
	case ui.Send:
		command, err := protocol.ParseCommand(e.Message)
		if err != nil || !slices.Contains(tab.sockets, socket{e.Socket, true}) {
			tab.Failf("the page sends %q, which is damaged (%v) or has no open socket", e.Message, err)
		}
		if command.Verb.Opens() && !strings.Contains(e.Message, features) {
			tab.Failf("%q does not announce what the page supports", e.Message)
		}
		if command.Ticket != "" && !command.Verb.Opens() {
			tab.variables["ticket"] = command.Ticket
		}
	}
}

func (tab *Tab) receive(message string) {
	if _, err := protocol.ParseReply(message); err != nil || !tab.socket().open {
		tab.Failf("%q is damaged (%v) or has no open socket", message, err)
	}
	tab.Send(ui.Received{Socket: tab.socket().number, Message: message})
}

// readPlace returns the fields of the line of a tab's storage that tells where the tab is.
func readPlace(stored string) url.Values {
	_, rest, _ := strings.Cut(stored, "\n")
	line, _, _ := strings.Cut(rest, "\n")
	place, _ := url.ParseQuery(strings.ReplaceAll(line, "+", "%2B")) // the page's own escapes are sound
	return place
}

// storedCommands returns what a reload would send first, then the promises in the tab's storage.
func (tab *Tab) storedCommands() string {
	place := readPlace(tab.tabStorage)
	commands := place.Get("opening")
	if seat := place.Get("seat"); seat != "" {
		commands = "resume v=1 key=" + seat[protocol.CodeLength:] + " code=" + seat[:protocol.CodeLength]
	}
	for line := range strings.SplitSeq(tab.tabStorage, "\n") {
		if _, fields, found := strings.Cut(line, " command="); found {
			commands = ui.Join(", ", commands, readPlace("\ncommand="+fields).Get("command"))
		}
	}
	return strings.ReplaceAll(commands, features, "")
}

func init() {
	Actions["connects"] = func(tab *Tab, _ []string) {
		if tab.socket().open {
			tab.Failf("the page is not dialing")
		}
		tab.socket().open = true
		tab.Send(ui.Connected{Socket: tab.socket().number})
	}
	Actions["drops"] = each(func(tab *Tab, cause string) {
		number := tab.socket().number
		tab.sockets.remove(number)
		tab.Send(ui.Disconnected{Socket: number, Cause: ui.Cause(ui.Either(cause == "", string(ui.Unreachable), cause))})
	})
	Actions["other-socket"] = func(tab *Tab, _ []string) { slices.Reverse(tab.sockets) }
	Actions["preview"] = each(func(tab *Tab, fields string) { tab.receive("preview code=" + roomCode + " " + visitorFields + fields) })
	Actions["view"] = each(func(tab *Tab, fields string) { tab.receive("view token=" + watchToken + " " + visitorFields + fields) })
	Actions["tokens"] = each(func(tab *Tab, count string) {
		n, err := strconv.Atoi(count)
		if err != nil {
			tab.Failf("%q is no number", count)
		}
		tokens := make([]string, n)
		for i := range tokens {
			tokens[i] = fmt.Sprintf("%026d", i+1)
		}
		tab.variables["wall"] = strings.Join(tokens, ",")
	})
	Actions["peeked"] = each(func(tab *Tab, fields string) { tab.receive("preview " + roomFields + fields) })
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
	Checks["stored"] = equal((*Tab).storedCommands)
	Checks["storage-empty"] = func(tab *Tab, _ string) (string, bool) { return tab.tabStorage, tab.tabStorage == "" }
	Checks["sent"] = equal((*Tab).sent)
	Checks["sends"] = containing((*Tab).sent)
}

func (tab *Tab) sent() string {
	var messages []string
	for _, effect := range tab.effects {
		if send, ok := effect.(ui.Send); ok {
			messages = append(messages, send.Message)
		}
	}
	return strings.ReplaceAll(strings.Join(messages, ", "), features, "")
}
