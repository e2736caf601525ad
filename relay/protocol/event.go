package protocol

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/clock"
)

// The limits of one event.
const (
	MaxEntrants            = 512
	MaxRounds              = 30
	MaxInRoundRobin        = 30
	MaxInDoubleRoundRobin  = 16
	MaxTasks               = 200
	MaxTitleLength         = 80 // code points in the name of an event or a task
	MaxFederationNumber    = 999_999_999
	PINLength              = 4
	MaxFollowed            = 32       // events that one connection follows at once
	MaxEventCommandSize    = 60 << 10 // bytes, since a command may hold a list of players
	maxTaskReferenceLength = 200
)

// System is how an event pairs its players.
type System string

// The systems. A class has homework in place of rounds.
const (
	Swiss            System = "swiss"
	RoundRobin       System = "round-robin"
	DoubleRoundRobin System = "double-round-robin"
	Class            System = "class"
)

// Settings are the organiser's choices.
type Settings struct {
	Name   string
	System System
	// Rounds is chosen for a Swiss. A round robin works it out when it begins.
	Rounds int
	Size   engine.Size
	// Pace is timed or slow, unless the games are played OverTheBoard.
	Pace         clock.Control
	OverTheBoard bool
	// Starts are used in turn, one a round. With none, every game has the standard start.
	Starts []Start

	// Unattended makes each round follow the last by itself.
	Unattended    bool
	EntriesClosed bool
	// ByDiscs breaks ties by discs alone, without the Brightwell quotient.
	ByDiscs bool
}

// Event is an event as one connection sees it. The relay sends it in parts: see [Event.Take].
type Event struct {
	Summary
	You You
	// Roster is in the order of entry.
	Roster    []Entrant
	Standings []Standing
	Rounds    []Round
	Tasks     []Task
	// Work is the whole class's for the teacher, and a pupil's own for a pupil.
	Work []Work
}

// Summary is how an event stands.
type Summary struct {
	Code     string
	Revision int64
	Settings Settings
	// Round is the number of the latest round, or zero before the first.
	Round int
	// Unfinished counts that round's games that have no result.
	Unfinished int
	// Begun is set once a move or a result keeps that round from being taken back.
	Begun bool
	// Over is set when the last round has all its results.
	Over bool
	// NextRound is the time until an unattended round starts, or zero.
	NextRound Duration
}

// You is what a follower's keys give it.
type You struct {
	Organiser bool
	// Player is the ID of the entrant whose place the key holds, or zero.
	Player int
	// Room is the code of that player's unfinished game. Resume takes the seat, with the key of the place.
	Room string
}

// Status tells whether an entrant is paired.
type Status string

// The states of an entrant.
const (
	Playing Status = "playing"
	// Waiting is a latecomer whom the organiser has yet to admit.
	Waiting Status = "waiting"
	// SittingOut lasts until the entrant is set to Playing again.
	SittingOut Status = "sitting-out"
	Retired    Status = "withdrawn"
)

// Entrant is a player or a pupil.
type Entrant struct {
	// ID counts from 1, and is never used again in the event.
	ID   int
	Name string
	// Namesake is 2 for the second entrant of that name, and so on. It is zero for the first.
	Namesake int
	// Number is the player's in their federation, or zero.
	Number int
	Status Status
	// Claimed is unset for a name on the organiser's list that nobody has picked.
	Claimed bool
}

// Label returns the name, told apart from any namesake's.
func (e Entrant) Label() string {
	if e.Namesake == 0 {
		return e.Name
	}
	return e.Name + " (" + strconv.Itoa(e.Namesake) + ")"
}

// Standing is one row of the standings.
type Standing struct {
	Player, Place int
	// Halves is twice the points.
	Halves, Discs, Quotient int
}

// Round is one round's pairing and results.
type Round struct {
	Number int
	// Started is in seconds since 1970.
	Started int64
	// Boards are numbered from 1, in this order.
	Boards []Board
	Byes   []int
}

// Board is one game of a round.
type Board struct {
	// Black and White are IDs of entrants.
	Black, White int
	Result       Result
	// ProposedBy is set while the Result is only that player's word, and counts for nothing.
	ProposedBy int
	// Recorded is set if [FetchGames] has the game's moves.
	Recorded bool
	// Token watches the game, until it has a result.
	Token string
}

// Conclusion is how a game of an event ended. It is empty until then.
type Conclusion string

// The conclusions. In all but the first and the last, the winner has every disc.
const (
	PlayedOut   Conclusion = "played"
	LostOnTime  Conclusion = "time"
	Resigned    Conclusion = "resignation"
	NotPlayed   Conclusion = "absent"
	NeitherCame Conclusion = "neither"
)

// Result is a game's score, by the tournament count.
type Result struct {
	Conclusion   Conclusion
	Black, White int
}

// Recording is the moves of a finished game, after the start of its round.
type Recording struct {
	Board int
	Start Start
	Moves string
}

// TaskKind is what a piece of homework is.
type TaskKind string

// The kinds of homework.
const (
	LessonTask   TaskKind = "lesson"
	PuzzleTask   TaskKind = "puzzle"
	ExerciseTask TaskKind = "exercise"
)

// Task is one piece of homework.
type Task struct {
	// ID counts from 1, and is never used again in the class.
	ID   int
	Kind TaskKind
	// Reference is the lesson's name, the puzzle's number, or what follows "#exercise=" in a link.
	Reference string
	Title     string
}

// Mark is how far a pupil has come with a task. Of two marks, the higher stays.
type Mark int

// The marks.
const (
	NotTried Mark = iota
	Tried
	Solved
	SolvedAtOnce
)

// Work is one pupil's mark for one task.
type Work struct {
	Player, Task int
	Mark         Mark
}
