package event

import (
	"errors"
	"slices"

	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// recentCommands is how many of the latest commands are known again by their Once.
const recentCommands = 64

var (
	// errNoChange is a handler's answer to a command whose effect is there already.
	errNoChange = errors.New("nothing to change")
	// errPINCounted is the one refusal that changes the event.
	errPINCounted = errors.New("a wrong PIN has been counted")
)

// request is a command, with what is known of its sender.
type request struct {
	*protocol.EventCommand
	name, ticket string
	key          secret.Digest
	byOrganiser  bool
	at           Moment
	// holder is the entrant who had the key when the command came, or zero.
	holder int
	// seen is the revision at which the command was given, or zero if it does not say.
	seen int64
}

// audience is the kind of event that a verb is for.
type audience int

const (
	anyEvent audience = iota
	tournaments
	classes
)

// handler carries out one verb on a draft, which is thrown away if there is an error.
type handler struct {
	apply func(*Event, *request) error
	only  audience
	// public lets others than the organiser send the verb. It then checks the sender itself.
	public bool
}

var handlers = map[protocol.Verb]handler{
	protocol.CreateEvent: {apply: func(*Event, *request) error { return errNoChange }},
	protocol.Configure:   {apply: (*Event).configure},
	protocol.DeleteEvent: {apply: (*Event).delete},
	protocol.Enter:       {apply: (*Event).enter, public: true},
	protocol.Enlist:      {apply: (*Event).enlist},
	protocol.Rename:      {apply: (*Event).rename},
	protocol.Remove:      {apply: (*Event).remove},
	protocol.GiveBack:    {apply: (*Event).giveBack},
	protocol.SetStatus:   {apply: (*Event).setStatus, only: tournaments, public: true},
	protocol.StartRound:  {apply: (*Event).start, only: tournaments},
	protocol.TakeBack:    {apply: (*Event).takeBack, only: tournaments},
	protocol.Score:       {apply: (*Event).score, only: tournaments, public: true},
	protocol.Assign:      {apply: (*Event).assign, only: classes},
	protocol.Unassign:    {apply: (*Event).unassign, only: classes},
	protocol.EraseWork:   {apply: (*Event).eraseWork, only: classes},
	protocol.HandIn:      {apply: (*Event).handIn, only: classes, public: true},
}

// Apply carries out a command that [protocol.ParseCommand] has accepted. The error is a
// [protocol.Refusal], and comes with e unchanged, except that a wrong PIN is counted.
func (e *Event) Apply(cmd *protocol.Command, at Moment) (*Event, error) {
	if cmd.Event != nil && slices.Contains(e.recent, cmd.Event.Once) {
		return e, nil
	}
	next := e.draft()
	switch err := next.handle(cmd, at); {
	case errors.Is(err, errNoChange):
		return e, nil
	case errors.Is(err, errPINCounted):
		return next, protocol.WrongPIN
	case err != nil:
		return e, err
	}
	if once := cmd.Event.Once; once != "" {
		next.recent = appendLatest(next.recent, once, recentCommands)
	}
	next.afterActivity(e, at.Now)
	return next, nil
}

func (e *Event) handle(cmd *protocol.Command, at Moment) error {
	h, known := handlers[cmd.Verb]
	key := secret.DigestOf(cmd.Key)
	switch {
	case !known || cmd.Event == nil:
		return protocol.UnknownCommand
	case e.code == "" && cmd.Verb == protocol.CreateEvent:
		e.code, e.organiser, e.created = CodeFor(cmd.Key), key, at.Now
		return e.create(cmd.Event.Settings)
	case !e.open():
		return e.Absence()
	case !h.public && key != e.organiser:
		return protocol.OrganiserOnly
	case h.only != anyEvent && (h.only == classes) != e.isClass():
		return protocol.WrongSystem
	}
	r := &request{cmd.Event, cmd.Name, cmd.Ticket, key, key == e.organiser, at, e.holder(key), cmd.Revision}
	late := r.byOrganiser && r.predates(e.managed)
	if r.byOrganiser {
		e.managed = r.given(e)
	}
	err := h.apply(e, r)
	if late && err == nil {
		return protocol.Stale
	}
	return err
}
