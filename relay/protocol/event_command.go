package protocol

import "strings"

// eventPrefix begins the verb of every message about an event. Any connection may send
// these commands, whether it sits in a room, watches or does neither.
const eventPrefix = "event-"

// Anyone may send these.
const (
	// CreateEvent makes an event with the Settings, whose organiser is the Key. The code comes with the answer.
	CreateEvent Verb = "event-create"
	// Follow asks for the event now and after each change, until Unfollow. The Key, if any,
	// is that of a place. A second Follow of an event replaces the first.
	Follow   Verb = "event-follow"
	Unfollow Verb = "event-unfollow"
	// Enter gives the Key a place: a new one under a Name, or the listed Player's.
	// In a class it has a PIN, with which a pupil's place can be opened by further keys.
	Enter Verb = "event-enter"
	// FetchGames asks for the recordings of a Round, or of one Board of it.
	FetchGames Verb = "event-fetch-games"
	// FetchElo asks for the results as the federations' file.
	FetchElo Verb = "event-fetch-elo"
)

// The organiser sends these. A player may send SetStatus and Score for their own place and game.
const (
	// Configure changes the name, the number of rounds, and the three switches of the Settings.
	Configure Verb = "event-configure"
	// Enlist adds the names and numbers of Entrants.
	Enlist Verb = "event-enlist"
	// Rename gives a Player a Name and a Number.
	Rename Verb = "event-rename"
	// Remove deletes a Player who has never been paired, or a pupil with all their work.
	Remove Verb = "event-remove"
	// SetStatus admits a Player, or lets them sit out or withdraw.
	SetStatus Verb = "event-status"
	// GiveBack moves a Player's place to the key in the Ticket. With no Ticket, the name can be picked again.
	GiveBack Verb = "event-give-back"
	// StartRound and TakeBack name the Round, so that a second press does nothing.
	StartRound Verb = "event-start"
	TakeBack   Verb = "event-take-back"
	// Score sets the Result of a Round's Board. A player's counts once the opponent has sent the same.
	Score Verb = "event-score"
	// Assign adds Tasks to the homework, and Unassign removes one Task with its marks.
	Assign   Verb = "event-assign"
	Unassign Verb = "event-unassign"
	// EraseWork deletes a pupil's marks.
	EraseWork   Verb = "event-erase-work"
	DeleteEvent Verb = "event-delete"
)

// HandIn is a pupil's Work.
const HandIn Verb = "event-hand-in"

// OfEvent reports whether the verb is about an event.
func (v Verb) OfEvent() bool { return strings.HasPrefix(string(v), eventPrefix) }

// EventCommand is what a command about an event has besides a [Command]'s Version,
// Code, Key, ID, Name and Ticket. Its ID only comes back with the answer.
type EventCommand struct {
	// Once is a random word in the form of a code. A command that repeats that of a recent
	// one does nothing, so it can be sent again after a lost answer.
	Once string
	// Organiser is the organiser's key, in a Follow.
	Organiser string
	// Brief makes a Follow leave out all but the [Summary] and [You].
	Brief bool

	Settings Settings
	Player   int
	Number   int
	Status   Status
	PIN      string
	Round    int
	Board    int
	// Black and White, if given, are whom a Score is meant for. The round may have been paired again on its way.
	Black, White int
	Result       Result
	Task         int
	Entrants     []Entrant
	Tasks        []Task
	Work         []Work
}

func (e *EventCommand) append(l line) line {
	l = l.word("once", e.Once).word("organiser", e.Organiser).flag("brief", e.Brief).settings(&e.Settings).
		count("player", e.Player).count("number", e.Number).word("status", string(e.Status)).word("pin", e.PIN).
		count("round", e.Round).count("board", e.Board).count("black", e.Black).count("white", e.White).count("task", e.Task)
	if e.Result != (Result{}) {
		l = l.row("result", e.Result.cells()...)
	}
	return l.entrants(e.Entrants).tasks(e.Tasks).work(e.Work)
}

// read reports whether the field was one of its own.
func (e *EventCommand) read(f *fields) bool {
	switch f.name {
	case "once":
		e.Once = f.value
		f.require(isCode(e.Once))
	case "organiser":
		e.Organiser = f.value
		f.require(isKey(e.Organiser))
	case "brief":
		e.Brief = f.flag()
	case "player":
		e.Player = f.count()
	case "number":
		e.Number = f.count()
	case "status":
		e.Status = Status(f.value)
	case "pin":
		e.PIN = f.value
		f.require(len(e.PIN) == PINLength && strings.Trim(e.PIN, "0123456789") == "")
	case "round":
		e.Round = f.count()
	case "board":
		e.Board = f.count()
	case "black":
		e.Black = f.count()
	case "white":
		e.White = f.count()
	case "task":
		e.Task = f.count()
	case "result":
		e.Result = f.row().result()
	case "entrant":
		e.Entrants = append(e.Entrants, f.entrant())
	case "homework":
		e.Tasks = append(e.Tasks, f.task())
	case "work":
		e.Work = append(e.Work, f.work())
	default:
		return e.Settings.read(f)
	}
	return true
}

// completeForEvent is [Command.complete] for a command about an event.
func (c *Command) completeForEvent() (complete, known bool) {
	e := c.Event
	named := c.Version > 0 && isCode(c.Code)
	keyed := named && isKey(c.Key)
	switch c.Verb {
	case CreateEvent:
		return c.Version > 0 && isKey(c.Key), true
	case Follow:
		return named && (c.Key == "" || keyed), true
	case Unfollow, FetchElo:
		return named, true
	case FetchGames:
		return named && e.Round > 0, true
	case Enter, Configure, DeleteEvent:
		return keyed, true
	case Enlist:
		return keyed && len(e.Entrants) > 0, true
	case Rename, Remove, EraseWork:
		return keyed && e.Player > 0, true
	case SetStatus:
		return keyed && e.Player > 0 && (e.Status == Playing || e.Status == SittingOut || e.Status == Retired), true
	case GiveBack:
		return keyed && e.Player > 0 && (c.Ticket == "" || isKey(c.Ticket)), true
	case StartRound, TakeBack:
		return keyed && e.Round > 0, true
	case Score:
		return keyed && e.Round > 0 && e.Board > 0, true
	case Assign:
		return keyed && len(e.Tasks) > 0, true
	case Unassign:
		return keyed && e.Task > 0, true
	case HandIn:
		return keyed && len(e.Work) > 0, true
	}
	return false, false
}
