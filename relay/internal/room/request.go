package room

import (
	"cmp"

	"reversi/engine"
	"reversi/relay/protocol"
)

// squareLength is the room that one move takes in a transcript.
const squareLength = len("d3")

// request is the latest wish that needed consent.
type request struct {
	id      int64
	kind    protocol.RequestKind
	by      protocol.Seat
	outcome protocol.Outcome
	discs   int
	size    engine.Size
	lapses  Time // set while it is open
}

func (q *request) open() bool { return q.outcome == protocol.Open }

func (r *Room) ask(who protocol.Seat, cmd *protocol.Command, at Moment) error {
	if err := r.ready(cmd.Revision); err != nil {
		return err
	}
	if at.Now < r.seats[who].quietUntil {
		return protocol.Cooldown
	}
	q := request{
		id: r.request.id + 1, kind: cmd.Kind, by: who,
		outcome: protocol.Open, lapses: at.Now + at.RequestTimeout,
	}
	if cmd.Kind == protocol.Undo {
		if q.discs = r.discsToUndo(who, cmd.Mine); q.discs == 0 {
			return protocol.NothingToUndo
		}
	} else {
		q.size = cmp.Or(cmd.Size, r.state.Size())
		if who != protocol.Host && q.size != r.state.Size() {
			return protocol.HostOnly
		}
	}
	r.request = q
	return nil
}

// discsToUndo counts back to the last disc or, for a take-back, to the last
// that the asker placed. It is zero if there is no such disc.
func (r *Room) discsToUndo(asker protocol.Seat, takeBack bool) int {
	game, err := engine.Replay(r.state.Size(), r.moves)
	for discs := 1; err == nil; discs++ {
		// Passes mean that turns do not alternate, so the engine says who moved.
		if game, err = game.Undo(); err == nil && (!takeBack || r.seatOf(game.State().Player()) == asker) {
			return discs
		}
	}
	return 0
}

func (r *Room) answer(who protocol.Seat, cmd *protocol.Command, at Moment) error {
	q := &r.request
	switch {
	case !q.open() || q.id != cmd.Request:
		return protocol.RequestGone
	case (who == q.by) != (cmd.Verb == protocol.Withdraw):
		return protocol.WrongSide
	case cmd.Verb == protocol.Accept:
		return r.grant()
	case cmd.Verb == protocol.Decline:
		r.fail(protocol.Declined, at)
	default:
		r.fail(protocol.Withdrawn, at)
	}
	return nil
}

func (r *Room) grant() error {
	q := &r.request
	q.outcome, q.lapses = protocol.Accepted, 0
	if q.kind == protocol.Undo {
		return r.setBoard(r.state.Size(), r.moves[:len(r.moves)-q.discs*squareLength])
	}
	r.earlier = r.tally()
	r.game++
	return r.setBoard(q.size, "")
}

// fail ends the open request without effect. The asker must then wait, since
// nobody can move during a request and asking again would freeze the game.
func (r *Room) fail(outcome protocol.Outcome, at Moment) {
	r.request.outcome, r.request.lapses = outcome, 0
	r.seats[r.request.by].quietUntil = at.Now + at.RequestCooldown
}
