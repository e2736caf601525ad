package room

import (
	"cmp"

	"reversi/engine"
	"reversi/relay/internal/match"
	"reversi/relay/protocol"
)

// request is the latest wish that needed consent.
type request struct {
	id      int64
	kind    protocol.RequestKind
	by      protocol.Seat
	outcome protocol.Outcome
	discs   int
	size    engine.Size
	start   protocol.Start
	lapses  Time // set while it is open, except in a slow room
}

func (q *request) open() bool { return q.outcome == protocol.Open }

func (r *Room) ask(who protocol.Seat, cmd *protocol.Command, at Moment) error {
	switch {
	case !r.sawSince(r.boardRevision, cmd.Revision):
		return protocol.Stale
	case !r.full():
		return protocol.NoOpponent
	case r.request.open():
		return protocol.RequestOpen
	case at.Now < r.seats[who].cooldownUntil:
		return protocol.Cooldown
	}
	r.request = request{id: r.request.id + 1, kind: cmd.Kind, by: who, outcome: protocol.Open}
	if !r.Slow() {
		r.request.lapses = at.Now + at.RequestTimeout
	}
	if cmd.Kind == protocol.Undo {
		return r.proposeUndo(who, cmd.Mine)
	}
	return r.proposeGame(who, cmd)
}

func (r *Room) proposeUndo(who protocol.Seat, takeBack bool) error {
	if r.match.Forfeit.Over() {
		return protocol.GameOver
	}
	if r.request.discs = r.match.Undoable(r.playerOf(who), takeBack); r.request.discs == 0 {
		return protocol.NothingToUndo
	}
	return nil
}

func (r *Room) proposeGame(who protocol.Seat, cmd *protocol.Command) error {
	size, start := r.match.State.Size(), r.match.Start
	q := &r.request
	q.size, q.start = cmp.Or(cmd.Size, size), cmd.Start
	if q.size == size {
		q.start = cmp.Or(q.start, start)
	}
	// Whoever proposes a game in a room of random openings draws the next one.
	redrawn := start.Imposed() > 0 && q.start.Imposed() > 0
	switch {
	case who != protocol.Host && (q.size != size || q.start != start && !redrawn):
		return protocol.HostOnly
	case q.start != "" && !r.ownStart:
		return protocol.BadStart
	}
	_, err := q.start.Game(q.size)
	return err
}

func (r *Room) answer(who protocol.Seat, cmd *protocol.Command, at Moment) error {
	q := &r.request
	switch {
	case !q.open() || q.id != cmd.Request:
		return protocol.RequestGone
	case (who == q.by) != (cmd.Verb == protocol.Withdraw):
		return protocol.WrongSide
	case cmd.Verb == protocol.Accept:
		return r.grant(at)
	case cmd.Verb == protocol.Decline:
		r.fail(protocol.Declined, at)
	default:
		r.fail(protocol.Withdrawn, at)
	}
	return nil
}

func (r *Room) grant(at Moment) error {
	q := &r.request
	q.outcome, q.lapses = protocol.Accepted, 0
	if q.kind == protocol.Undo {
		r.match = r.match.Undo(q.discs, at.Now)
	} else {
		next, err := match.New(q.size, q.start, r.match.Clock.Control)
		if err != nil {
			return err
		}
		r.earlier = r.tally()
		r.game++
		r.match = next.Begin(at.Now)
		if !r.casual() {
			r.gameRevision = r.revision
		}
	}
	r.boardChanged(at)
	return nil
}

// dropRequest ends any open request because the game has moved on, after which
// either player may ask at once.
func (r *Room) dropRequest(outcome protocol.Outcome) {
	if r.request.open() {
		r.request.outcome, r.request.lapses = outcome, 0
	}
	r.seats[protocol.Host].cooldownUntil, r.seats[protocol.Guest].cooldownUntil = 0, 0
}

// fail ends the open request without effect. The asker must then wait, since
// asking again and again would freeze a casual game.
func (r *Room) fail(outcome protocol.Outcome, at Moment) {
	r.request.outcome, r.request.lapses = outcome, 0
	r.seats[r.request.by].cooldownUntil = at.Now + at.RequestCooldown
}
