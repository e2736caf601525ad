package session

import (
	"strings"

	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// Search is this tab's wait for an opponent. It comes back by itself after a lost
// connection or a reload, and its key then keeps its place in the queue.
type Search struct {
	// Replied gets each [protocol.QueueWaiting], and the reply that ends the search.
	Replied func(*protocol.Reply)

	page       *ui.Context
	tab        *keep.Tab
	connection Connection
}

// NewSearch returns one that seeks nobody yet.
func NewSearch(page *ui.Context, store *keep.Store) *Search {
	s := &Search{page: page, tab: &store.Tab}
	s.connection = Connection{Page: page, Opened: s.seek, Replied: s.receive, Failed: func(ui.Cause) { s.connection.Redial() }}
	return s
}

// Start begins a search, in place of any other. Its pace is one of [protocol.QueuePaces].
func (s *Search) Start(pace clock.Control) {
	s.tab.Search = keep.Search{Key: NewSecret(s.page), Pace: pace.String()}
	s.dial()
}

func (s *Search) dial() {
	s.findBrowser()
	s.connection.Dial()
}

// Stop leaves the queue.
func (s *Search) Stop() {
	s.tab.Search = keep.Search{}
	s.connection.Close()
}

// Active reports whether a search is under way.
func (s *Search) Active() bool { return s.tab.Search.Key != "" }

// Pace returns that of the search.
func (s *Search) Pace() clock.Control {
	pace, _ := clock.ParseControl(s.tab.Search.Pace) // the relay refuses the zero one
	return pace
}

// Lost reports whether the relay is out of reach.
func (s *Search) Lost() bool { return s.connection.Lost }

// SetTimer must come after all else that an event does.
func (s *Search) SetTimer() { s.connection.SetTimer() }

// Update takes the socket's events, the passing of time, and what other tabs say.
func (s *Search) Update(event ui.Event) {
	if !s.Active() {
		return
	}
	switch e := event.(type) {
	case ui.Started:
		s.dial()
	case ui.Woke:
		s.findBrowser()
	case ui.SeatFound:
		s.shareBrowser(e.Seat)
	case ui.TabSpoke:
		s.shareBrowser(e.Message)
	}
	s.connection.Update(event)
}

// findBrowser asks for the word by which the relay knows this browser's other tabs.
func (s *Search) findBrowser() { s.page.Do(ui.FindSeats{Code: keep.BrowserMark}) }

// shareBrowser takes another tab's word. If two tabs have each made one, the lesser stands.
func (s *Search) shareBrowser(message string) {
	switch word, found := strings.CutPrefix(message, keep.BrowserMark); {
	case !found || word == s.tab.Browser:
	case s.tab.Browser == "":
		s.tab.Browser = word
	case word < s.tab.Browser:
		s.tab.Browser = word
		s.Start(s.Pace()) // the queue keeps the word that a search began with
	default:
		s.tellBrowser()
	}
}

func (s *Search) tellBrowser() { s.page.Do(ui.TellTabs{Message: keep.BrowserMark + s.tab.Browser}) }

func (s *Search) seek() {
	if s.tab.Browser == "" {
		s.tab.Browser = NewSecret(s.page)[:protocol.CodeLength]
	}
	if !s.connection.Live() {
		s.tellBrowser()
	}
	s.connection.Send(protocol.Command{Verb: protocol.Seek, Version: protocol.Version, Key: s.tab.Search.Key, Pace: s.Pace(), Browser: s.tab.Browser})
}

func (s *Search) receive(reply *protocol.Reply) {
	switch {
	case reply.Reason == protocol.Unavailable:
		s.connection.Redial()
	case reply.Verb == protocol.QueueCall, reply.Reason == protocol.Unanswered:
		s.connection.Establish()
		s.seek()
	case reply.Verb == protocol.QueueWaiting:
		s.connection.Establish()
		s.Replied(reply)
	case reply.Verb == protocol.QueueMatched, reply.Reason != "":
		s.Replied(reply)
		s.Stop()
	}
}

// LacksQueue reports whether a refusal means that the relay pairs no strangers, by choice or by age.
func LacksQueue(reason protocol.Refusal) bool {
	return reason == protocol.NoQueue || reason == protocol.UnknownCommand
}
