// Package online is the game in a private room, the way into one, and the seats that the player holds.
package online

import (
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// Mode decides which seat is open, and passes events on to its parts.
type Mode struct {
	page  *mode.Page
	lobby *lobby
	// table is nil while no room is open.
	table    *table
	seats    *seatList
	openings openings
	// size is that of the board on screen, which a new room takes over.
	size engine.Size
	// waitingLink is an invitation that waits until the current room is left.
	waitingLink string
	given       givenSeat
}

// New returns the mode with no room.
func New(page *mode.Page) *Mode {
	m := &Mode{page: page}
	m.seats = newSeatList(page, m.openSeat)
	m.lobby, m.given.mode = newLobby(m), m
	return m
}

func (m *Mode) Update(event ui.Event) {
	if m.table != nil && !m.page.Holds(m) {
		m.exit() // another game has taken the board from a closed or slow room
	}
	switch e := event.(type) {
	case ui.Started:
		m.recoverTab()
	case mode.PlayWanted:
		if e.Against == news.Opponent {
			m.exit()
			m.lobby.openFrom(e.Start)
		}
	case mode.SeatWanted:
		if !e.Unasked || m.table == nil && !m.lobby.isOpen() && !m.page.Keep.AwaitsSeat(e.Seat) {
			m.openSeat(e.Seat)
		}
	case mode.SeatGiven:
		m.given.take(e)
	}
	m.lobby.update(event)
	if m.table != nil {
		m.table.update(event)
	}
	m.seats.update(event, m.table)
	// The courier sends the moves of a page that has lost its seat, and they must stay on its board.
	if m.table != nil && !m.table.seat.Active() {
		m.table.seat.CatchUp()
	}
}

// recoverTab goes back to where the tab was before a reload.
func (m *Mode) recoverTab() {
	switch tab := m.page.Keep.Tab; {
	case tab.Seat != "":
		m.enter(tab.Seat).seat.Claim()
	case tab.Opening.Verb != "":
		m.lobby.recover()
	case tab.Closed.Revision > 0:
		t := m.enter("")
		t.seat.Snapshot, t.seat.Restored = tab.Closed, true
		t.finish(closure(&tab.Closed))
	}
}

// Restrictions implements [mode.Room].
func (m *Mode) Restrictions() mode.Restrictions {
	if m.table == nil {
		return mode.Restrictions{}
	}
	return mode.Restrictions{Live: m.table.live(), Exclusive: m.table.binding(), Binding: m.table.binding()}
}

func (m *Mode) Screen() *mode.Screen { return m.table.screen() }

func (m *Mode) binding() bool { return m.table != nil && m.table.binding() }

// openSeatID returns the seat that this tab is playing in, if any.
func (m *Mode) openSeatID() keep.SeatID {
	if m.table == nil || !m.table.playing() {
		return ""
	}
	return m.table.seat.ID
}

// Follow only fills in a form, so that a chat app's preview of a link takes no seat.
// A player's own link holds one already.
func (m *Mode) Follow(name, value string) bool {
	var ok bool
	form, seat := form{link: name + "=" + value}, keep.SeatID(value)
	switch name {
	case "room":
		form.code, ok = protocol.ParseCode("#" + form.link)
	case "seat", "play":
		form.code, form.ticket, ok = seat.Code(), seat.Key(), seat.Valid()
	default:
		return false
	}
	open := m.openSeatID()
	switch {
	case !ok:
		m.page.Say(m.page.Text("damaged." + name))
	case name == "play" && seat == open:
		m.openSeat(seat)
	case name != "play" && form.code == open.Code():
		m.openSeat(open)
		m.page.Say(m.page.Text("online.own-full-room"))
	case m.binding():
		m.waitingLink = form.link
		m.page.Say(m.page.Text("room.other-invitation"))
	case name == "play":
		if m.openSeat(seat); m.table != nil {
			m.table.sharing.linkSeen = true
		}
	case form.ticket == "" && form.code == m.lobby.requested.Code && m.lobby.entrance.Requesting():
	default:
		m.startLobby(form)
	}
	return true
}

func (m *Mode) startLobby(form form) {
	m.exit()
	m.lobby.open(form)
}

// openSeat opens a seat whose key is known, in place of any that can be set aside.
func (m *Mode) openSeat(seat keep.SeatID) {
	switch {
	case seat == m.openSeatID():
		m.page.Show(mode.Remote, m)
	case m.binding():
		m.page.Say(m.page.Text("import.in-room"))
	case m.page.Keep.AwaitsSeat(seat):
		m.exit()
		m.lobby.awaitSeat(seat)
	default:
		m.waitingLink = ""
		m.exit()
		if !m.page.Keep.HasSeat(seat) {
			m.page.Keep.AddSeat(seat, keep.IfRemembering, false)
		}
		m.enter(seat).seat.Claim()
	}
}

func (m *Mode) enter(seat keep.SeatID) *table {
	m.table, m.page.Keep.Tab.Seat = newTable(m, seat), seat
	m.page.Show(mode.Remote, m)
	m.page.Restart()
	return m.table
}

// exit returns to the game on this device. A slow game goes on meanwhile.
func (m *Mode) exit() {
	if m.table == nil {
		return
	}
	m.table.seat.Close()
	m.page.Close(m)
	m.table, m.page.Keep.Tab.Seat, m.page.Keep.Tab.Closed = nil, "", protocol.Snapshot{}
	m.seats.courier.Hurry()
	name, value, _ := strings.Cut(m.waitingLink, "=")
	m.waitingLink = ""
	m.Follow(name, value)
}

// seated follows the lobby's success.
func (m *Mode) seated(seat keep.SeatID, connection *session.Connection, first *protocol.Snapshot) {
	t := m.enter(seat)
	if t.seat.Adopt(connection, first); t.inviting() {
		m.page.Do(ui.Focus{ID: "copy-link"})
	}
}

func (m *Mode) Frame(f *mode.Frame) {
	m.size = f.Screen.Game.State().Size()
	f.Offer(mode.Entry{
		Group: mode.Play, Label: "online.open", Icon: "online", Current: m.page.OnScreen(m), Shortcut: true, DuringGame: true,
		Action: ui.When(!m.binding(), func() { m.startLobby(form{}) }),
	})
	m.lobby.frame(f)
	f.Notify(m.given.card())
	m.seats.frame(f, m.table)
	if m.table != nil {
		m.table.frame(f)
	}
}
