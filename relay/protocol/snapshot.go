package protocol

import (
	"reversi/engine"
	"reversi/engine/clock"
)

// Snapshot is a whole room as one seat sees it. In a [View], and in a [Preview]
// without a key, it lacks what only a seat may know, and its Claim is zero. Times
// are durations from the moment of sending, so that no two clocks need to agree.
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
	// Moves is the transcript of this game, after its Start.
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
	// Untold is set while a notification is about to be sent to you. [Seen] stops it.
	Untold bool

	// Names are indexed by Seat, like the other pairs below.
	Names [2]string
	Start Start
	// SeatRequest is the latest one, open or not.
	SeatRequest SeatRequest
	// Token is the secret with which the room is watched. A player gets it only
	// after announcing [CanWatch].
	Token    string
	Watchers int
	// Seats stands in for Opponent in a Preview or View.
	Seats [2]Presence
	// YourTurn is set in a Preview for a key whose player can move.
	YourTurn bool

	Pace   clock.Control
	Clocks [2]Duration
	// While Running, the clock of Turn goes down, once Pause has passed.
	Running bool
	Turn    Seat
	Pause   Duration
	// Ending and Winner are set if this game ended, but not on the board.
	Ending engine.Ending
	Winner Seat
	// WinsOnTime and WinsByResignation are among Wins.
	WinsOnTime, WinsByResignation [2]int

	// Pairing is zero unless an event made the room.
	Pairing Pairing
}

// Pairing is what a room knows of the event or the queue that made it.
type Pairing struct {
	// Strangers is set if the queue did. The room then has no names, and closes as [Cancelled] for want of a first move.
	Strangers bool
	// CancelledByYou is then set for the player who left, or did not move.
	CancelledByYou bool
	// Event is its code. Watchers do not get it, since a watch link must not give away an event link.
	Event        string
	Round, Board int
	// FirstMove is how long the player to move still has to make a first move, or zero.
	FirstMove Duration
	// Unplayed is [NotPlayed] or [NeitherCame] once that time has run out.
	Unplayed Conclusion
}

// OfEvent reports whether an event made the room.
func (s Snapshot) OfEvent() bool { return s.Pairing.Round > 0 }

// SeatRequest is a visitor's wish to take over the seat of an absent player. It
// never holds up the game.
type SeatRequest struct {
	ID      int64
	Outcome Outcome
	// Name is the one that the visitor gave, if any.
	Name string
	// Left is the time until an Open request lapses, or zero in a slow room.
	Left Duration
}

// Request is one player's wish that needs the other's consent.
type Request struct {
	ID      int64
	Kind    RequestKind
	By      Seat
	Outcome Outcome
	// Discs is how many placed discs an Undo removes.
	Discs int
	// Size and Start are those of a NewGame.
	Size  engine.Size
	Start Start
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

// Replay returns the game so far, with the moves of an opening at its start.
func (s Snapshot) Replay() (engine.Game, error) {
	game, err := s.Start.Game(s.Size)
	if err != nil {
		return game, err
	}
	return game.PlayTranscript(s.Moves)
}

// Outcome returns the result of the game, given the position that [Snapshot.Replay] leads to.
func (s Snapshot) Outcome(position engine.State) engine.Outcome {
	if s.Pairing.Unplayed == NeitherCame {
		return engine.Outcome{Winner: engine.Nobody, Ending: s.Ending}
	}
	if s.Ending != engine.Unfinished {
		return engine.Outcome{Winner: s.Player(s.Winner), Ending: s.Ending}
	}
	return position.Outcome()
}

// Clock returns the game's clock, for a snapshot that came at the given moment.
func (s Snapshot) Clock(received clock.Duration) clock.Clock {
	c := clock.Clock{Control: s.Pace}
	for seat, left := range s.Clocks {
		c.Bank[s.Player(Seat(seat))] = clock.Duration(left)
	}
	if s.Running {
		c.Running, c.Turn, c.Since = true, s.Player(s.Turn), received+clock.Duration(s.Pause)
		c.Moved = [2]bool{true, true}
	}
	return c
}
