package lesson

import (
	"strings"

	"reversi/wasm/internal/mode"
)

const (
	// recentMistakes is how many of the latest are weighed.
	recentMistakes = 30
	// habit is how many of one kind make a habit.
	habit = 2
)

// suggest offers a lesson or puzzles as the next step after a game.
func (m *Mode) suggest(s *mode.Screen) {
	if !s.TakesNextStep() {
		return
	}
	if m.file.Prefetch(); !m.page.Keep.Want(m.page.Keep.Mistakes.Archive()) || m.course() == nil {
		return
	}
	p := m.page
	l, times := m.commonestMistake()
	motive, why := mode.Habit, p.Count("next.habit", times)
	if times < habit {
		l, motive, why = m.following(nil), mode.GoingOn, ""
		// Whoever has finished a game knows the rules.
		if l == m.lessons[0] {
			l = m.following(l)
		}
		if l == m.lessons[0] || s.Ended().Winner == s.Players.Own() {
			l = nil
		}
	}
	next := m.puzzlesButton("next.puzzles").Icon("puzzle")
	switch {
	case l == nil:
	case m.done(l) && l.theme != "":
		theme, _, _ := strings.Cut(l.theme, " ")
		next = p.Button("next.theme", func() { p.Send(mode.PuzzlesWanted{Theme: theme}) }, p.Text("puzzle.theme."+theme)).Icon("puzzle")
	default:
		next = p.Button("next.lesson", func() { m.begin(l) }, m.text(&l.title)).Icon("lesson")
	}
	s.Suggest(motive, next, why)
}

// commonestMistake returns the lesson that mends the most recent mistakes, and how many.
func (m *Mode) commonestMistake() (commonest *lesson, most int) {
	store := m.page.Keep
	if m.recentVersion != store.Mistakes.Version() {
		positions := store.LatestMistakes()
		m.recent, m.recentVersion = positions[:min(len(positions), recentMistakes)], store.Mistakes.Version()
	}
	for _, l := range m.lessons {
		times := 0
		done, _ := store.Lessons.Get(l.name)
		for _, position := range m.recent {
			mistake, _ := store.Mistakes.Get(position)
			kind, _, _ := strings.Cut(strings.TrimPrefix(mistake.Reason, "reason."), ".")
			// What the lesson or the practice has answered since is no habit any more.
			if kind != "" && strings.Contains(l.mistakes, " "+kind+" ") && mistake.Streak == 0 && mistake.At > done.At {
				times++
			}
		}
		if times > most {
			commonest, most = l, times
		}
	}
	return commonest, most
}
