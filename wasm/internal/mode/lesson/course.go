package lesson

import (
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/ui"
)

// entry is a line of the file that static/src/course compiles, whose doc gives the fields.
type entry struct{ kind, first, second, english, french string }

type lesson struct {
	name, theme string
	// mistakes are the kinds of mistake that it mends, between spaces.
	mistakes       string
	title, summary entry
	steps          []step
	// picture is its first position, once the path has shown it.
	picture *ui.Node
}

func (l *lesson) teaches(topic string) bool {
	return strings.Contains(" "+l.name+" "+l.theme+l.mistakes, " "+topic+" ")
}

type step struct {
	entry
	answers []entry
}

func (s *step) position() engine.State {
	game, _ := engine.Replay(engine.Size8, s.first) // the bundler has replayed them all
	return game.State()
}

// course returns the lessons, or none before their file has come.
func (m *Mode) course() []*lesson {
	if m.lessons != nil {
		return m.lessons
	}
	var l *lesson
	for _, line := range m.file.Lines {
		f := strings.Split(line, "\t")
		switch e := (entry{f[0], f[1], f[2], f[3], f[4]}); e.kind {
		case "lesson":
			l = &lesson{name: e.first, theme: e.second, title: e}
			m.lessons = append(m.lessons, l)
		case "about":
			l.mistakes, l.summary = " "+e.first+" ", e
		case "step":
			l.steps = append(l.steps, step{entry: e})
		default:
			last := &l.steps[len(l.steps)-1]
			last.answers = append(last.answers, e)
		}
	}
	return m.lessons
}

// find returns the first lesson that fits, or nil.
func (m *Mode) find(fits func(*lesson) bool) *lesson {
	for _, l := range m.course() {
		if fits(l) {
			return l
		}
	}
	return nil
}

func (m *Mode) done(l *lesson) bool { return m.page.Keep.Lessons.Has(l.name) }

// following returns the first lesson left to do after one, or else from the start, or nil.
func (m *Mode) following(after *lesson) *lesson {
	past := false
	next := m.find(func(l *lesson) bool {
		fits := past && !m.done(l)
		past = past || l == after
		return fits
	})
	if next == nil {
		next = m.find(func(l *lesson) bool { return !m.done(l) })
	}
	return next
}

func (m *Mode) text(e *entry) string {
	if m.page.Language() == locale.French {
		return e.french
	}
	return e.english
}

// cellAt reads a square, among squares that are run together.
func cellAt(squares string, at int) engine.Cell {
	c, _ := engine.Size8.ParseSquare(squares[at:][:len("a1")])
	return c
}
