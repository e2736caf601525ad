package online

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// requests is what needs a player's consent: an undo, a new game, or a visitor's wish for a seat.
type requests struct {
	room     *room
	openings *openings
	// proposal is the dialog that proposes a new game.
	proposal *mode.Dialog
}

// isOwn reports whether the latest request is this player's.
func (q *requests) isOwn() bool { return q.room.snapshot().Request.By == q.room.snapshot().You }

func (q *requests) dialogIsOutdated() bool {
	return q.room.page.IsOpen(q.proposal) && q.room.requestOpen()
}

// cooldown returns how long this player must wait before asking again.
func (q *requests) cooldown() ui.Duration {
	if r := q.room; r.usable() && r.seat.UnsentMove() == "" {
		return r.left(r.snapshot().Cooldown)
	}
	return 0
}

func (q *requests) canAsk() bool { return q.room.undisturbed() && q.cooldown() == 0 }

func (q *requests) askUndo(mine bool) ui.Action {
	return func() { q.room.seat.Promise(protocol.Command{Verb: protocol.Ask, Kind: protocol.Undo, Mine: mine}) }
}

func (q *requests) undo() ui.Action {
	r := q.room
	possible := r.game().Len() > r.snapshot().Start.Imposed() && !r.outcome().Forfeit()
	return ui.When(q.canAsk() && possible, q.askUndo(false))
}

func (q *requests) takeBack() ui.Action {
	r := q.room
	before, moved := mode.BeforeLastMoveOf(r.colour(), r.game())
	return ui.When(q.undo() != nil && moved && before.Len() >= r.snapshot().Start.Imposed(), q.askUndo(true))
}

func (q *requests) newGame() ui.Action {
	r := q.room
	return ui.When(q.canAsk(), func() {
		q.proposal = r.open(mode.NewGame{
			Text: ui.Either(r.hosting(), "new-game.host", "new-game.guest"), Confirm: "new-game.propose",
			Size: r.game().State().Size(), FixedSize: !r.hosting(), Start: q.propose,
		}.Dialog(r.page))
	})
}

// propose asks for a new game. A guest's proposal keeps the size.
func (q *requests) propose(size engine.Size) {
	ask := protocol.Command{Verb: protocol.Ask, Kind: protocol.NewGame}
	if q.room.hosting() {
		ask.Size = size
	}
	if q.room.snapshot().Start.Imposed() > 0 {
		ask.Start = q.openings.ready(size)
	}
	q.room.seat.Promise(ask)
}

// frame has an opening ready for a balanced room's next game.
func (q *requests) frame(f *mode.Frame) {
	if r := q.room; r.playing() && r.snapshot().Start.Imposed() > 0 && (r.outcome().Over() || r.page.IsOpen(q.proposal)) {
		q.openings.want(r.page, f, r.snapshot().Size, func() {})
	}
}

// card shows one question at a time, a visitor's first.
func (q *requests) card() *ui.Node {
	r := q.room
	switch request, visit := &r.snapshot().Request, &r.snapshot().SeatRequest; {
	case r.seatRequested():
		return q.question("seat", visit.ID, q.seatRequestText(), visit.Left, protocol.Admit, protocol.Deny)
	case r.requestOpen() && q.isOwn():
		return q.question("request", request.ID, q.text(), request.Left, protocol.Withdraw)
	case r.requestOpen():
		return q.question("request", request.ID, q.text(), request.Left, protocol.Accept, protocol.Decline)
	default:
		return nil
	}
}

// question counts down only what lapses.
func (q *requests) question(topic string, id int64, text string, left protocol.Duration, answers ...protocol.Verb) *ui.Node {
	p, seat := q.room.page, q.room.seat
	var buttons []*ui.Node
	for _, verb := range answers {
		button := p.Button(topic+"."+string(verb), func() { seat.Promise(protocol.Command{Verb: verb, Request: id}) })
		buttons = append(buttons, button.Lead(verb == protocol.Accept || verb == protocol.Admit).Idle(seat.Sending(answers...)))
	}
	countdown := ui.Box("p", "countdown", ui.Line("span", "unseen", p.Text("request.left")+" "), ui.Line("span", "", roomview.Remaining(p, seat.Until(left))))
	return ui.Box("div", "card request", ui.Line("p", "", text), ui.If(left > 0, countdown), ui.Buttons(buttons...)).Keyed(topic + strconv.Itoa(int(id)))
}

func (q *requests) text() string {
	p, room := q.room.page, q.room.snapshot()
	request, whose := &room.Request, ui.Either(q.isOwn(), ".mine", ".theirs")
	if request.Kind == protocol.Undo {
		return p.Count("request.undo"+whose, request.Discs, board.Squares(room.Size, q.discsToRemove(), ", "))
	}
	return p.Reason("request", string(request.Kind)+whose, strconv.Itoa(int(request.Size)))
}

func (q *requests) seatRequestText() string {
	name := q.room.snapshot().SeatRequest.Name
	p := q.room.page
	// In a slow room an opponent is nearly always away, so their absence does not vouch for the visitor.
	return ui.Join(" ", p.Text(ui.Either(name == "", "seat.request", "seat.request-named"), name), ui.Either(q.room.slow(), p.Text("seat.request-check"), ""))
}

// discsToRemove returns those that the open request would take off the board.
func (q *requests) discsToRemove() []engine.Cell {
	request := &q.room.snapshot().Request
	if !q.room.requestOpen() || request.Kind != protocol.Undo {
		return nil
	}
	moves := q.room.confirmed().Moves()
	return moves[max(0, len(moves)-request.Discs):]
}
