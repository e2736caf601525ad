// Package online is the game in a private room, and the way into one.
package online

import (
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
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
	// waitingLink is an invitation that waits until the current room is left.
	waitingLink string
}

// New returns the mode with no room.
func New(page *mode.Page) *Mode {
	m := &Mode{page: page}
	m.session = session.New(page.Context, m)
	return m
}

func (m *Mode) Update(event ui.Event) {
	if started, ok := event.(ui.Started); ok {
		m.recoverSeat(started.Seat)
	}
	if m.entered && !m.page.Holds(m) {
		m.exit() // another game has taken the board from a closed room
	}
	m.session.Update(event)
}

func (m *Mode) recoverSeat(stored string) {
	switch opening := m.session.Recover(stored); opening.Verb {
	case "":
	case protocol.Resume:
		m.enter()
	default:
		m.openLobby(lobby{code: opening.Code, ticket: opening.Ticket, requested: opening})
	}
}

// Follow only fills in a form, so that a chat app's preview of a link takes no seat.
func (m *Mode) Follow(name, value string) bool {
	var ok bool
	form := lobby{link: name + "=" + value}
	switch name {
	case "room":
		form.code, ok = protocol.ParseCode("#" + form.link)
	case "seat":
		form.code, form.ticket, ok = parseSeatLink(value)
	default:
		return false
	}
	switch {
	case !ok:
		m.page.Say(m.page.Text("damaged." + name))
	case form.code == m.session.Code():
	case m.playing():
		m.waitingLink = form.link
		m.page.Say(m.page.Text("room.other-invitation"))
	default:
		m.startLobby(form)
	}
	return true
}

func (m *Mode) Frame(f *mode.Frame) {
	m.session.SetTimer()
	m.size = f.Screen.Game.State().Size()
	f.Offer(mode.Entry{
		Group: mode.Play, Label: "online.open", Icon: "online", Current: m.page.OnScreen(m), Shortcut: true,
		Action: ui.When(!m.playing(), func() { m.startLobby(lobby{}) }),
	})
	if !m.entered {
		return
	}
	f.Keep(mode.UnderWay)
	f.Notify(m.warning())
	f.Notify(m.requestCard())
	f.Notify(m.endCard())
	m.frameSharing(f)
	switch {
	case !m.page.Hidden:
	case m.requestOpen() && !m.asked():
		f.Title = m.page.Text("title.request")
	case m.canMove():
		f.Title = m.page.Text("title.turn")
	}
}

func (m *Mode) enter() {
	m.room = room{entered: true, confirmed: mode.Start(m.size)}
	m.page.Seated = true
	m.page.Show(mode.Remote, m)
}

// exit returns to the game on this device.
func (m *Mode) exit() {
	if !m.entered {
		return
	}
	m.room, m.page.Seated = room{}, false
	m.session.Reset()
	m.page.Close(m)
	name, value, _ := strings.Cut(m.waitingLink, "=")
	m.waitingLink = ""
	m.Follow(name, value)
}

func (m *Mode) confirmLeave() {
	p := m.page
	m.leave = &mode.Dialog{Title: "leave.title", Body: func() []*ui.Node {
		return []*ui.Node{p.Paragraph("", "leave.text"), p.Confirmation("leave.confirm", func() {
			m.session.Leave()
			m.exit()
		})}
	}}
	p.Open(m.leave)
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
	if game, err := engine.Replay(now.Size, now.Moves); err == nil {
		m.confirmed = game
	}
	if now.Closed != "" {
		m.finish(closure(now))
		return
	}
	if !m.page.OnScreen(m) && m.live() {
		m.page.Show(mode.Remote, m)
		m.page.Say(m.page.Text("review.closed-for-play"))
	} else if before.Game != now.Game {
		m.page.Restart()
	}
	m.report(before)
	if m.page.IsOpen(m.proposal) && m.requestOpen() || m.page.IsOpen(m.invitationCode) && !m.inviting() {
		m.page.Dismiss() // what it offers can no longer be done
	}
}

// SeatEnded implements [session.Listener].
func (m *Mode) SeatEnded(reason protocol.Refusal) { m.finish(string(reason)) }

// finish keeps the last position on screen until the player dismisses it.
func (m *Mode) finish(reason string) {
	text := m.page.Reason("end", reason)
	m.end, m.page.Seated = reason, false
	if p := m.page; p.IsOpen(m.leave) || p.IsOpen(m.proposal) || p.IsOpen(m.invitationCode) || p.IsOpen(m.handover) {
		p.Dismiss()
	}
	if !m.known() {
		m.exit()
		m.page.Say(text)
		return
	}
	m.page.Announce(text)
	m.page.Do(ui.ShowBoard{})
}

func (m *Mode) reclaim() {
	m.end, m.page.Seated = "", true
	m.session.Reclaim()
}

// closure returns the last part of the key that says why a room closed.
func closure(snapshot *protocol.Snapshot) string {
	if snapshot.Closed != protocol.HostLeft && snapshot.Closed != protocol.GuestLeft {
		return string(snapshot.Closed)
	}
	return ui.Either((snapshot.Closed == protocol.HostLeft) == (snapshot.You == protocol.Host), "room-closed", "opponent-left")
}
