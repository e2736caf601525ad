package keep

import "reversi/wasm/internal/ui"

// Lesson is a lesson that was finished, under its name.
type Lesson struct {
	// At is when it was last finished.
	At ui.Duration
}

// Merge keeps the later time.
func (l Lesson) Merge(other Lesson) Lesson { return Lesson{max(l.At, other.At)} }

func (l Lesson) fields() fields { return fields("").withNumber("at", int(l.At/ui.Millisecond)) }

func decodeLesson(f fields) Lesson { return Lesson{timeIn(f)} }

// Puzzle is a puzzle that was tried, under its number.
type Puzzle struct {
	// Solved is set if the first try won.
	Solved bool
}

// Merge keeps a puzzle solved if either copy has solved it.
func (p Puzzle) Merge(other Puzzle) Puzzle { return Puzzle{p.Solved || other.Solved} }

func (p Puzzle) fields() fields {
	return fields("").with("first", ui.Either(p.Solved, "solved", "failed"))
}

func decodePuzzle(f fields) Puzzle { return Puzzle{f.text("first") == "solved"} }

// Homework is the work done on a set of puzzles, under their numbers.
type Homework struct {
	// Results has a digit for each puzzle tried so far: 1 if it was solved at the first try, or else 0.
	Results string
}

// Merge keeps the better result of each puzzle.
func (h Homework) Merge(other Homework) Homework {
	best := make([]byte, max(len(h.Results), len(other.Results)))
	copy(best, h.Results)
	for i := range len(other.Results) {
		best[i] = max(best[i], other.Results[i])
	}
	return Homework{string(best)}
}

func (h Homework) fields() fields { return fields("").with("results", h.Results) }

func decodeHomework(f fields) Homework { return Homework{f.text("results")} }

// Level is how far the player has risen in something.
type Level struct{ Points int }

// The ids of the levels that choose puzzles, and endings to count.
const (
	PuzzleLevel   = "puzzles"
	CountingLevel = "counting"
)

// Merge keeps the higher level.
func (l Level) Merge(other Level) Level { return Level{max(l.Points, other.Points)} }

func (l Level) fields() fields { return fields("").withNumber("points", l.Points) }

func decodeLevel(f fields) Level { return Level{f.number("points")} }

// Mistake is a move of the player's own to play again, under its position.
type Mistake struct {
	// Played is its square, and Sound those of the moves that put it right, between spaces.
	Played, Sound string
	// Reason is the key of the sentence that says what was wrong, if there is one. Blanks
	// fill it, between bars.
	Reason, Blanks string
	Schedule
}

// Merge keeps the copy that was practised more, or else the one that was known better.
func (m Mistake) Merge(other Mistake) Mistake { return later(m, other, m.rank(), other.rank()) }

func (m Mistake) archived() bool { return true }

func (m Mistake) fields() fields {
	return m.addTo(fields("").with("played", m.Played).with("sound", m.Sound).with("reason", m.Reason).with("blanks", m.Blanks))
}

func decodeMistake(f fields) Mistake {
	return Mistake{Played: f.text("played"), Sound: f.text("sound"), Reason: f.text("reason"), Blanks: f.text("blanks"), Schedule: decodeSchedule(f)}
}

// LatestMistakes returns the positions of the mistakes, the last made or practised first.
func (s *Store) LatestMistakes() []string {
	return highestFirst(s.Mistakes.IDs(), func(position string) int { return s.Mistakes.kind.byID[position].value.number("at") })
}
