package session

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

const (
	// commandLimit is how long a command about an event is tried before it is given up.
	commandLimit = 20 * ui.Second
	// refollowPause follows a Follow that the relay has refused. For a missing event it doubles, up to longestPause.
	refollowPause = 5 * ui.Second
	longestPause  = 600 * ui.Second
)

// Unanswered is the problem of a command that was given up. It may have been carried out all the same.
const Unanswered = "unanswered"

// Inconclusive reports whether a command's problem leaves open what became of an earlier try.
func Inconclusive(problem string) bool {
	return problem == Unanswered || problem == string(protocol.NoEvent) || isPassing(protocol.Refusal(problem))
}

// Interest is an event to follow, and the keys to show for it.
type Interest struct {
	Code string
	// Place is a player's key and Organiser the organiser's. Either may be empty.
	Place, Organiser string
	Brief            bool
}

// Errand is a command about an event. Exactly one of its functions is called, once.
type Errand struct {
	// Command needs no Version or ID, and a Once only if it repeats an errand that was given up.
	Command protocol.Command
	// Kept stores it with the pass of its key until it has its answer.
	Kept bool
	// Seen is the revision at which it was given. A later page sends that too, so as to undo nothing newer.
	Seen int64
	// Done gets the answer. A followed event shows the command's effect by then.
	Done func(*protocol.EventReply)
	// Failed gets a [protocol.Refusal], or [Unanswered].
	Failed func(problem string)

	// text tells a second press from another command.
	text     string
	deadline ui.Duration
	keptAs   string
}

// Events follows events and sends commands about them, one at a time, on a connection that
// it has only while there is something to follow or to send. It tells the store whether each event is there.
type Events struct {
	// Arrived gets an event each time that it is whole.
	Arrived func(Interest, protocol.Event)
	// Refused tells why an event cannot be followed. It is tried again for as long as it is wanted.
	Refused func(Interest, protocol.Refusal)
	// Cause is why the connection is lost, or empty while it is not.
	Cause ui.Cause

	page       *ui.Context
	store      *keep.Store
	connection Connection
	// followed are the events that this connection has asked for.
	followed []*followed
	// missing holds the events that the relay did not know when it was last asked.
	missing map[string]miss
	errands []*Errand
	// sent is set once this connection has carried the first errand.
	sent   bool
	lastID int64
}

type followed struct {
	Interest
	id int64
	// incoming gathers the parts.
	incoming protocol.Event
	// listed is set once the lists have begun to come. A summary before them is for an earlier, brief interest.
	listed bool
	// retryAt is set after a refusal.
	retryAt ui.Duration
}

// miss is the wait before a missing event is asked for again. It needs no connection, and the next may reach another relay.
type miss struct{ pause, until ui.Duration }

// NewEvents returns one with nothing to do.
func NewEvents(page *ui.Context, store *keep.Store) *Events {
	e := &Events{page: page, store: store, missing: map[string]miss{}}
	e.connection = Connection{Page: page, Opened: func() {}, Replied: e.receive, Failed: e.fail}
	return e
}

// Send queues an errand, unless the same one is waiting already.
func (e *Events) Send(errand Errand) {
	command := &errand.Command
	if command.Event == nil {
		command.Event = &protocol.EventCommand{}
	}
	errand.text, errand.deadline = string(command.Append(nil)), e.page.Now+commandLimit
	if !slices.ContainsFunc(e.errands, func(other *Errand) bool { return other.text == errand.text }) {
		if command.Version, command.ID = protocol.Version, e.nextID(); command.Event.Once == "" {
			command.Event.Once = NewOnce(e.page)
		}
		if errand.Kept {
			kept := keep.Promise{Command: *command, At: e.page.Now}
			kept.Command.Revision = errand.Seen
			errand.keptAs = e.store.AddErrand(kept)
		}
		e.errands = append(e.errands, &errand)
	}
}

// NewOnce returns a word by which the relay knows a command that it has carried out already.
func NewOnce(page *ui.Context) string { return NewSecret(page)[:protocol.CodeLength] }

// Sending reports whether a command with this verb has yet to be answered.
func (e *Events) Sending(verb protocol.Verb) bool {
	return slices.ContainsFunc(e.errands, func(errand *Errand) bool { return errand.Command.Verb == verb })
}

// Retry tries a lost connection again at once.
func (e *Events) Retry() { e.connection.Check() }

// Missing reports whether the relay did not know an event when it was last asked.
func (e *Events) Missing(code string) bool { return e.missing[code].pause > 0 }

// AskAgain ends the wait for a missing event.
func (e *Events) AskAgain(code string) { delete(e.missing, code) }

func (e *Events) nextID() int64 {
	e.lastID++
	return e.lastID
}

// Update takes the socket's events and the passing of time.
func (e *Events) Update(event ui.Event) {
	e.connection.Update(event)
	for len(e.errands) > 0 && e.page.Now >= e.errands[0].deadline {
		e.takeErrand().Failed(Unanswered)
	}
}

func (e *Events) takeErrand() *Errand {
	first := e.errands[0]
	e.errands, e.sent = e.errands[1:], false
	e.store.Errands.Remove(first.keptAs)
	return first
}

// Settle follows these events and no others, and sends what waits. It must come after all else that an event does.
func (e *Events) Settle(wanted []Interest) {
	c := &e.connection
	wanted = e.due(wanted)
	switch {
	case len(wanted)+len(e.errands) == 0:
		c.Close()
		e.startAfresh("")
	case c.phase == idle || e.keysHaveChanged(wanted):
		e.startAfresh(e.Cause)
		c.Dial()
	case c.open && c.phase != waitingToRedial && !e.store.Busy(): // a new key is stored before it is sent
		e.follow(wanted)
		if len(e.errands) > 0 && !e.sent {
			e.sent = true
			c.Send(e.errands[0].Command)
		}
	}
	if len(e.errands) > 0 {
		e.page.WakeAt(e.errands[0].deadline)
	}
	c.SetTimer()
}

// due leaves out the missing events whose pause has yet to end, and those beyond the relay's limit.
func (e *Events) due(wanted []Interest) (due []Interest) {
	for _, interest := range wanted {
		if until := e.missing[interest.Code].until; until > e.page.Now {
			e.page.WakeAt(until)
		} else if len(due) < protocol.MaxFollowed {
			due = append(due, interest)
		}
	}
	return due
}

// keysHaveChanged calls for a new connection: a part that is on its way does not say which key it is for.
func (e *Events) keysHaveChanged(wanted []Interest) bool {
	return slices.ContainsFunc(wanted, func(interest Interest) bool {
		f := e.find(interest.Code)
		return f != nil && (f.Place != interest.Place || f.Organiser != interest.Organiser)
	})
}

func (e *Events) startAfresh(cause ui.Cause) { e.followed, e.sent, e.Cause = nil, false, cause }

func (e *Events) find(code string) *followed {
	for _, f := range e.followed {
		if f.Code == code {
			return f
		}
	}
	return nil
}

func (e *Events) follow(wanted []Interest) {
	e.followed = slices.DeleteFunc(e.followed, func(f *followed) bool {
		unwanted := !slices.ContainsFunc(wanted, func(interest Interest) bool { return interest.Code == f.Code })
		if unwanted {
			e.connection.Send(protocol.Command{Verb: protocol.Unfollow, Version: protocol.Version, Code: f.Code})
		}
		return unwanted
	})
	for _, interest := range wanted {
		f := e.find(interest.Code)
		switch {
		case f == nil:
			f = &followed{}
			e.followed = append(e.followed, f)
		case f.retryAt > e.page.Now:
			e.page.WakeAt(f.retryAt)
			continue
		case f.retryAt == 0 && f.Interest == interest:
			continue
		}
		*f = followed{Interest: interest, id: e.nextID(), incoming: protocol.Event{You: f.incoming.You}}
		e.connection.Send(protocol.Command{
			Verb: protocol.Follow, Version: protocol.Version, ID: f.id, Code: f.Code, Key: f.Place,
			Event: &protocol.EventCommand{Organiser: f.Organiser, Brief: f.Brief},
		})
	}
}

func (e *Events) fail(cause ui.Cause) {
	e.startAfresh(cause)
	e.connection.Redial()
}

func (e *Events) receive(reply *protocol.Reply) {
	e.connection.Establish()
	e.Cause = ""
	if e.sent && reply.ID == e.errands[0].Command.ID {
		errand := e.takeErrand()
		if reply.Reason != "" || reply.Event == nil {
			errand.Failed(string(reply.Reason))
		} else {
			errand.Done(reply.Event)
		}
		// The event may not be followed, and then nothing else would tell.
		if reply.Reason == protocol.EventDeleted || reply.Reason == "" && errand.Command.Verb == protocol.DeleteEvent {
			e.store.ForgetEvent(errand.Command.Code)
		}
		return
	}
	for _, f := range e.followed {
		if reply.Reason != "" && reply.ID == f.id {
			f.retryAt = e.page.Now + refollowPause
			e.noteRefusal(f.Code, reply.Reason)
			e.Refused(f.Interest, reply.Reason)
		} else if reply.Event != nil && reply.Event.Code == f.Code {
			f.listed = f.listed || reply.Verb == protocol.EventRoster
			if f.incoming.Take(reply) && (f.Brief || f.listed) {
				delete(e.missing, f.Code)
				e.store.FindEvent(f.Code)
				e.Arrived(f.Interest, f.incoming)
			}
		}
	}
}

func (e *Events) noteRefusal(code string, reason protocol.Refusal) {
	switch reason {
	case protocol.NoEvent:
		pause := min(max(2*e.missing[code].pause, refollowPause), longestPause)
		e.missing[code] = miss{pause, e.page.Now + pause}
		e.store.MissEvent(code)
	case protocol.EventDeleted:
		e.store.ForgetEvent(code)
	}
}
