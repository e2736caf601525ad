package app

import (
	"strings"

	"reversi/engine"
)

// Story is what the status line tells: how the board came to be as it is, and
// what else has happened since.
type Story struct {
	// Fresh is how many of the last moves came with the latest change of board.
	Fresh int
	// Undone is set when that change took moves back.
	Undone bool
	Notes  []Note
	// Chapter rises with each change of board and Edition with each set of
	// notes, so that the same words for a new event are spoken again.
	Chapter, Edition int

	// restarted keeps another game from being told as an undo of the last.
	restarted bool
}

// Note is a sentence of the status line: the key of its text, and what fills it.
type Note struct {
	Key   string
	Value string
	// Unseen marks a note that is only spoken, because the page shows the same
	// thing elsewhere.
	Unseen bool
}

func (s *step) say(key, value string) { s.notes = append(s.notes, Note{Key: key, Value: value}) }

func (s *step) whisper(key, value string) {
	s.notes = append(s.notes, Note{Key: key, Value: value, Unseen: true})
}

// narrate brings the story up to date once an event has had its effect.
func (s *step) narrate(before *State) {
	story := &s.Story
	if was, is := before.Game(), s.Game(); story.restarted || was.State() != is.State() {
		*story = Story{Chapter: story.Chapter + 1, Edition: story.Edition}.after(was, is, story.restarted)
		if story.Fresh > 0 && is.State().Over() {
			s.ring(EndSound)
		} else if story.Fresh > 0 {
			s.ring(DiscSound)
		}
	}
	if len(s.notes) > 0 {
		story.Notes = s.notes
		story.Edition++
	}
}

func (t Story) after(was, is engine.Game, restarted bool) Story {
	switch {
	case restarted || was.State().Size() != is.State().Size():
	case strings.HasPrefix(is.Transcript(), was.Transcript()):
		t.Fresh = is.Len() - was.Len()
	case strings.HasPrefix(was.Transcript(), is.Transcript()):
		t.Undone = true
	}
	return t
}
