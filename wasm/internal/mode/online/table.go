package online

import (
	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// table is the room that is open, from taking its seat to dismissing its last position.
type table struct {
	*room
	mode     *Mode
	requests requests
	sharing  sharing
	leaving  leaving
	reporter reporter
	phrases  phrases
	// shown is the position that the player last had on the board.
	shown engine.State
	// renewed is set for a seat under a new key, until the relay has shown that the key works.
	renewed bool
}

func newTable(m *Mode, seat keep.SeatID) *table {
	r := &room{page: m.page, replayed: mode.Start(m.size)}
	t := &table{room: r, mode: m, requests: requests{room: r, openings: &m.openings}, sharing: sharing{room: r}, leaving: leaving{room: r, exit: m.exit}}
	t.reporter, t.phrases.room = reporter{room: r, requests: &t.requests}, r
	r.seat = session.NewSeat(m.page.Context, m.page.Keep, seat, t)
	return t
}

func (t *table) onScreen() bool { return t.page.OnScreen(t.mode) }

func (t *table) update(event ui.Event) {
	if t.seat.Update(event); t.mode.table != t {
		return
	}
	if successor := t.successor(); successor != "" {
		t.mode.openSeat(successor)
		t.mode.table.renewed = true
		return
	}
	if t.renewed && t.fresh() {
		t.renewed = false
		t.sharing.tellOfNewLink()
	}
	if t.onScreen() && t.fresh() {
		t.reporter.reportAbsence()
		if !t.page.Hidden {
			t.seat.MarkSeen()
		}
	}
	t.shown = t.game().State()
}

// successor returns the same seat under a new key, once the player has made a new link for it.
func (t *table) successor() keep.SeatID {
	store := t.page.Keep
	if t.end != string(protocol.Moved) && t.end != string(session.Forgotten) || !t.snapshot().Pace.Slow() || !t.onScreen() {
		return ""
	}
	for _, seat := range store.HeldSeats() {
		if room := store.RoomOf(seat).Latest; seat != t.seat.ID && room.Code == t.snapshot().Code && room.You == t.snapshot().You {
			return seat
		}
	}
	return ""
}

// SnapshotArrived implements [session.SeatListener].
func (t *table) SnapshotArrived(before *protocol.Snapshot) {
	p, now := t.page, t.snapshot()
	if t.confirmed().State() != t.shown && !t.seat.Sending(protocol.Move) || t.turnSince == 0 {
		t.turnSince = p.Now
	}
	t.mode.openings.noteUse(now.Start)
	if session.Concluded(now) {
		if reason := closure(now); reason != t.end { // the players can still come and go
			t.finish(reason)
		}
		return
	}
	if before.Game != now.Game && t.onScreen() {
		p.Restart()
	}
	t.reporter.report(before, t.onScreen())
	if t.requests.dialogIsOutdated() || t.sharing.dialogIsOutdated() || t.leaving.dialogIsOutdated() {
		p.Dismiss()
	}
}

// SeatEnded implements [session.SeatListener].
func (t *table) SeatEnded(reason protocol.Refusal) { t.finish(string(reason)) }

// PhraseArrived implements [session.SeatListener].
func (t *table) PhraseArrived(reply *protocol.Reply) { t.phrases.receive(reply) }

// finish keeps the last position on screen until the player dismisses it.
func (t *table) finish(reason string) {
	p, room := t.page, t.snapshot()
	// A seat that a newer tab has taken stays this tab's, so that a reload takes it back.
	if t.end = reason; reason != string(protocol.Replaced) {
		p.Keep.Tab.Seat = ""
	}
	concluded := session.Concluded(room)
	if concluded {
		p.Keep.Tab.Closed = *room
	}
	if p.IsOpen(t.dialog) {
		p.Dismiss()
	}
	nothingToShow := room.Revision == 0 || t.seat.Restored && (!concluded || t.mode.waitingLink != "")
	switch text := t.endText(); {
	case t.successor() != "":
	case nothingToShow:
		t.mode.exit()
		p.Say(text)
	case reason == gameOver: // the status line tells the result
		p.Do(ui.ShowBoard{})
	default:
		p.Announce(text)
		p.Do(ui.ShowBoard{})
	}
}

func (t *table) reclaim() {
	t.end = ""
	t.seat.Claim()
}

func (t *table) endText() string {
	voided := t.end == string(protocol.WrongKey) || t.end == string(protocol.Moved)
	switch {
	case t.end == string(protocol.Replaced) && t.slow():
		return t.page.Text("slow.replaced")
	case voided && t.ofEvent():
		return t.page.Text("pairing.place-moved")
	case voided && t.slow():
		return t.page.Text("slow.void-link")
	default:
		return t.page.Reason("end", t.end)
	}
}

// closure returns the last part of the key that says why a room is [session.Concluded].
func closure(snapshot *protocol.Snapshot) string {
	if snapshot.Pairing.Strangers && snapshot.Closed == protocol.Cancelled {
		return ui.Either(snapshot.Pairing.CancelledByYou, "unstarted.mine", "unstarted.theirs")
	}
	if session.Arranged(snapshot) && (snapshot.Closed == "" || snapshot.Closed == protocol.Idle) {
		return gameOver
	}
	if snapshot.Closed != protocol.HostLeft && snapshot.Closed != protocol.GuestLeft {
		return string(snapshot.Closed)
	}
	return ui.Either((snapshot.Closed == protocol.HostLeft) == (snapshot.You == protocol.Host), "room-closed", "opponent-left")
}

func (t *table) frame(f *mode.Frame) {
	t.seat.SetTimer()
	f.Keep(mode.UnderWay)
	if !t.slow() || t.onScreen() {
		f.Notify(t.warning())
		f.Notify(t.requests.card())
		f.Notify(t.endCard())
		t.offerActions(f)
	}
	t.requests.frame(f)
	t.sharing.frame(f)
	switch {
	case !t.page.Hidden:
	case t.requestOpen() && !t.requests.isOwn() || t.seatRequested():
		f.Title = t.page.Text("title.request")
	case t.canMove():
		f.Title = t.page.Text("title.turn")
	case t.ofStrangers() && t.playing() && t.confirmed().Len() == 0:
		f.Title = t.page.Text("title.found")
	}
}

// offerActions fills the menu with what the bar has no room for.
func (t *table) offerActions(f *mode.Frame) {
	offer := func(label, icon string, action ui.Action) {
		f.Offer(mode.Entry{Group: mode.ThisGame, Label: label, Icon: icon, Action: action})
	}
	offer("share.open", "export", t.sharing.share())
	if t.phrases.inMenu() {
		offer("phrases.open", "comment", t.phrases.open())
	}
	if t.arranged() {
		offer("room.leave", "leave", ui.When(t.ofStrangers() && t.playing(), t.leaving.confirmLeave))
		return
	}
	offer("handover", "device", ui.When(t.usable() && !t.slow(), t.sharing.openHandover))
	if !t.playing() || !t.onScreen() {
		return
	}
	offer("take-back", "take-back", t.requests.takeBack())
	offer("new-game", "new", t.requests.newGame())
	offer("room.leave", "leave", ui.When(t.snapshot().Revision > 0, t.leaving.confirmLeave))
	offer("seat.forget", "delete", ui.When(t.slow(), t.leaving.confirmForgetting))
}
