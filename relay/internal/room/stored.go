package room

import (
	"reversi/engine"
	"reversi/relay/internal/codec"
	"reversi/relay/internal/match"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// storedRoom is what a store keeps. Every later release must read it, so a tag
// keeps its meaning for ever. A new field takes the next tag and is left out
// when empty, which must mean what rooms did before it: then earlier rooms need
// no migration, and earlier relays still serve the rooms that do not use it.
type storedRoom struct {
	Code          string               `cbor:"1,keyasint"`
	Revision      int64                `cbor:"2,keyasint"`
	BoardRevision int64                `cbor:"3,keyasint,omitempty"`
	Game          int64                `cbor:"4,keyasint"`
	Size          engine.Size          `cbor:"5,keyasint"`
	Moves         string               `cbor:"6,keyasint,omitempty"`
	SizeLocked    bool                 `cbor:"7,keyasint,omitempty"`
	Aid           bool                 `cbor:"8,keyasint,omitempty"`
	Closed        protocol.Closure     `cbor:"9,keyasint,omitempty"`
	Expires       Time                 `cbor:"10,keyasint,omitempty"`
	Seats         [2]storedSeat        `cbor:"11,keyasint"`
	Request       storedRequest        `cbor:"12,keyasint,omitempty"`
	Draws         int                  `cbor:"13,keyasint,omitempty"`
	Start         protocol.Start       `cbor:"14,keyasint,omitempty"`
	OwnStart      bool                 `cbor:"15,keyasint,omitempty"`
	Pace          *storedPace          `cbor:"16,keyasint,omitempty"`
	Visitor       *storedVisitor       `cbor:"17,keyasint,omitempty"`
	WatcherCounts []storedWatcherCount `cbor:"18,keyasint,omitempty"`
	Pairing       *storedPairing       `cbor:"19,keyasint,omitempty"`
}

type storedSeat struct {
	Key           secret.Digest   `cbor:"1,keyasint"`
	Claim         int64           `cbor:"2,keyasint,omitempty"`
	Ack           int64           `cbor:"3,keyasint,omitempty"`
	Relay         int64           `cbor:"4,keyasint,omitempty"`
	Connection    int64           `cbor:"5,keyasint,omitempty"`
	HeldUntil     Time            `cbor:"6,keyasint,omitempty"`
	CooldownUntil Time            `cbor:"7,keyasint,omitempty"`
	Wins          int             `cbor:"8,keyasint,omitempty"`
	Handover      *storedHandover `cbor:"9,keyasint,omitempty"`
	Name          string          `cbor:"10,keyasint,omitempty"`
	Alerts        *alerts         `cbor:"11,keyasint,omitempty"`
}

type storedHandover struct {
	Ticket     secret.Digest `cbor:"1,keyasint"`
	Until      Time          `cbor:"2,keyasint,omitempty"`
	FormerKey  secret.Digest `cbor:"3,keyasint"`
	FirstClaim int64         `cbor:"4,keyasint,omitempty"`
}

type storedRequest struct {
	ID      int64                `cbor:"1,keyasint,omitempty"`
	Kind    protocol.RequestKind `cbor:"2,keyasint,omitempty"`
	By      protocol.Seat        `cbor:"3,keyasint,omitempty"`
	Outcome protocol.Outcome     `cbor:"4,keyasint,omitempty"`
	Discs   int                  `cbor:"5,keyasint,omitempty"`
	Size    engine.Size          `cbor:"6,keyasint,omitempty"`
	Lapses  Time                 `cbor:"7,keyasint,omitempty"`
	Start   protocol.Start       `cbor:"8,keyasint,omitempty"`
}

type storedVisitor struct {
	ID            int64            `cbor:"1,keyasint"`
	Key           secret.Digest    `cbor:"2,keyasint"`
	Name          string           `cbor:"3,keyasint,omitempty"`
	Seat          protocol.Seat    `cbor:"4,keyasint,omitempty"`
	Outcome       protocol.Outcome `cbor:"5,keyasint"`
	Lapses        Time             `cbor:"6,keyasint,omitempty"`
	CooldownUntil Time             `cbor:"7,keyasint,omitempty"`
	Undecided     bool             `cbor:"8,keyasint,omitempty"`
}

type storedWatcherCount struct {
	Relay    int64 `cbor:"1,keyasint"`
	Watchers int   `cbor:"2,keyasint"`
	Until    Time  `cbor:"3,keyasint"`
}

func (r *Room) toStored() storedRoom {
	q := &r.request
	stored := storedRoom{
		Code: r.code, Revision: r.revision, BoardRevision: r.boardRevision,
		Game: r.game, Size: r.match.State.Size(), Moves: r.match.Moves, SizeLocked: r.sizeLocked, Aid: r.aid,
		Start: r.match.Start, OwnStart: r.ownStart, Pace: r.paceToStored(), Pairing: r.pairing.toStored(),
		Closed: r.closed, Expires: r.expires, Draws: r.earlier.draws,
		Request: storedRequest{
			ID: q.id, Kind: q.kind, By: q.by, Outcome: q.outcome, Discs: q.discs, Size: q.size, Lapses: q.lapses, Start: q.start,
		},
	}
	if v := r.visitor; v != nil {
		stored.Visitor = &storedVisitor{
			ID: v.id, Key: v.key, Name: v.name, Seat: v.seat, Outcome: v.outcome, Lapses: v.lapses, CooldownUntil: v.cooldownUntil,
			Undecided: v.undecided,
		}
	}
	for _, s := range r.watcherCounts.all() {
		stored.WatcherCounts = append(stored.WatcherCounts, storedWatcherCount{Relay: s.relay, Watchers: s.watchers, Until: s.until})
	}
	for who := range r.seats {
		s := &r.seats[who]
		stored.Seats[who] = storedSeat{
			Key: s.key, Claim: s.claim, Ack: s.ack, Relay: s.conn.Relay, Connection: s.conn.Connection,
			HeldUntil: s.heldUntil, CooldownUntil: s.cooldownUntil, Wins: r.earlier.wins[who], Name: s.name, Alerts: s.alerts,
		}
		if h := &s.handover; *h != (handover{}) {
			stored.Seats[who].Handover = &storedHandover{Ticket: h.ticket, Until: h.until, FormerKey: h.formerKey, FirstClaim: h.firstClaim}
		}
	}
	return stored
}

func fromStored(stored *storedRoom) (Room, error) {
	game, err := match.Match{Start: stored.Start, Moves: stored.Moves}.Replay(stored.Size)
	if err != nil {
		return Room{}, codec.ErrDamaged
	}
	q := &stored.Request
	r := Room{
		code: stored.Code, revision: stored.Revision, boardRevision: stored.BoardRevision,
		game: stored.Game, match: game, ownStart: stored.OwnStart, sizeLocked: stored.SizeLocked, aid: stored.Aid,
		closed: stored.Closed, expires: stored.Expires, earlier: tally{draws: stored.Draws},
		request: request{
			id: q.ID, kind: q.Kind, by: q.By, outcome: q.Outcome, discs: q.Discs, size: q.Size, lapses: q.Lapses, start: q.Start,
		},
	}
	if v := stored.Visitor; v != nil {
		r.visitor = &visitor{
			id: v.ID, key: v.Key, name: v.Name, seat: v.Seat, outcome: v.Outcome, lapses: v.Lapses, cooldownUntil: v.CooldownUntil,
			undecided: v.Undecided,
		}
	}
	for _, s := range stored.WatcherCounts {
		r.watcherCounts = &watcherCounts{append(r.watcherCounts.all(), relayCount{relay: s.Relay, watchers: s.Watchers, until: s.Until})}
	}
	for who := range r.seats {
		s := &stored.Seats[who]
		r.earlier.wins[who] = s.Wins
		r.seats[who] = seat{
			key: s.Key, claim: s.Claim, ack: s.Ack, conn: ConnID{Relay: s.Relay, Connection: s.Connection},
			heldUntil: s.HeldUntil, cooldownUntil: s.CooldownUntil, name: s.Name, alerts: s.Alerts,
		}
		if h := s.Handover; h != nil {
			r.seats[who].handover = handover{ticket: h.Ticket, until: h.Until, formerKey: h.FormerKey, firstClaim: h.FirstClaim}
		}
	}
	if !r.paceFromStored(stored.Pace) || !r.pairingFromStored(stored.Pairing) || !r.plausible() {
		return Room{}, codec.ErrDamaged
	}
	return r, nil
}

// plausible checks what the state machine relies on without looking.
func (r *Room) plausible() bool {
	q := &r.request
	return r.revision > 0 && r.game > 0 && isSeat(q.by) && (r.visitor == nil || isSeat(r.visitor.seat)) &&
		q.discs >= 0 && (!q.open() || q.discs <= r.match.Len())
}

func isSeat(who protocol.Seat) bool { return who == protocol.Host || who == protocol.Guest }
