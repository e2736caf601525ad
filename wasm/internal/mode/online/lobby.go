package online

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// lobby is the dialog that creates a room, joins one, or takes over a seat.
type lobby struct {
	page     *mode.Page
	mode     *Mode
	entrance *session.Entrance
	dialog   *mode.Dialog
	form
}

// form is what the lobby holds from its opening to its closing.
type form struct {
	// link is the "#…" that filled it in, if one did.
	link string
	// code is the text of the code field, and ticket the secret of a seat link.
	code, ticket string
	// asksPace is set while it only offers the paces at which strangers meet.
	asksPace bool
	// unticked is set if a slow room's seat is not to be kept on this device.
	unticked bool
	// ledBack is set once the focus has left Join, where Enter would take the friend's seat, for the way back to one's own.
	ledBack bool
	// problem is the last part of the key that says what went wrong, or empty.
	problem string
	// canRetry is set if the same request may work later.
	canRetry bool
	// requested is the latest opening command.
	requested protocol.Command
	choices   choices
	preview   preview
}

func newLobby(m *Mode) *lobby {
	l := &lobby{page: m.page, mode: m}
	l.entrance = session.NewEntrance(m.page.Context, m.page.Keep, l)
	return l
}

func (l *lobby) isOpen() bool { return l.page.IsOpen(l.dialog) }

func (l *lobby) open(f form) {
	l.show(f)
	l.probe()
	l.leadToOwnSeat()
}

// openFrom opens the lobby for a room that starts from a position.
func (l *lobby) openFrom(position engine.State) { l.open(form{choices: choicesFrom(position)}) }

// recover goes on with the request that a reload has cut short.
func (l *lobby) recover() {
	tab := l.page.Keep.Tab
	l.page.Keep.Choices.Choose(keep.PlayerName, tab.Opening.Name)
	l.show(form{code: tab.Opening.Code, ticket: tab.Opening.Ticket, requested: tab.Opening, unticked: tab.Hold == keep.ForTab})
	l.entrance.Recover()
}

// awaitSeat shows a request that waits in a slow room. Sending it again brings its answer, or the seat.
func (l *lobby) awaitSeat(seat keep.SeatID) {
	store := l.page.Keep
	l.page.Dismiss() // first, since a lobby that closes clears the tab's request
	held, _ := store.Seats.Get(string(seat))
	name, fits := protocol.CleanName(store.Choices.Value(keep.PlayerName))
	store.Tab.Hold, store.Tab.Opening = held.Hold, protocol.Command{
		Verb: protocol.RequestSeat, Version: protocol.Version, Key: seat.Key(), Code: seat.Code(), Name: ui.Either(fits, name, ""),
	}
	l.recover()
}

func (l *lobby) show(f form) {
	dialog := &mode.Dialog{Title: "online.title", Body: l.drawForm, Link: f.link, Dismissed: func() {
		l.entrance.Abandon()
		l.mode.seats.courier.Hurry()
	}}
	switch {
	case f.asksPace:
		dialog.Title, dialog.Body = "search.pace", l.drawPaces
	case f.ticket != "":
		dialog.Title, dialog.Body = "online.moving", l.drawTakeover
	case f.link != "":
		dialog.Title = "online.invited"
	}
	l.page.Open(dialog)
	f.preview = preview{page: l.page, entrance: l.entrance}
	if l.dialog, l.form = dialog, f; f.link != "" {
		l.page.Do(ui.Focus{ID: "take-seat"})
	}
}

func (l *lobby) update(event ui.Event) {
	if l.entrance.Update(event); !l.isOpen() {
		return
	}
	switch e := event.(type) {
	case ui.SeatFound:
		l.preview.noteOtherTab(keep.SeatID(e.Seat))
		l.leadToOwnSeat()
	case keep.Changed: // the storage answers after the address is read
		l.leadToOwnSeat()
	}
	if l.isOpen() && l.preview.refreshIsDue() {
		l.probe()
	}
}

func (l *lobby) frame(f *mode.Frame) {
	if l.entrance.SetTimer(); l.isOpen() && l.choices.start == balancedStart {
		l.mode.openings.want(l.page, f, l.choices.size(l.mode.size), func() {
			if l.choices.creating {
				l.create()
			}
		})
	}
}

func (l *lobby) probe() { l.preview.probe(ui.Either(l.ticket == "", l.code, "")) }

// leadToOwnSeat opens the game at once for the link that a friend sends after each move.
// Anywhere else the player may mean to join, so it only speaks.
func (l *lobby) leadToOwnSeat() {
	if seat := l.preview.seatToReturnTo(); seat != "" && l.link != "" && !l.entrance.Requesting() {
		if l.mode.openSeat(seat); !l.page.Keep.AwaitsSeat(seat) {
			l.page.Say(l.page.Text("online.own-full-room"))
		}
		return
	}
	if invited := l.link != "" && l.ticket == ""; invited && !l.ledBack && len(l.preview.ownSeats()) > 0 {
		l.ledBack = true
		l.page.Do(ui.Focus{ID: "own-seat"})
	}
	l.preview.tellIfOwn()
}

func (l *lobby) typeCode(text string) {
	l.code = text
	if code, _ := protocol.ParseCode(text); code != l.preview.code && !l.entrance.Requesting() {
		l.preview, l.problem, l.requested = preview{page: l.page, entrance: l.entrance}, "", protocol.Command{}
		l.probe()
		l.leadToOwnSeat()
	}
}

func (l *lobby) request(opening protocol.Command) {
	choices, hold := l.page.Keep.Choices, keep.ForGood
	if l.unticked {
		hold = keep.ForTab
	}
	var fits bool
	if opening.Name, fits = protocol.CleanName(choices.Value(keep.PlayerName)); !fits {
		l.complain(string(protocol.NameTooLong), false)
	} else if !l.entrance.Requesting() {
		choices.Choose(keep.PlayerName, choices.Value(keep.PlayerName)) // a name that came in a file is now the player's own
		l.requested, l.problem = opening, ""
		l.entrance.Request(opening, hold)
		l.mode.seats.courier.Hurry()
	}
}

func (l *lobby) create() {
	command, valid := l.choices.command(l.mode.size, &l.mode.openings)
	command.Aid = l.page.Aid
	switch l.choices.creating = valid && l.choices.start == balancedStart && command.Start == ""; {
	case !valid:
		l.complain(string(protocol.BadPace), false)
	case l.choices.creating:
		l.page.StartWorker()
	default:
		l.request(command)
	}
}

// enterBy returns the action that asks for a seat in the room of the code field.
func (l *lobby) enterBy(verb protocol.Verb) ui.Action {
	return func() {
		if code, ok := protocol.ParseCode(l.code); ok {
			l.request(protocol.Command{Verb: verb, Code: code})
		} else {
			l.complain("bad-code", false)
		}
	}
}

func (l *lobby) retry() {
	if l.requested.Verb != "" {
		l.request(l.requested)
		return
	}
	l.problem = ""
	l.probe()
}

// Seated implements [session.EntranceListener].
func (l *lobby) Seated(seat keep.SeatID, connection *session.Connection, first *protocol.Snapshot) {
	l.mode.seated(seat, connection, first)
}

// PreviewArrived implements [session.EntranceListener].
func (l *lobby) PreviewArrived() {
	l.preview.tell(l.problem)
	if l.problem == string(protocol.RoomFull) && l.preview.vacancy() != "" {
		l.problem = "" // the preview says it better
	}
	l.leadToOwnSeat()
}

// EntryFailed implements [session.EntranceListener].
func (l *lobby) EntryFailed(problem string, passing bool) {
	if !passing {
		l.ticket = ""
	}
	if l.problem == "" { // a probe that fails must not hide a complaint about the code
		l.complain(problem, passing)
	}
	if problem == string(protocol.RoomFull) || problem == string(protocol.SeatVacant) {
		l.probe() // a player may be absent by now
	}
}

func (l *lobby) complain(problem string, canRetry bool) {
	l.problem, l.canRetry = problem, canRetry
	l.page.Announce(l.problemText())
}

func (l *lobby) problemText() string {
	return l.page.Reason("problem", l.problem, strconv.Itoa(protocol.MaxNameLength))
}
