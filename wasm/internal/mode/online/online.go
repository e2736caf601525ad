// Package online is the game in a private room, and the way into one.
package online

import (
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// Mode is the lobby, and then the room.
type Mode struct {
	page    *mode.Page
	session *session.Session
	lobby   lobby
	room
	// size is that of the board on screen, which a new room takes over.
	size engine.Size
	// name is the text of "Your name", which serves every room.
	name    string
	opening opening
	myGames myGames
	// waitingLink is an invitation that waits until the current room is left.
	waitingLink string
	// shownToTabs is the code under which other tabs find this one.
	shownToTabs string
}

// New returns the mode with no room.
func New(page *mode.Page) *Mode {
	m := &Mode{page: page}
	m.session = session.New(page.Context, m)
	return m
}

func (m *Mode) Update(event ui.Event) {
	if m.entered && !m.page.Holds(m) {
		m.exit() // another game has taken the board from a closed or slow room
	}
	switch e := event.(type) {
	case ui.Started:
		m.recoverSeat(e.Seat)
	case ui.TabFound:
		m.warnOfOwnRoom(e.Code)
	case mode.PlayWanted:
		if e.Against == news.Opponent {
			m.playFrom(e.Start)
		}
	}
	m.updateMemory(event)
	m.session.Update(event)
	m.refreshPreview()
}

// Restrictions implements [mode.Room].
func (m *Mode) Restrictions() mode.Restrictions {
	return mode.Restrictions{Live: m.live(), Exclusive: m.binding(), Binding: m.binding()}
}

func (m *Mode) recoverSeat(stored string) {
	switch opening := m.session.Recover(stored); {
	case opening.Verb == protocol.Resume:
		m.enter()
	case opening.Verb != "":
		m.name = opening.Name
		m.openLobby(lobby{code: opening.Code, ticket: opening.Ticket, requested: opening})
	case m.snapshot().Closed != "":
		m.enter()
		m.finish(closure(m.snapshot()))
	}
}

// Follow only fills in a form, so that a chat app's preview of a link takes no seat.
// A player's own link holds one already.
func (m *Mode) Follow(name, value string) bool {
	var ok bool
	form := lobby{link: name + "=" + value}
	switch name {
	case "room":
		form.code, ok = protocol.ParseCode("#" + form.link)
	case "seat", "play":
		form.code, form.ticket, ok = parseSecretLink(value)
	default:
		return false
	}
	_, held := m.session.Seat()
	switch key, slow := m.knownKey(form.code); {
	case !ok:
		m.page.Say(m.page.Text("damaged." + name))
	case form.code == m.session.Code() && (name != "play" || form.ticket == held):
		if m.playing() && m.slow() {
			m.page.Show(mode.Remote, m)
		}
	case m.binding():
		m.waitingLink = form.link
		m.page.Say(m.page.Text("room.other-invitation"))
	case name == "play":
		m.resume(form.code, form.ticket)
		m.linkSeen = true
	case name == "room" && slow:
		m.resume(form.code, key)
	default:
		m.startLobby(form)
	}
	return true
}

func (m *Mode) Frame(f *mode.Frame) {
	m.session.Settle()
	m.myGames.frame()
	m.showSeatToTabs()
	m.size = f.Screen.Game.State().Size()
	f.Offer(mode.Entry{
		Group: mode.Play, Label: "online.open", Icon: "online", Current: m.page.OnScreen(m), Shortcut: true, DuringGame: true,
		Action: ui.When(!m.binding(), func() { m.startLobby(lobby{}) }),
	})
	m.offerReturn(f)
	m.frameOpening(f)
	f.Notify(m.leaveNotice())
	if !m.entered {
		return
	}
	f.Keep(mode.UnderWay)
	if !m.slow() || m.page.OnScreen(m) {
		f.Notify(m.warning())
		f.Notify(m.seatRequestCard())
		f.Notify(ui.If(!m.seatRequested(), m.requestCard()))
		f.Notify(m.endCard())
		m.offerActions(f)
	}
	m.frameSharing(f)
	switch {
	case !m.page.Hidden:
	case m.requestOpen() && !m.asked() || m.seatRequested():
		f.Title = m.page.Text("title.request")
	case m.canMove():
		f.Title = m.page.Text("title.turn")
	}
}

func (m *Mode) enter() {
	code, _ := m.session.Seat()
	m.room = room{entered: true, code: code, confirmed: mode.Start(m.size)}
	m.replay()
	m.page.Show(mode.Remote, m)
}

// exit returns to the game on this device. A slow game goes on meanwhile.
func (m *Mode) exit() {
	if !m.entered {
		return
	}
	if code, _ := m.session.Seat(); code != "" && m.slow() {
		m.session.Park()
	}
	m.room = room{}
	m.session.Reset()
	m.page.Close(m)
	name, value, _ := strings.Cut(m.waitingLink, "=")
	m.waitingLink = ""
	m.Follow(name, value)
}

// SnapshotArrived implements [session.Listener].
func (m *Mode) SnapshotArrived(before *protocol.Snapshot) {
	now := &m.session.Snapshot
	if !m.entered {
		m.enter()
		if m.inviting() {
			m.page.Do(ui.Focus{ID: "copy-link"})
		}
	}
	wasLive := !before.Outcome(m.confirmed.State()).Over()
	m.replay()
	m.remember(wasLive || before.Revision == 0)
	if now.Start != "" && now.Start == m.opening.start {
		m.opening = opening{}
	}
	if now.Closed != "" {
		m.finish(closure(now))
		return
	}
	if before.Game != now.Game && m.page.OnScreen(m) {
		m.page.Restart()
	}
	m.report(before)
	if p := m.page; p.IsOpen(m.proposal) && m.requestOpen() || p.IsOpen(m.invitationCode) && !m.inviting() || p.IsOpen(m.resignation) && !m.canResign() {
		p.Dismiss() // what it offers can no longer be done
	}
}

// SeatEnded implements [session.Listener].
func (m *Mode) SeatEnded(reason protocol.Refusal) { m.finish(string(reason)) }

// finish keeps the last position on screen until the player dismisses it.
func (m *Mode) finish(reason string) {
	m.end = reason
	text := m.endText()
	if reason != string(protocol.Replaced) {
		m.forgetSeat(m.code)
	}
	if p := m.page; p.IsOpen(m.dialog) {
		p.Dismiss()
	}
	if room := m.snapshot(); room.Revision == 0 || m.session.Restored && (room.Closed == "" || m.waitingLink != "") {
		m.exit()
		m.page.Say(text)
		return
	}
	m.page.Announce(text)
	m.page.Do(ui.ShowBoard{})
}

func (m *Mode) reclaim() {
	m.end = ""
	m.session.Reclaim()
}

// closure returns the last part of the key that says why a room closed.
func closure(snapshot *protocol.Snapshot) string {
	if snapshot.Closed != protocol.HostLeft && snapshot.Closed != protocol.GuestLeft {
		return string(snapshot.Closed)
	}
	return ui.Either((snapshot.Closed == protocol.HostLeft) == (snapshot.You == protocol.Host), "room-closed", "opponent-left")
}
