package protocol

import (
	"slices"

	"reversi/engine"
	"reversi/engine/clock"
)

// Command is a message from a player. Each verb uses only some of the fields.
type Command struct {
	Verb Verb

	// Version goes with every [Verb.Versioned] command, and Key with every
	// opening one and Quit. Peek may have a Key. A [Command.Keyed] one has both.
	Version int64
	Key     string
	// Code names the room, except to Create and to the Quit that cancels it.
	Code string
	// Claim repeats [Snapshot.Claim] when a page comes back by itself, so that
	// it cannot take the seat from a newer page. Zero takes the seat.
	Claim int64

	// ID numbers a seat's commands upwards from 1. One that is not above
	// [Snapshot.Ack] has been carried out already, and does nothing. The ID of a
	// Peek or Quit is optional, and only comes back with the answer.
	ID int64
	// Revision is the one that the player was looking at.
	Revision int64

	Square  string      // Move
	Size    engine.Size // Create, SetSize, Ask for a NewGame; zero is the default or current one
	Aid     bool        // Create, SetAid
	Kind    RequestKind // Ask
	Request int64       // Accept, Decline, Withdraw, Admit, Deny
	// Mine makes an Undo go back to just before the asker's last move.
	Mine bool
	// Ticket is the secret of a Handover and its Takeover, in the form of a key.
	// In a Rekey it is the new key.
	Ticket string

	// Can goes with every opening command. A Peek or a Keyed one needs it for the Token.
	Can   Features
	Pace  clock.Control // Create
	Start Start         // Create, Ask for a NewGame
	// Name is the sender's, in any opening command but Resume. See [CleanName].
	Name string
	// Spent is how long the player had the turn on screen before a Move. The
	// relay takes the rest, within a bound, for network delay.
	Spent Duration
	// Token is the [Snapshot.Token] of the room to Watch or Unwatch.
	Token string

	// Browser is a random word in the form of a code, the same in every Seek of one browser. It may be left out.
	Browser string
	Phrase  Phrase // Say

	// Push goes with a verb that is [Verb.OfPush], and with no other.
	Push *Subscription
	// Event goes with a verb that is [Verb.OfEvent], and with no other.
	Event *EventCommand
}

// Keyed reports whether c is a player's command that names its seat by Key and
// Code. It then needs no connection to that seat, and is answered with a [Preview].
func (c *Command) Keyed() bool {
	return c.Key != "" && !c.Verb.Versioned() && !c.Verb.outsideRooms() && !slices.Contains([]Verb{Ping, Pong, Unwatch, Say, Seen}, c.Verb)
}

// Append appends the wire form of c to buffer.
func (c Command) Append(buffer []byte) []byte {
	l := line(append(buffer, c.Verb...)).
		number("v", c.Version).word("key", c.Key).word("code", c.Code).number("claim", c.Claim).
		number("id", c.ID).number("rev", c.Revision).
		word("square", c.Square).number("size", int64(c.Size)).flag("aid", c.Aid).
		word("kind", string(c.Kind)).number("request", c.Request).
		flag("mine", c.Mine).word("ticket", c.Ticket).
		features("can", c.Can).pace("pace", c.Pace).word("start", string(c.Start)).text("name", c.Name).
		duration("spent", c.Spent).word("token", c.Token).word("browser", c.Browser).word("phrase", string(c.Phrase))
	switch {
	case c.Event != nil:
		return c.Event.append(l)
	case c.Push != nil:
		return c.Push.append(l)
	}
	return l
}

// ParseCommand reads a player's message. The error is a [Refusal], and comes
// with a Command that holds only what the refusal needs, such as the ID if one could be read.
func ParseCommand(message string) (Command, error) {
	verb, f := split(message)
	c := Command{Verb: verb}
	switch {
	case verb.OfEvent():
		c.Event = new(EventCommand)
	case verb.OfPush():
		c.Push = new(Subscription)
	}
	for f.next() {
		if c.Event == nil || !c.Event.read(&f) {
			c.read(&f)
		}
	}
	refused := Command{ID: c.ID, Event: c.Event}
	if verb.Refusal() != Refused {
		refused.Verb = verb
	}
	complete, known := c.complete()
	switch {
	case !known:
		return refused, UnknownCommand
	case (verb.Versioned() || verb.outsideRooms() || c.Keyed()) && c.Version > Version:
		return refused, UnsupportedVersion
	case f.malformed || !complete:
		return refused, Malformed
	case f.refusal != "":
		return refused, f.refusal
	}
	return c, nil
}

func (c *Command) read(f *fields) {
	switch f.name {
	case "v":
		c.Version = f.number()
	case "key":
		c.Key = f.value
	case "code":
		c.Code = f.value
	case "claim":
		c.Claim = f.number()
	case "id":
		c.ID = f.number()
	case "rev":
		c.Revision = f.number()
	case "square":
		c.Square = f.value
	case "size":
		c.Size = f.size()
	case "aid":
		c.Aid = f.flag()
	case "kind":
		c.Kind = RequestKind(f.value)
	case "request":
		c.Request = f.number()
	case "mine":
		c.Mine = f.flag()
	case "ticket":
		c.Ticket = f.value
	case "can":
		c.Can = f.features()
	case "pace":
		c.Pace = f.pace()
	case "start":
		c.Start = Start(f.value)
	case "name":
		c.Name = f.personName()
	case "spent":
		c.Spent = f.duration()
	case "token":
		c.Token = f.value
	case "browser":
		c.Browser = f.value
		f.require(isCode(c.Browser))
	case "phrase":
		c.Phrase = Phrase(f.value)
	default:
		if c.Push != nil {
			c.Push.read(f)
		}
	}
}

// complete reports whether c has all that its verb needs.
func (c *Command) complete() (complete, known bool) {
	if c.Event != nil {
		return c.completeForEvent()
	}
	opening := c.Version > 0 && isKey(c.Key)
	numbered := c.ID > 0 && c.Revision > 0 && (!c.Keyed() || opening && isCode(c.Code))
	switch c.Verb {
	case Ping, Pong:
		return true, true
	case Say:
		return c.Phrase != "", true
	case Seen:
		return c.Revision > 0, true
	case CountWaiters, PushKey:
		return c.Version > 0, true
	case PushOn, PushOff:
		return opening && isCode(c.Code), true
	case Create, Seek:
		return opening, true
	case Join, Resume, RequestSeat:
		return opening && isCode(c.Code), true
	case Peek:
		return c.Version > 0 && isCode(c.Code) && (c.Key == "" || isKey(c.Key)), true
	case Quit:
		return opening && (c.Code == "" || isCode(c.Code)), true
	case Watch:
		return c.Version > 0 && IsToken(c.Token), true
	case Unwatch:
		return IsToken(c.Token), true
	case Takeover:
		// Whoever saw the link knows the ticket, so it cannot be the new key.
		return opening && isCode(c.Code) && isKey(c.Ticket) && c.Ticket != c.Key, true
	case Handover, Rekey:
		return numbered && isKey(c.Ticket), true
	case Move:
		return numbered && len(c.Square) == 2, true
	case SetSize:
		return numbered && c.Size != 0, true
	case SetAid, Leave, Resign:
		return numbered, true
	case Ask:
		return numbered && (c.Kind == Undo || c.Kind == NewGame), true
	case Accept, Decline, Withdraw, Admit, Deny:
		return numbered && c.Request > 0, true
	}
	return false, false
}
