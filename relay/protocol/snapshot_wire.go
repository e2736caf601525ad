package protocol

import "reversi/engine"

// append writes the fields that every release knows first, in their first order.
func (s *Snapshot) append(l line, seated bool) line {
	l = l.number("rev", s.Revision).word("code", s.Code)
	if seated {
		l = l.word("you", s.You.String())
	}
	l = l.number("claim", s.Claim).number("ack", s.Ack).
		number("game", s.Game).word("first", s.First.String()).number("size", int64(s.Size)).
		flag("locked", s.SizeLocked).flag("aid", s.Aid).word("moves", s.Moves).
		word("opponent", string(s.Opponent)).duration("hold", s.Hold).
		duration("cooldown", s.Cooldown).word("closed", string(s.Closed)).
		number("hostwins", int64(s.Wins[Host])).number("guestwins", int64(s.Wins[Guest])).
		number("draws", int64(s.Draws)).duration("handover", s.Handover)
	if q := &s.Request; q.ID != 0 {
		l = l.number("request", q.ID).word("kind", string(q.Kind)).word("by", q.By.String()).
			word("outcome", string(q.Outcome)).number("discs", int64(q.Discs)).
			number("newsize", int64(q.Size)).word("newstart", string(q.Start)).duration("left", q.Left)
	}
	l = l.text("hostname", s.Names[Host]).text("guestname", s.Names[Guest]).
		word("host", string(s.Seats[Host])).word("guest", string(s.Seats[Guest])).flag("yourturn", s.YourTurn).
		word("start", string(s.Start)).word("token", s.Token).number("watchers", int64(s.Watchers))
	if q := &s.SeatRequest; q.ID != 0 {
		l = l.number("seatrequest", q.ID).word("seatoutcome", string(q.Outcome)).
			text("seatname", q.Name).duration("seatleft", q.Left)
	}
	if p := &s.Pairing; p.Round != 0 || p.Strangers {
		l = l.flag("strangers", p.Strangers).word("event", p.Event).count("round", p.Round).count("board", p.Board).
			duration("firstmove", p.FirstMove).word("unplayed", string(p.Unplayed)).flag("byyou", p.CancelledByYou)
	}
	if s.Pace.Casual() {
		return l
	}
	l = l.flag("untold", s.Untold).pace("pace", s.Pace).duration("hostclock", s.Clocks[Host]).duration("guestclock", s.Clocks[Guest])
	if s.Running {
		l = l.word("running", s.Turn.String()).duration("pause", s.Pause)
	}
	if l = l.word("ending", string(s.Ending)); s.Ending != "" && s.Pairing.Unplayed != NeitherCame {
		l = l.word("winner", s.Winner.String())
	}
	return l.number("hosttimewins", int64(s.WinsOnTime[Host])).number("guesttimewins", int64(s.WinsOnTime[Guest])).
		number("hostresignwins", int64(s.WinsByResignation[Host])).number("guestresignwins", int64(s.WinsByResignation[Guest]))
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
	case "hostname":
		s.Names[Host] = f.personName()
	case "guestname":
		s.Names[Guest] = f.personName()
	case "host":
		s.Seats[Host] = Presence(f.value)
	case "guest":
		s.Seats[Guest] = Presence(f.value)
	case "yourturn":
		s.YourTurn = f.flag()
	case "start":
		s.Start = Start(f.value)
	case "token":
		s.Token = f.value
	case "watchers":
		s.Watchers = int(f.number())
	default:
		s.Request.read(f)
		s.SeatRequest.read(f)
		s.Pairing.read(f)
		s.readPace(f)
	}
}

// readPace reads the fields that only timed and slow rooms have.
func (s *Snapshot) readPace(f *fields) {
	switch f.name {
	case "untold":
		s.Untold = f.flag()
	case "pace":
		s.Pace = f.pace()
	case "hostclock":
		s.Clocks[Host] = f.duration()
	case "guestclock":
		s.Clocks[Guest] = f.duration()
	case "running":
		s.Running, s.Turn = true, f.seat()
	case "pause":
		s.Pause = f.duration()
	case "ending":
		s.Ending = engine.Ending(f.value)
	case "winner":
		s.Winner = f.seat()
	case "hosttimewins":
		s.WinsOnTime[Host] = int(f.number())
	case "guesttimewins":
		s.WinsOnTime[Guest] = int(f.number())
	case "hostresignwins":
		s.WinsByResignation[Host] = int(f.number())
	case "guestresignwins":
		s.WinsByResignation[Guest] = int(f.number())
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
	case "newstart":
		q.Start = Start(f.value)
	case "left":
		q.Left = f.duration()
	}
}

func (q *SeatRequest) read(f *fields) {
	switch f.name {
	case "seatrequest":
		q.ID = f.number()
	case "seatoutcome":
		q.Outcome = Outcome(f.value)
	case "seatname":
		q.Name = f.personName()
	case "seatleft":
		q.Left = f.duration()
	}
}

func (p *Pairing) read(f *fields) {
	switch f.name {
	case "strangers":
		p.Strangers = f.flag()
	case "byyou":
		p.CancelledByYou = f.flag()
	case "event":
		p.Event = f.value
	case "round":
		p.Round = f.count()
	case "board":
		p.Board = f.count()
	case "firstmove":
		p.FirstMove = f.duration()
	case "unplayed":
		p.Unplayed = Conclusion(f.value)
	}
}
