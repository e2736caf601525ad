package draft

// Cause says why a record is refused. Package record makes the values public.
type Cause string

// The causes. After each, what a sentence about it needs.
const (
	NoGame  Cause = "no-game"  // nothing
	NotText Cause = "not-text" // nothing

	Occupied  Cause = "occupied"   // game, move, square
	NoFlip    Cause = "no-flip"    // game, move, square
	OffBoard  Cause = "off-board"  // game, move, square
	AfterEnd  Cause = "after-end"  // game, move, square
	OutOfTurn Cause = "wrong-turn" // game, move, square
	BadPass   Cause = "bad-pass"   // game, move, the pass as written
	Notation  Cause = "notation"   // game, move, the text that is no square
	Ambiguous Cause = "ambiguous"  // game, move, the square that may be only a remark's

	OtherSize Cause = "size"       // game, the size as "10 × 10"
	OtherGame Cause = "other-game" // game, the other game's name

	UnknownJSON Cause = "json" // game, the first keys of the object

	BadPosition   Cause = "position"       // game, line
	BadGrid       Cause = "grid"           // game, line
	SkippedNumber Cause = "skipped-number" // game, line
	BadTag        Cause = "tag"            // game, line
	TooLong       Cause = "too-long"       // game, line
	TooDeep       Cause = "too-deep"       // game, line
	Truncated     Cause = "truncated"      // game
)

// AllCauses lists them.
func AllCauses() []Cause {
	return []Cause{
		NoGame, NotText, Occupied, NoFlip, OffBoard, AfterEnd, OutOfTurn, BadPass, Notation,
		OtherSize, OtherGame, BadPosition, BadTag, TooLong, TooDeep, Truncated, Ambiguous, BadGrid, SkippedNumber, UnknownJSON,
	}
}

// Fault is the first thing that is wrong with a record. A number that does not apply is 0.
type Fault struct {
	Cause      Cause
	Line, Move int
	// Text is the piece of the input that is at fault.
	Text string
}

// longestQuote is how many characters of the input a fault repeats.
const longestQuote = 24
