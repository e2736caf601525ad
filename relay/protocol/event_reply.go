package protocol

import "slices"

// The relay answers every command about an event but Follow and Unfollow with one of these.
// A connection that follows the event has been sent the command's effect by then.
const (
	// EventDone has the event's Code and the command's ID.
	EventDone Verb = "event-done"
	// EventRefused also ends a Follow, with that command's ID.
	EventRefused Verb = "event-refused"
	// EventGames has a round's Recordings, and EventElo the Text of the file.
	EventGames Verb = "event-games"
	EventElo   Verb = "event-elo"
)

// A follower is sent the parts of an [Event] that have changed. The summary comes last, and
// the parts before it agree with each other only then.
const (
	EventRoster    Verb = "event-roster"
	EventStandings Verb = "event-standings"
	EventRound     Verb = "event-round"
	EventTasks     Verb = "event-tasks"
	EventWork      Verb = "event-work"
	EventYou       Verb = "event-you"
	EventSummary   Verb = "event-summary"
)

// EventReply is what a message about an event has besides a [Reply]'s Reason and ID.
// Each verb sets the Code and its own part.
type EventReply struct {
	Event
	Recordings []Recording
	Text       string
}

// Take adds a part that the relay has sent, and reports whether e is now whole.
// It changes no slice, so an earlier copy of e stays as it was.
func (e *Event) Take(reply *Reply) (whole bool) {
	switch part := reply.Event; reply.Verb {
	case EventRoster:
		e.Roster = part.Roster
	case EventStandings:
		e.Standings = part.Standings
	case EventRound:
		round := part.Rounds[0]
		e.Rounds = append(slices.Clone(e.Rounds), make([]Round, max(round.Number-len(e.Rounds), 0))...)
		e.Rounds[round.Number-1] = round
	case EventTasks:
		e.Tasks = part.Tasks
	case EventWork:
		e.Work = part.Work
	case EventYou:
		e.You = part.You
	case EventSummary:
		e.Summary = part.Summary
		e.Rounds = e.Rounds[:min(e.Round, len(e.Rounds))] // after a round is taken back
		return true
	}
	return false
}

func (r *EventReply) append(l line) line {
	s := &r.Summary
	l = l.word("code", s.Code).number("rev", s.Revision).settings(&s.Settings).
		count("round", s.Round).count("unfinished", s.Unfinished).flag("begun", s.Begun).flag("over", s.Over).
		duration("next", s.NextRound).
		flag("organiser", r.You.Organiser).count("player", r.You.Player).word("room", r.You.Room).
		entrants(r.Roster).tasks(r.Tasks).work(r.Work).text("text", r.Text)
	for _, row := range r.Standings {
		l = l.row("row", cell(row.Player), cell(row.Place), cell(row.Halves), cell(row.Discs), cell(row.Quotient))
	}
	for _, round := range r.Rounds {
		l = l.count("of", round.Number).number("started", round.Started)
		for _, b := range round.Boards {
			cells := append([]string{cell(b.Black), cell(b.White)}, b.Result.cells()...)
			l = l.row("board", append(cells, cell(b.ProposedBy), flagCell(b.Recorded), b.Token)...)
		}
		for _, player := range round.Byes {
			l = l.count("bye", player)
		}
	}
	for _, game := range r.Recordings {
		l = l.row("game", cell(game.Board), string(game.Start), game.Moves)
	}
	return l
}

func (r *EventReply) read(f *fields) {
	switch f.name {
	case "organiser":
		r.You.Organiser = f.flag()
	case "player":
		r.You.Player = f.count()
	case "room":
		r.You.Room = f.value
	case "entrant":
		r.Roster = append(r.Roster, f.entrant())
	case "homework":
		r.Tasks = append(r.Tasks, f.task())
	case "work":
		r.Work = append(r.Work, f.work())
	case "text":
		r.Text = f.text()
	case "row":
		c := f.row()
		r.Standings = append(r.Standings, Standing{c.count(), c.count(), c.count(), c.count(), c.count()})
	case "game":
		c := f.row()
		r.Recordings = append(r.Recordings, Recording{c.count(), Start(c.word()), c.word()})
	case "of":
		r.Rounds = []Round{{Number: f.count()}}
	default:
		if len(r.Rounds) > 0 {
			r.Rounds[0].read(f)
		}
		r.Summary.read(f)
	}
}

func (r *Round) read(f *fields) {
	switch f.name {
	case "started":
		r.Started = f.number()
	case "board":
		c := f.row()
		r.Boards = append(r.Boards, Board{c.count(), c.count(), c.result(), c.count(), c.count() == 1, c.word()})
	case "bye":
		r.Byes = append(r.Byes, f.count())
	}
}

func (s *Summary) read(f *fields) {
	switch f.name {
	case "code":
		s.Code = f.value
	case "rev":
		s.Revision = f.number()
	case "round":
		s.Round = f.count()
	case "unfinished":
		s.Unfinished = f.count()
	case "begun":
		s.Begun = f.flag()
	case "over":
		s.Over = f.flag()
	case "next":
		s.NextRound = f.duration()
	default:
		s.Settings.read(f)
	}
}

// complete reports whether r has what [Event.Take] relies on.
func (r *EventReply) complete(verb Verb) (complete, known bool) {
	switch verb {
	case EventRound:
		return len(r.Rounds) == 1 && r.Rounds[0].Number > 0 && r.Rounds[0].Number <= MaxRounds, true
	case EventSummary:
		return r.Revision > 0 && r.Settings.Size.Valid(), true
	case EventDone, EventRefused, EventGames, EventElo, EventRoster, EventStandings, EventTasks, EventWork, EventYou:
		return true, true
	}
	return false, false
}
