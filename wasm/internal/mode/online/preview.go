package online

import (
	"slices"
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

const (
	// A player's absence takes the relay some seconds to notice, so a full room is looked at again.
	refreshEvery  = 4 * ui.Second
	mostRefreshes = 75
	// The count of those who wait for an opponent is less urgent, and every open lobby asks for it.
	recountEvery = 10 * ui.Second
)

// preview is what the lobby has learnt of the room behind its code.
type preview struct {
	page     *mode.Page
	entrance *session.Entrance
	// code is empty until the field holds one.
	code string
	// inOtherTabs are the seats that only other tabs of this browser have in that room.
	inOtherTabs []keep.SeatID
	// told is the latest thing said of its seats, and toldOwn is set once it was called the player's own.
	told      string
	toldOwn   bool
	refreshAt ui.Duration
	refreshes int
}

func (v *preview) probe(typed string) {
	v.code, _ = protocol.ParseCode(typed)
	if v.refreshAt = 0; v.code != "" && len(v.inOtherTabs) == 0 {
		v.page.Do(ui.FindSeats{Code: v.code})
	}
	v.entrance.Probe(v.code)
}

// refreshIsDue is never true while the page is hidden.
func (v *preview) refreshIsDue() bool {
	switch {
	case v.refreshAt == 0 || v.entrance.Requesting() || v.page.Hidden:
		return false
	case v.page.Now < v.refreshAt:
		v.page.WakeAt(v.refreshAt)
		return false
	default:
		v.refreshes++
		return true
	}
}

// tell speaks of a preview that has come, unless the lobby's problem has said the same.
func (v *preview) tell(problem string) {
	vacancy, room := v.vacancy(), v.room()
	switch {
	case v.refreshes >= mostRefreshes:
		v.entrance.Queue = nil // it would go stale
	case v.code == "":
		v.refreshAt = v.page.Now + recountEvery
	case vacancy != "" && room.Closed == "":
		v.refreshAt = v.page.Now + refreshEvery
	}
	switch {
	case len(v.ownSeats()) > 0:
		v.toldOwn = v.toldOwn && vacancy == v.told // its sentence depends on whether a seat is free
	case vacancy != "" && vacancy != v.told && vacancy != "problem."+problem:
		v.page.Announce(v.page.Text(vacancy))
	case vacancy == "" && room != nil:
		host, pace, start := v.describe(room)
		v.page.Announce(host + " " + pace + ". " + start)
	}
	v.told = vacancy
}

// room returns the room behind the code, or nil.
func (v *preview) room() *protocol.Snapshot {
	if room := &v.entrance.Preview; room.Revision > 0 && room.Code == v.code {
		return room
	}
	return nil
}

// vacancy returns the key of the sentence that says why Join would fail, if it would.
func (v *preview) vacancy() string {
	switch room := v.room(); {
	case room == nil:
		return ""
	case room.Closed != "":
		return "problem.room-closed"
	case room.Seats[protocol.Guest] == protocol.Vacant:
		return ""
	case room.Pace.Slow():
		return ui.Either(slices.Contains(room.Seats[:], protocol.Absent), "seat.askable-slow", "seat.taken-slow")
	case room.Seats[0] != room.Seats[1]:
		return "seat.askable"
	case room.Seats[0] == protocol.Absent:
		return "problem.both-absent"
	default:
		return "problem.room-full"
	}
}

func (v *preview) askable() bool {
	return v.vacancy() == "seat.askable" || v.vacancy() == "seat.askable-slow"
}

// vacancyNote is left out for a player who has a seat there, whom it would send the long way round.
func (v *preview) vacancyNote(problem string) *ui.Node {
	if key := v.vacancy(); key != "" && key != "problem."+problem && len(v.ownSeats()) == 0 {
		return v.page.Paragraph(ui.Either(v.askable(), "vacancy", "caution vacancy"), key)
	}
	return nil
}

func (v *preview) noteOtherTab(seat keep.SeatID) {
	if seat.Valid() && seat.Code() == v.code && !slices.Contains(v.inOtherTabs, seat) {
		v.inOtherTabs = append(v.inOtherTabs, seat)
	}
}

// heldSeats are those in the room that this tab has set aside, or this device remembers.
func (v *preview) heldSeats() []keep.SeatID {
	store := v.page.Keep
	return slices.DeleteFunc(store.HeldSeats(), func(seat keep.SeatID) bool {
		return seat.Code() != v.code || seat.Key() == v.entrance.Key() || store.Leaving(seat)
	})
}

func (v *preview) ownSeats() []keep.SeatID {
	seats := v.heldSeats()
	for _, seat := range v.inOtherTabs {
		if !slices.Contains(seats, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// seatToReturnTo returns the player's seat in a slow room that nobody else can join, if it is
// plain which that is: one taken on this device comes before one that a link or a file brought.
func (v *preview) seatToReturnTo() keep.SeatID {
	store, seats := v.page.Keep, v.heldSeats()
	if len(seats) > 1 {
		seats = slices.DeleteFunc(seats, func(id keep.SeatID) bool {
			seat, _ := store.Seats.Get(string(id))
			return !seat.Own
		})
	}
	if len(seats) != 1 {
		return ""
	}
	known, previewed := store.RoomOf(seats[0]).Latest, v.room()
	if known.Pace.Slow() && known.Opponent != protocol.Vacant || previewed != nil && previewed.Pace.Slow() && v.vacancy() != "" {
		return seats[0]
	}
	return ""
}

func (v *preview) tellIfOwn() {
	if !v.toldOwn && len(v.ownSeats()) > 0 {
		v.toldOwn = true
		v.page.Announce(v.ownRoomText())
	}
}

func (v *preview) ownRoomText() string {
	if slices.ContainsFunc(v.ownSeats(), v.page.Keep.AwaitsSeat) {
		return v.page.Text("seat.asked-before")
	}
	return v.page.Text(ui.Either(v.vacancy() == "", "online.own-room", "online.own-full-room"))
}

// ownSeatCard leads back to each seat of this browser's, which needs nobody's consent.
func (v *preview) ownSeatCard(open func(keep.SeatID)) *ui.Node {
	p, seats := v.page, v.ownSeats()
	card := ui.Box("div", "caution own", ui.Line("p", "", v.ownRoomText()))
	for i, seat := range seats {
		button := p.Button(ui.Either(p.Keep.AwaitsSeat(seat), "seat.see-request", "seat.return"), func() {
			if store := p.Keep; store.On() && !store.HasSeat(seat) {
				store.AddSeat(seat, keep.ForTab, true) // its own tab would have stored it, had the player wished
			}
			open(seat)
		})
		if len(seats) > 1 {
			button = p.Button("seat.return-as", button.Press, seatName(p, seat, i))
		}
		card.Add(button.Lead(i == 0).SetIf("id", ui.Either(i == 0, "own-seat", "")).Keyed(strconv.Itoa(i)))
	}
	return ui.If(len(seats) > 0, card)
}

// card tells who invites, at what pace and from what start. Until that is known, it may hold its place.
func (v *preview) card(holdsPlace bool) *ui.Node {
	room := v.room()
	if room == nil {
		return ui.If(holdsPlace, ui.Box("div", "preview", v.page.Paragraph("", "online.invited-text")))
	}
	game, err := room.Start.Game(room.Size)
	if err != nil {
		return nil
	}
	host, pace, start := v.describe(room)
	return ui.Box("div", "preview", ui.SmallBoard(game.State()),
		ui.Box("div", "", ui.Line("strong", "", host), ui.Line("p", "", pace), ui.Line("p", "hint", start)))
}

func (v *preview) describe(room *protocol.Snapshot) (host, pace, start string) {
	p, name, width := v.page, room.Names[protocol.Host], strconv.Itoa(int(room.Size))
	return p.Text(ui.Either(name == "", "preview.unnamed", "preview.host"), name),
		roomview.Pace(p, room.Pace) + " · " + width + "\u00a0×\u00a0" + width,
		ui.Join(" ", roomview.Start(p, room.Start)+".", paceHint(p, room.Pace))
}
