package protocol

// Refusals of a command about an event. The others that it can meet are those of a
// message as such, [RelayFull], [WrongKey] and [BadTicket].
const (
	// NoEvent means only that this store knows none. EventDeleted means that it has deleted this one.
	NoEvent      Refusal = "no-event"
	EventDeleted Refusal = "event-deleted"
	// TooManyEvents is the limit of the sender's address, and TooManyFollowed that of its connection.
	TooManyEvents   Refusal = "too-many-events"
	TooManyFollowed Refusal = "too-many-followed"
	OrganiserOnly   Refusal = "organiser-only"
	// WrongSystem means homework in a tournament, rounds in a class, or a system that is unknown.
	WrongSystem Refusal = "wrong-system"
	NameMissing Refusal = "name-missing"
)

// Refusals of an entry, or of a change to one.
const (
	EntriesClosed Refusal = "entries-closed"
	EventFull     Refusal = "event-full"
	NoPlayer      Refusal = "no-player"
	PlaceTaken    Refusal = "place-taken"
	// BadNumber means a federation's number that is too large, or another player's.
	BadNumber Refusal = "bad-number"
	// AlreadyPaired means that a player has games, and so can withdraw but not be removed.
	AlreadyPaired Refusal = "already-paired"
	// ScheduleFixed means a latecomer to a round robin that has begun.
	ScheduleFixed Refusal = "schedule-fixed"
	WrongPIN      Refusal = "wrong-pin"
	// PINLocked follows too many wrong ones, for a while or until the teacher gives the place back.
	PINLocked Refusal = "pin-locked"
)

// Refusals about rounds, results and homework.
const (
	// BadRounds means fewer than one or than have been played, or more than [MaxRounds].
	BadRounds Refusal = "bad-rounds"
	// TooManyRounds means more than the field can play without a rematch.
	TooManyRounds   Refusal = "too-many-rounds"
	TooFewPlayers   Refusal = "too-few-players"
	RoundUnfinished Refusal = "round-unfinished"
	RoundBegun      Refusal = "round-begun"
	EventOver       Refusal = "event-over"
	// NoBoard means that the event has no such round or board.
	NoBoard Refusal = "no-board"
	// BadScore means discs that do not add up to the board, or that do not fit the conclusion.
	BadScore Refusal = "bad-score"
	// AlreadyScored means that only the organiser can change the result now.
	AlreadyScored Refusal = "already-scored"
	BadTask       Refusal = "bad-task"
	TooManyTasks  Refusal = "too-many-tasks"
)
