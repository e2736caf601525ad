package keep

import "reversi/wasm/internal/ui"

// intervals are the days until an exercise comes back, by how many times running it
// has been put right. One that is missed again starts over.
var intervals = [...]int{1, 3, 7, 21, 60, 180}

// Schedule tells when something that the player got wrong comes back. One that has never
// been practised is due at once.
type Schedule struct {
	// Attempts counts the times that it was practised, and Streak the latest that were right.
	Attempts, Streak int
	// It is due so many Days after At.
	Days int
	At   ui.Duration
}

// Graded returns the schedule after one more attempt.
func (s Schedule) Graded(right bool, now ui.Duration) Schedule {
	if s.Streak++; !right {
		s.Streak = 0
	}
	return Schedule{s.Attempts + 1, s.Streak, intervals[min(s.Streak, len(intervals)-1)], now}
}

// DaysLeft is rounded up, and is zero once the exercise is due.
func (s Schedule) DaysLeft(now ui.Duration) int {
	wait := s.At + ui.Duration(s.Days)*ui.Day - now
	if s.Days == 0 || wait <= 0 {
		return 0
	}
	return int((wait + ui.Day - 1) / ui.Day)
}

// rank puts the copy that was practised more first, or else the one that was known better.
func (s Schedule) rank() int { return s.Attempts<<20 + s.Streak }

func (s Schedule) addTo(f fields) fields {
	return f.withNumber("attempts", s.Attempts).withNumber("streak", s.Streak).withNumber("days", s.Days).withNumber("at", int(s.At/ui.Millisecond))
}

func decodeSchedule(f fields) Schedule {
	return Schedule{f.number("attempts"), f.number("streak"), f.number("days"), timeIn(f)}
}

// Agenda sums up schedules.
type Agenda struct {
	// Due counts those that are due, and NextIn the days until the next of the others.
	Due, NextIn int
}

// Add counts a schedule, and reports whether it is due.
func (a *Agenda) Add(s Schedule, now ui.Duration) (due bool) {
	days := s.DaysLeft(now)
	if days == 0 {
		a.Due++
	} else if a.NextIn == 0 || days < a.NextIn {
		a.NextIn = days
	}
	return days == 0
}

// Miss is a question of a drill that the player got wrong.
type Miss struct {
	Schedule
	// Seen is the position as it was last shown, for a question that comes back in another orientation.
	Seen string
}

// Merge keeps the copy that was practised more, or else the one that was known better.
func (m Miss) Merge(other Miss) Miss { return later(m, other, m.rank(), other.rank()) }

func (m Miss) archived() bool { return true }

func (m Miss) fields() fields { return m.addTo(fields("").with("seen", m.Seen)) }

func decodeMiss(f fields) Miss { return Miss{decodeSchedule(f), f.text("seen")} }

// Misses holds those of one drill.
type Misses struct{ Collection[Miss] }

// Note records the first answer to a question. A right one counts only if the question was due,
// so that drilling twice in a day does not put it off for longer.
func (c Misses) Note(id, seen string, right bool, now ui.Duration) {
	switch miss, known := c.Get(id); {
	case !known && !right:
		c.Add(id, Miss{Schedule{At: now}, seen})
	case known && (!right || miss.DaysLeft(now) == 0):
		c.Add(id, Miss{miss.Graded(right, now), seen})
	}
}
