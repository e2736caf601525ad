package keep

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// Subject is what a [Fact] tells.
type Subject int

// The subjects. Their numbers are stored.
const (
	// Title is the name of a study or a file.
	Title Subject = iota
	BlackName
	WhiteName
	EventName
	Date
	// Result is Black's discs, a hyphen and White's.
	Result
	Subjects
)

// Fact is a text that the player has written, and the [Store.NextOrder] of that edit. The zero
// Fact was never written.
type Fact struct {
	Text  string
	Order int
}

// Facts are what the player has written about a study, or about a file or a game of the library.
type Facts [Subjects]Fact

// Merge keeps the later edit of each fact, so two tabs can edit different ones.
func (f Facts) Merge(other Facts) Facts {
	for subject, fact := range other {
		if own := f[subject]; fact.Order > own.Order || fact.Order == own.Order && fact.Text > own.Text {
			f[subject] = fact
		}
	}
	return f
}

func (f Facts) archived() bool { return true }

// fields has a line for each fact, and a first one so that it is never empty.
func (f Facts) fields() fields {
	all := fields("").withFlag("facts", true)
	for subject, fact := range f {
		if fact != (Fact{}) {
			all += lineSeparator + fields("").withNumber("subject", subject+1).with("text", fact.Text).withNumber(orderField, fact.Order)
		}
	}
	return all
}

func decodeFacts(all fields) (f Facts) {
	for _, line := range strings.Split(string(all), lineSeparator) {
		if subject := fields(line).number("subject"); subject > 0 && subject <= len(f) {
			f[subject-1] = Fact{ui.Shorten(fields(line).text("text"), longestName), fields(line).number(orderField)}
		}
	}
	return f
}
