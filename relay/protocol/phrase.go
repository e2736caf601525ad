package protocol

// A phrase is passed on and never stored, so it reaches only an opponent who is connected.
const (
	// Say sends a Phrase, on a seat's connection. It has no ID.
	Say Verb = "say"
	// Said tells both players the Phrase, and By whom.
	Said Verb = "said"
	// Unsaid refuses a Say: [UnknownPhrase], [NoOpponent], [NotSeated] or [TooFast].
	Unsaid Verb = "unsaid"
)

// UnknownPhrase refuses any that is not among the [Phrases].
const UnknownPhrase Refusal = "unknown-phrase"

// Phrase names one of the set phrases, which each page words in its own language.
// A reader skips one that it does not know.
type Phrase string

// Phrases are all that a player can say.
var Phrases = [...]Phrase{"hello", "good-luck", "nice-move", "oops", "well-played", "thanks", "goodbye"}
