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

// seatList is all the seats that the player holds: the ways back to them, and their upkeep
// while they are not on screen.
type seatList struct {
	page     *mode.Page
	open     func(keep.SeatID)
	courier  *session.Courier
	filing   *session.Filing
	promises promiseNews
	// lastSlow is the slow game that was last on screen, as of the versions of the store.
	lastSlow keep.SeatID
	versions [3]int
}

func newSeatList(page *mode.Page, open func(keep.SeatID)) *seatList {
	l := &seatList{page: page, open: open, courier: session.NewCourier(page.Context, page.Keep), filing: session.NewFiling(page.Context, page.Keep)}
	l.promises = promiseNews{page: page, courier: l.courier}
	l.courier.Delivered, l.courier.Voided = l.promises.tellDelivered, l.tellVoided
	l.courier.Admitted = func(seat keep.SeatID) {
		page.Say(page.Text("promise.about", gameTitle(page, seat, opponentOf(page, seat)), page.Text("seat.admitted")))
	}
	return l
}

// tellVoided explains a game's going from the list, unless a promise will, or another seat leads to it.
func (l *seatList) tellVoided(seat keep.SeatID) {
	if p := l.page; len(p.Keep.Unsent(seat)) == 0 && !l.holdsBothSeats(seat) {
		p.Say(p.Text("promise.about", gameTitle(p, seat, opponentOf(p, seat)), p.Text("seat.voided")))
	}
}

// update takes the table that is open, or nil.
func (l *seatList) update(event ui.Event, t *table) {
	if l.courier.Open = ""; t != nil && t.seat.Active() {
		l.courier.Open = t.seat.ID
	}
	switch e := event.(type) {
	case mode.MyGamesOpened:
		l.courier.CheckAll()
	case *mode.MyGames:
		for _, seat := range l.page.Keep.HeldSeats() {
			e.Rows = append(e.Rows, l.row(seat))
		}
	}
	l.courier.Update(event)
	l.filing.Update()
	if t != nil && t.onScreen() && !l.page.Hidden {
		l.promises.tellFailuresOf(t.seat.ID)
	}
}

func (l *seatList) frame(f *mode.Frame, t *table) {
	l.courier.Settle()
	l.promises.frame(f)
	var back keep.SeatID
	if t == nil || !t.playing() {
		back = l.lastSlowSeat()
	} else if t.slow() && !t.onScreen() {
		back = t.seat.ID
	}
	f.Offer(mode.Entry{Group: mode.Play, Label: "slow.return", Icon: "online", Action: ui.When(back != "", func() { l.open(back) })})
}

func (l *seatList) lastSlowSeat() keep.SeatID {
	store := l.page.Keep
	if versions := [...]int{store.Seats.Version(), store.Rooms.Version(), store.Promises.Version()}; versions != l.versions {
		l.versions, l.lastSlow = versions, ""
		if seats := l.slowSeats(); len(seats) > 0 {
			l.lastSlow = seats[0]
		}
	}
	return l.lastSlow
}

func (l *seatList) slowSeats() []keep.SeatID {
	store := l.page.Keep
	return slices.DeleteFunc(store.HeldSeats(), func(seat keep.SeatID) bool {
		room := store.RoomOf(seat)
		return room.Latest.Revision > 0 && !room.Latest.Pace.Slow() || room.Missing != 0 || store.Leaving(seat) || store.AwaitsSeat(seat)
	})
}

// buttons lead from the lobby to the slow games.
func (l *seatList) buttons() *ui.Node {
	list := ui.Box("div", "parked")
	for _, seat := range l.slowSeats() {
		opponent := opponentOf(l.page, seat)
		key := ui.Either(opponent == "", "slow.return-to", "slow.return-with")
		list.Add(l.page.Button(key, func() { l.open(seat) }, ui.Either(opponent == "", groupCode(seat.Code()), opponent)).Keyed(string(seat)))
	}
	return ui.If(len(list.Children) > 0, list)
}

func opponentOf(p *mode.Page, id keep.SeatID) string {
	if room := p.Keep.RoomOf(id).Latest; room.Revision > 0 {
		return room.Names[room.You.Other()]
	}
	seat, _ := p.Keep.Seats.Get(string(id))
	return seat.Opponent
}

// gameTitle names a room's game by the opponent, or else by its code.
func gameTitle(p *mode.Page, seat keep.SeatID, opponent string) string {
	return p.Text(ui.Either(opponent == "", "games.room", "games.room-with"), ui.Either(opponent == "", groupCode(seat.Code()), opponent))
}

// seatName tells one seat of a room from the other, by its index if nothing is known of it.
func seatName(p *mode.Page, seat keep.SeatID, index int) string {
	room := p.Keep.RoomOf(seat).Latest
	if room.Revision == 0 {
		return strconv.Itoa(index + 1)
	}
	return ui.Join(", ", room.Names[room.You], p.Voice(session.Players(&room)).Colour(room.Player(room.You)))
}

func (l *seatList) row(seat keep.SeatID) mode.GameRow {
	p, room := l.page, l.page.Keep.RoomOf(seat).Latest
	row := mode.GameRow{
		Key: string(seat), Title: gameTitle(p, seat, opponentOf(p, seat)), Online: true, Open: func() { l.open(seat) },
		RemoveLabel: "seat.forget", RemoveWarning: forgetWarning(p, seat), Remove: func() { forgetSeat(p, seat) },
	}
	if p.Keep.AwaitsSeat(seat) {
		row.Standing, row.RemoveLabel, row.RemoveWarning = p.Text("games.seat-asked"), "seat.withdraw", p.Text("seat.withdraw-text")
		return row
	}
	game, err := room.Replay()
	if err != nil {
		row.Standing = p.Text(ui.Either(l.courier.Checking(seat), "online.waiting", "games.unknown"))
		return row
	}
	position := game.State()
	row.Position = position
	outcome, voice := room.Outcome(position), p.Voice(session.Players(&room))
	row.Over = outcome.Over() || room.Closed != ""
	yourTurn := !row.Over && position.Player() == room.Player(room.You)
	switch unsent := p.Keep.Unsent(seat); {
	case p.Keep.RoomOf(seat).Missing != 0:
		row.Standing, row.Over, row.Missing = p.Text("games.missing"), true, true
	case len(unsent) > 0:
		row.Standing = p.Text("promise.waits", promiseName(p, &unsent[0].Promise))
	case room.SeatRequest.Outcome == protocol.Open:
		row.Standing, row.YourTurn = p.Text("games.seat-request"), true
	case room.Request.Outcome == protocol.Open && room.Request.By != room.You:
		row.Standing, row.YourTurn = p.Text("games.request"), true
	case session.Concluded(&room):
		row.Standing = p.Reason("end", closure(&room))
	case row.Over: // the result has its own row, among the finished games
		row.Standing = p.Text("games.room-open")
	case room.Opponent == protocol.Vacant && !(yourTurn && room.Pace.Slow()):
		row.Standing = p.Text("watch.vacant")
	default:
		row.Standing, row.YourTurn = ui.Join(" ", voice.Outlook(position), ui.Either(room.Pace.Casual(), "", "("+roomview.Pace(p, room.Pace)+")")), yourTurn
	}
	if row.Title = ui.Join(" · ", row.Title, roomview.RoundAndBoard(p, &room)); l.holdsBothSeats(seat) {
		row.Title += " · " + voice.OwnColour()
	}
	return row
}

func (l *seatList) holdsBothSeats(seat keep.SeatID) bool {
	return slices.ContainsFunc(l.page.Keep.Seats.IDs(), func(id string) bool { return id != string(seat) && keep.SeatID(id).Code() == seat.Code() })
}

// forgetWarning says what forgetting a seat costs.
func forgetWarning(p *mode.Page, seat keep.SeatID) string {
	text := p.Text("forget.text")
	switch room := p.Keep.RoomOf(seat).Latest; {
	case session.Concluded(&room), p.Keep.RoomOf(seat).Missing != 0:
		text = p.Text("forget.text-closed")
	case room.OfEvent():
		text = p.Text("pairing.forget")
	case room.Revision > 0 && !room.Pace.Slow():
		text = p.Text("forget.text-live")
	}
	if unsent := p.Keep.Unsent(seat); len(unsent) > 0 {
		text += " " + p.Text("forget.unsent", promiseName(p, &unsent[0].Promise))
	}
	return text
}

func forgetSeat(p *mode.Page, seat keep.SeatID) {
	done := ui.Either(p.Keep.AwaitsSeat(seat), "request.withdrawn.mine", "forget.done")
	session.Forget(p.Context, p.Keep, seat)
	p.SayOnceStored(done)
}
