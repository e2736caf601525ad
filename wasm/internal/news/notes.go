package news

import (
	"slices"

	"reversi/wasm/internal/ui"
)

const (
	// readingTime is how long a note is safe from what happens next.
	readingTime = 5 * ui.Second
	// passingTime is how long a note lasts that says nothing of the board.
	passingTime = 10 * ui.Second
	// mostNotes is how many older ones a small screen has room for.
	mostNotes = 2
)

// Note is a note that the status holds.
type Note struct {
	ui.Note
	// number differs for each, so that the same words for a new event are spoken again.
	number int
	// answer is set if it only replies to a press or a key, and so is untrue of another board.
	answer bool
	// life is how long it stays in view, or zero for as long as nothing happens.
	life ui.Duration
	// since is when it came into view, unless it has yet to.
	since  ui.Duration
	inView bool
}

// Change is what an event did.
type Change struct {
	// ByPlayer is set if the event was a press, a key or a new address.
	ByPlayer bool
	// Unrelated is set if the game has nothing to do with the last, and so is not told as moves or as an undo.
	Unrelated bool
}

// followNotes takes in an event's notes, and lets go of those that are stale.
func (s *Status) followNotes(page *ui.Context, change Change, moved bool) {
	superseded := moved || slices.ContainsFunc(page.Notes, func(n ui.Note) bool { return !n.Unseen })
	var kept []Note
	for _, n := range s.Notes {
		switch {
		case n.isReplacedBy(page.Notes), superseded && !n.outlasts(change):
			continue
		case superseded:
			n.life = readingTime
		}
		if !n.inView || n.life == 0 || page.Now < n.since+n.life {
			kept = append(kept, n)
		}
	}
	if superseded {
		kept = kept[max(0, len(kept)-mostNotes):]
	}
	for _, told := range page.Notes {
		s.noteSeq++
		n := Note{Note: told, number: s.noteSeq, answer: change.ByPlayer && !moved}
		if n.Unseen || n.Topic != "" {
			n.life = passingTime
		}
		kept = append(kept, n)
	}
	for i := range kept {
		kept[i].age(page)
	}
	s.Notes = kept
}

func (n *Note) isReplacedBy(newer []ui.Note) bool {
	return slices.ContainsFunc(newer, func(other ui.Note) bool {
		return n.Unseen || other.Text == n.Text || n.Topic != "" && other.Topic == n.Topic
	})
}

// outlasts reports whether a note gets its reading time although the board has changed or more
// has been said. A player who acts has read what was about the board, but may have missed other news.
func (n *Note) outlasts(change Change) bool {
	switch {
	case n.Unseen, change.ByPlayer && change.Unrelated:
		return false
	case n.Topic != "":
		return true
	default:
		return !n.answer && !change.ByPlayer
	}
}

// age counts only the time during which the page is in front.
func (n *Note) age(page *ui.Context) {
	if !n.inView {
		n.since = page.Now
	}
	if n.inView = !page.Hidden; n.inView && n.life > 0 {
		page.WakeAt(n.since + n.life)
	}
}
