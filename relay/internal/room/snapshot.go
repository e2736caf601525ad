package room

import (
	"errors"
	"time"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Snapshot returns the room as one seat sees it.
func (r *Room) Snapshot(you protocol.Seat, now Time) protocol.Snapshot {
	own, other, q := &r.seats[you], &r.seats[you.Other()], &r.request
	s := protocol.Snapshot{
		Code: r.code, You: you, Claim: own.claim, Ack: own.ack, SizeLocked: r.sizeLocked, Aid: r.aid,
		Opponent: other.presence(), Hold: left(other.heldUntil, now),
		Request: protocol.Request{
			ID: q.id, Kind: q.kind, By: q.by, Outcome: q.outcome, Discs: q.discs, Size: q.size, Start: q.start,
			Left: left(q.lapses, now),
		},
		SeatRequest: r.visitor.shown(now),
		Cooldown:    left(own.cooldownUntil, now),
		Handover:    left(own.handover.until, now),
		Untold:      own.alerts.untold(),
	}
	if r.showGame(&s, now); r.OfEvent() {
		s.Pairing.Event = r.pairing.event
	}
	s.Pairing.CancelledByYou = r.cancelledBy(you)
	return s
}

// View returns the room as a watcher sees it.
func (r *Room) View(now Time) protocol.Snapshot {
	s := protocol.Snapshot{Seats: r.presences()}
	r.showGame(&s, now)
	return s
}

// Preview returns what a [protocol.Peek] learns with a key, or with none.
func (r *Room) Preview(key string, now Time) (protocol.Snapshot, error) {
	switch {
	case r.revision == 0 || key == "" && r.arranged():
		return protocol.Snapshot{}, protocol.NoRoom
	case key == "":
		return r.invitation(), nil
	}
	you, err := r.seatFor(secret.DigestOf(key))
	if errors.Is(err, protocol.WrongKey) && r.visitor.has(secret.DigestOf(key)) {
		return r.VisitorPreview(r.visitor.id, now), nil
	}
	if err != nil {
		return protocol.Snapshot{}, err
	}
	s := r.Snapshot(you, now)
	s.Seats = r.presences()
	s.YourTurn = !r.Closed() && (r.full() || r.Slow()) && r.match.Turn() == r.playerOf(you)
	return s, nil
}

// VisitorPreview returns the room as the author of a request for a seat sees it.
func (r *Room) VisitorPreview(request int64, now Time) protocol.Snapshot {
	s := r.invitation()
	if s.SeatRequest = r.visitor.shown(now); s.SeatRequest.ID != request {
		s.SeatRequest = protocol.SeatRequest{ID: request, Outcome: protocol.Lapsed}
	}
	return s
}

// invitation is all that the code alone tells.
func (r *Room) invitation() protocol.Snapshot {
	return protocol.Snapshot{
		Revision: r.revision, Code: r.code, First: r.first(), Closed: r.closed, Seats: r.presences(),
		Size: r.match.State.Size(), Pace: r.match.Clock.Control, Start: r.match.Start,
		Names: [2]string{protocol.Host: r.seats[protocol.Host].name},
	}
}

// showGame fills in what players and watchers both see.
func (r *Room) showGame(s *protocol.Snapshot, now Time) {
	m, tally := &r.match, r.tally()
	s.Revision, s.Closed, s.Game, s.First = r.revision, r.closed, r.game, r.first()
	s.Size, s.Start, s.Moves, s.Pace = m.State.Size(), m.Start, m.Moves, m.Clock.Control
	s.Wins, s.Draws, s.WinsOnTime, s.WinsByResignation = tally.wins, tally.draws, tally.onTime, tally.byResignation
	s.Watchers, _ = r.Watchers(0)
	for _, who := range bothSeats {
		s.Names[who] = r.seats[who].name
		s.Clocks[who] = time.Duration(m.Clock.Left(r.playerOf(who), clock.Duration(now)))
	}
	if m.Clock.Running {
		s.Running, s.Turn, s.Pause = true, r.seatOf(m.Clock.Turn), left(Time(m.Clock.Since), now)
	}
	if m.Forfeit.Ending != engine.Unfinished {
		s.Ending, s.Winner = m.Forfeit.Ending, r.seatOf(m.Forfeit.Winner)
	}
	if p := r.pairing; p != nil {
		s.Pairing = protocol.Pairing{Strangers: p.strangers, Round: p.round, Board: p.board, FirstMove: r.leftForFirstMove(now), Unplayed: r.unplayed()}
	}
}

func (r *Room) presences() [2]protocol.Presence {
	return [2]protocol.Presence{r.seats[protocol.Host].presence(), r.seats[protocol.Guest].presence()}
}

func left(deadline, now Time) time.Duration { return max(deadline-now, 0) }
