package protocol

// Refusal names why the relay did not carry out a command. A client must
// expect names that are not listed here.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusals of a message as such.
const (
	Malformed          Refusal = "malformed"
	UnknownCommand     Refusal = "unknown-command"
	UnsupportedVersion Refusal = "unsupported-version"
	TooLarge           Refusal = "too-large"
	TooFast            Refusal = "too-fast"
	NotSeated          Refusal = "not-seated"
	AlreadySeated      Refusal = "already-seated"
	// Unavailable means that the store failed; the same command may work later.
	Unavailable Refusal = "unavailable"
	BadPace     Refusal = "bad-pace"
	// BadStart means a [Start] that is no position, or in which nobody can move.
	BadStart    Refusal = "bad-start"
	NameTooLong Refusal = "name-too-long"
)

// Refusals of a seat.
const (
	RelayFull  Refusal = "relay-full"
	NoRoom     Refusal = "no-room"
	RoomClosed Refusal = "room-closed"
	RoomFull   Refusal = "room-full"
	WrongKey   Refusal = "wrong-key"
	// Replaced means that a newer page holds the seat.
	Replaced Refusal = "replaced"
	// Moved means that the seat went to another device, and this key is void.
	Moved Refusal = "moved"
	// BadTicket means that a Takeover's ticket is used, lapsed or wrong, or
	// that the room already knows a Rekey's new key.
	BadTicket Refusal = "bad-ticket"
	// UnsupportedRoom means that the room needs [Features] that the client did not announce.
	UnsupportedRoom Refusal = "unsupported-room"
	// TooManyRooms means that the sender's address has as many as it may.
	TooManyRooms Refusal = "too-many-rooms"
	// BothAbsent means that nobody is there to answer a RequestSeat. In a slow room, it waits instead.
	BothAbsent Refusal = "both-absent"
	// SeatVacant means that a RequestSeat is not needed, since Join works.
	SeatVacant Refusal = "seat-vacant"
	// SetByEvent refuses whatever would change the players, the board or the rules of an event's game.
	SetByEvent Refusal = "set-by-event"
)

// Refusals of a watcher.
const (
	// WatchOnly refuses whatever else a connection sends once it has watched a room.
	WatchOnly Refusal = "watch-only"
	// TooManyWatchers is the room's limit, and TooManyWatched the connection's.
	TooManyWatchers Refusal = "too-many-watchers"
	TooManyWatched  Refusal = "too-many-watched"
)

// Refusals of a seated player's command.
const (
	// Stale means that the board changed after the revision that the command names.
	Stale         Refusal = "stale"
	NoOpponent    Refusal = "no-opponent"
	NotYourTurn   Refusal = "not-your-turn"
	IllegalMove   Refusal = "illegal-move"
	GameOver      Refusal = "game-over"
	HostOnly      Refusal = "host-only"
	SizeLocked    Refusal = "size-locked"
	NothingToUndo Refusal = "nothing-to-undo"
	RequestOpen   Refusal = "request-open"
	RequestGone   Refusal = "request-gone"
	// WrongSide means answering one's own request, or withdrawing the opponent's.
	WrongSide Refusal = "wrong-side"
	Cooldown  Refusal = "cooldown"
	// WrongPace means a Resign in a casual room, a Handover in a slow one, or a
	// Rekey in any other.
	WrongPace Refusal = "wrong-pace"
	// OutOfTime means that a move was made after its player's time ran out.
	OutOfTime Refusal = "out-of-time"
)
