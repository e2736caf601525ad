package protocol

import "reversi/engine"

// Reply is a message from the relay.
type Reply struct {
	Verb Verb
	// Reason and ID tell why which command was Refused. ID is zero for an
	// opening command, and for one that could not be read.
	Reason Refusal
	ID     int64
	// Snapshot goes with Room, and with Refused if the connection has a seat.
	// Otherwise its Revision is zero.
	Snapshot Snapshot
}

// Snapshot is a whole room as one seat sees it. Times are durations from the
// moment of sending, so that no two clocks need to agree.
type Snapshot struct {
	Revision int64
	Code     string
	You      Seat
	// Claim rises each time that a new page takes your seat.
	Claim int64
	// Ack is the ID of your last command that took effect.
	Ack int64

	// Game numbers the room's games from 1.
	Game int64
	// First is the seat that plays Black in this game.
	First Seat
	Size  engine.Size
	// SizeLocked is set from the room's first disc on.
	SizeLocked bool
	Aid        bool
	// Moves is the transcript of this game.
	Moves string
	// Wins, indexed by Seat, and Draws count the room's finished games, this one
	// included while it is over.
	Wins  [2]int
	Draws int

	Opponent Presence
	// Hold is how long the room still waits for a Vacant or Absent opponent.
	Hold Duration
	// Request is the latest one, open or not. Its ID is zero before the first.
	Request Request
	// Cooldown is how long you must wait before you ask again.
	Cooldown Duration
	// Handover is how long the ticket for your seat can still be used.
	Handover Duration
	Closed   Closure
}

// Request is one player's wish that needs the other's consent.
type Request struct {
	ID      int64
	Kind    RequestKind
	By      Seat
	Outcome Outcome
	// Discs is how many placed discs an Undo removes.
	Discs int
	// Size is the board of a NewGame.
	Size engine.Size
	// Left is the time until an Open request lapses.
	Left Duration
}

// Player returns the colour that a seat plays in this game.
func (s Snapshot) Player(seat Seat) engine.Player {
	if seat == s.First {
		return engine.Black
	}
	return engine.White
}

// Append appends the wire form of r to buffer.
func (r Reply) Append(buffer []byte) []byte {
	l := line(append(buffer, r.Verb...)).word("reason", string(r.Reason)).number("id", r.ID)
	s := &r.Snapshot
	if s.Revision == 0 {
		return l
	}
	l = l.number("rev", s.Revision).word("code", s.Code).word("you", s.You.String()).
		number("claim", s.Claim).number("ack", s.Ack).
		number("game", s.Game).word("first", s.First.String()).number("size", int64(s.Size)).
		flag("locked", s.SizeLocked).flag("aid", s.Aid).word("moves", s.Moves).
		word("opponent", string(s.Opponent)).duration("hold", s.Hold).
		duration("cooldown", s.Cooldown).word("closed", string(s.Closed)).
		number("hostwins", int64(s.Wins[Host])).number("guestwins", int64(s.Wins[Guest])).
		number("draws", int64(s.Draws)).duration("handover", s.Handover)
	if q := &s.Request; q.ID != 0 {
		l = l.number("request", q.ID).word("kind", string(q.Kind)).word("by", q.By.String()).
			word("outcome", string(q.Outcome)).number("discs", int64(q.Discs)).
			number("newsize", int64(q.Size)).duration("left", q.Left)
	}
	return l
}

// ParseReply reads the relay's message. The error is [UnknownCommand] for a
// verb from a later release, which a client skips, or [Malformed].
func ParseReply(message string) (Reply, error) {
	verb, f := split(message)
	r := Reply{Verb: verb}
	for f.next() {
		switch f.name {
		case "reason":
			r.Reason = Refusal(f.value)
		case "id":
			r.ID = f.number()
		default:
			r.Snapshot.read(&f)
		}
	}
	switch verb {
	case Ping, Pong:
	case Room:
		f.require(r.Snapshot.Revision > 0)
	case Refused:
		f.require(r.Reason != "")
	default:
		return Reply{}, UnknownCommand
	}
	if f.malformed || r.Snapshot.Revision > 0 && !r.Snapshot.Size.Valid() {
		return Reply{}, Malformed
	}
	return r, nil
}

func (s *Snapshot) read(f *fields) {
	switch f.name {
	case "rev":
		s.Revision = f.number()
	case "code":
		s.Code = f.value
	case "you":
		s.You = f.seat()
	case "claim":
		s.Claim = f.number()
	case "ack":
		s.Ack = f.number()
	case "game":
		s.Game = f.number()
	case "first":
		s.First = f.seat()
	case "size":
		s.Size = f.size()
	case "locked":
		s.SizeLocked = f.flag()
	case "aid":
		s.Aid = f.flag()
	case "moves":
		s.Moves = f.value
	case "opponent":
		s.Opponent = Presence(f.value)
	case "hold":
		s.Hold = f.duration()
	case "cooldown":
		s.Cooldown = f.duration()
	case "closed":
		s.Closed = Closure(f.value)
	case "hostwins":
		s.Wins[Host] = int(f.number())
	case "guestwins":
		s.Wins[Guest] = int(f.number())
	case "draws":
		s.Draws = int(f.number())
	case "handover":
		s.Handover = f.duration()
	default:
		s.Request.read(f)
	}
}

func (q *Request) read(f *fields) {
	switch f.name {
	case "request":
		q.ID = f.number()
	case "kind":
		q.Kind = RequestKind(f.value)
	case "by":
		q.By = f.seat()
	case "outcome":
		q.Outcome = Outcome(f.value)
	case "discs":
		q.Discs = int(min(f.number(), int64(engine.Size8.Cells())))
	case "newsize":
		q.Size = f.size()
	case "left":
		q.Left = f.duration()
	}
}
