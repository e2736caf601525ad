// Package search is the wait for an opponent among strangers. It has no screen: a card
// follows the player wherever they go, and package online opens the game.
package search

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// patience is how long a player waits before being told that nobody has come.
const patience = 60 * ui.Second

// Part is the search and its card.
type Part struct {
	mode.Passive
	page   *mode.Page
	search *session.Search
	wait
}

// wait is how one search stands.
type wait struct {
	// from is when the player entered the queue, or will after a delay.
	from ui.Duration
	// waiters counts those at this pace, the player included. It is zero until known.
	waiters int
	// told is the key of the state that was last spoken.
	told string
	// diverted is set once the player has taken up an offer of something else to do.
	diverted bool
}

// New returns the part with no search.
func New(page *mode.Page) *Part {
	s := &Part{page: page, search: session.NewSearch(page.Context, page.Keep)}
	s.search.Replied = s.receive
	return s
}

func (s *Part) Update(event ui.Event) {
	p := s.page
	_, given := event.(mode.SeatGiven)
	if inAnotherRoom := given || p.Keep.Tab.Opening.Verb != "" || !p.Allows(mode.Remote); inAnotherRoom && s.search.Active() {
		s.cancel()
	}
	switch e := event.(type) {
	case ui.Started:
		s.from = p.Now
	case mode.OpponentWanted:
		s.wait = wait{from: p.Now}
		p.Tell("search", "")
		s.search.Start(protocol.QueuePaces[e.Pace])
		p.Do(ui.ShowBoard{})
	}
	s.search.Update(event)
}

func (s *Part) cancel() {
	s.search.Stop()
	s.page.Tell("search", s.page.Text("search.stopped"))
}

func (s *Part) receive(reply *protocol.Reply) {
	switch p := s.page; {
	case reply.Verb == protocol.QueueMatched:
		p.Send(mode.SeatGiven{Code: reply.Queue.Room, Key: p.Keep.Tab.Search.Key, Hold: keep.IfRemembering})
	case reply.Verb != protocol.QueueWaiting:
		p.Say(p.Reason("search.refused", ui.Either(session.LacksQueue(reply.Reason), string(protocol.NoQueue), string(reply.Reason))))
	case reply.Queue.Delay > 0:
		s.from = p.Now + ui.Duration(reply.Queue.Delay)
	default:
		s.from = min(s.from, p.Now)
		s.waiters = reply.Queue.Waiters[max(0, slices.Index(protocol.QueuePaces[:], s.search.Pace()))]
	}
}

func (s *Part) Frame(f *mode.Frame) {
	if !s.search.Active() {
		return
	}
	p := s.page
	s.search.SetTimer()
	f.Keep(mode.UnderWay)
	state, detail := "search.waiting", ui.Either(s.waiters == 0, "", p.Count("search.waiters", s.waiters))
	var offers *ui.Node
	switch {
	case s.search.Lost():
		state, detail = "search.lost", ""
	case p.Now < s.from:
		state, detail = "search.delayed", p.Text("search.delay", p.Countdown(s.from).Clock())
	case p.Now < s.from+patience:
		p.WakeAt(s.from + patience)
	default:
		// A player with a game on has found something to do, and a phone has no room for more buttons.
		playing := f.Screen.Game.Len() > 0 && !f.Screen.Ended().Over()
		state, offers = "search.nobody", ui.If(!s.diverted && !playing && !p.HasDialog(), s.offers(f))
	}
	if state != s.told {
		s.told = state
		p.Announce(p.Text(state))
	}
	f.Notify(ui.Box("div", "card seeking",
		ui.Box("div", "", p.Paragraph("", state), ui.Line("p", "hint", ui.Join(" · ", roomview.Pace(p, s.search.Pace()), detail))),
		p.Button("cancel", s.cancel).Set("aria-label", p.Text("search.cancel")), offers))
}

// offers repeats two entries of the navigation, under names that say why.
func (s *Part) offers(f *mode.Frame) *ui.Node {
	row := ui.Box("div", "buttons")
	for i := range f.Entries {
		if key, open := "search.offer."+f.Entries[i].Label, f.Entries[i].Action; s.page.Has(key) {
			row.Add(s.page.Button(key, func() {
				s.diverted = true
				open()
			}))
		}
	}
	return row
}
