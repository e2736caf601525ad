package practice

import (
	"slices"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// exercise is a mistake with its position.
type exercise struct {
	position string
	keep.Mistake
}

func (e *exercise) playable() bool {
	_, err := tree.Parse(e.position)
	return err == nil && e.Sound != ""
}

func (e *exercise) start() engine.Game {
	parsed, _ := tree.Parse(e.position) // it is playable
	return parsed.Game()
}

// schedule decides when each mistake is due.
type schedule struct {
	page *mode.Page
	// all are the mistakes, the latest first, as of a version of the store.
	all     []exercise
	version int
}

// note merges as the less practised copy, since every review of a game finds its mistakes again.
func (s *schedule) note(found *mode.MistakeFound) {
	mistakes, size, verdict := s.page.Keep.Mistakes, found.Before.Size(), found.Verdict
	if mistakes.Has(found.Before.String()) {
		return
	}
	var sound []engine.Cell
	for _, value := range verdict.Values {
		if value.Sound {
			sound = append(sound, value.Move)
		}
	}
	mistake := keep.Mistake{Played: size.Square(found.Played), Sound: board.Squares(size, sound, " "), Schedule: keep.Schedule{At: s.page.Now}}
	if len(verdict.Reasons) > 0 {
		mistake.Reason, mistake.Blanks = verdict.Reasons[0].Key, ui.Join("|", verdict.Reasons[0].Blanks...)
	}
	mistakes.Add(found.Before.String(), mistake)
}

func (s *schedule) grade(e exercise, right bool) {
	e.Schedule = e.Graded(right, s.page.Now)
	s.page.Keep.Mistakes.Add(e.position, e.Mistake)
}

// due returns the mistakes to practise now, the latest first, and how they all stand.
func (s *schedule) due() (due []exercise, agenda keep.Agenda) {
	if store := s.page.Keep; s.version != store.Mistakes.Version() {
		s.all, s.version = nil, store.Mistakes.Version()
		for _, position := range store.LatestMistakes() {
			mistake, _ := store.Mistakes.Get(position)
			s.all = append(s.all, exercise{position, mistake})
		}
		s.all = slices.DeleteFunc(s.all, func(e exercise) bool { return !e.playable() })
	}
	for _, e := range s.all {
		if agenda.Add(e.Schedule, s.page.Now) {
			due = append(due, e)
		}
	}
	return due, agenda
}
