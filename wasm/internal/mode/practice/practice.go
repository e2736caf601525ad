// Package practice brings the player's own mistakes back as exercises, at growing intervals.
package practice

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// intervals are the days until a mistake comes back, by how many times running it
// has been put right. One that is missed again starts over.
var intervals = [...]int{1, 3, 7, 21, 60, 180}

// maxMistakes bounds what is read at each start. The one longest untouched makes way.
const maxMistakes = 300

const link = "practice=mistakes"

// Mode is the exercise on the board, and those that wait behind it.
type Mode struct {
	mode.Passive
	page *mode.Page
	// left holds the mistakes that were due when the practice began, from the one on the
	// board onwards, and done counts those before it.
	left []keep.Fields
	done int
	// resumed is set if they came in a bookmark, so that the memory may lack them.
	resumed bool
	fields  keep.Fields
	game    engine.Game
	// graded is set after the first attempt, which alone decides when it comes back.
	graded, revealed bool
}

// New returns the mode with no exercise.
func New(page *mode.Page) *Mode { return &Mode{page: page} }

func (m *Mode) Frame(*mode.Frame) {}

func (m *Mode) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.MistakeFound:
		m.note(&e)
	case *mode.MyGames:
		e.Practice = m.offer()
	}
}

func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	if name+"="+value != link {
		return false
	}
	if !m.resume(at) {
		m.begin()
	}
	return true
}

func (m *Mode) note(e *mode.MistakeFound) {
	memory, size, verdict := m.page.Memory, e.Before.Size(), e.Verdict
	key := mode.MistakePrefix + e.Before.String()
	if memory.Get(key) != "" {
		return // every review of a game finds its mistakes again
	}
	var sound []engine.Cell
	for _, value := range verdict.Values {
		if value.Sound {
			sound = append(sound, value.Move)
		}
	}
	fields := keep.Fields("").With("start", e.Before.String()).With("played", size.Square(e.Played)).With("sound", board.Squares(size, sound, " "))
	if len(verdict.Reasons) > 0 {
		fields = fields.With("reason", verdict.Reasons[0].Key).With("blanks", ui.Join("|", verdict.Reasons[0].Blanks...))
	}
	memory.Put(key, fields)
	if keys := memory.Keys(mode.MistakePrefix); len(keys) > maxMistakes {
		memory.Put(keys[len(keys)-1], "")
	}
}

// due returns the mistakes to practise now, the latest first, and in how
// many days the next of the others comes back.
func (m *Mode) due() (mistakes []keep.Fields, nextIn int) {
	for _, key := range m.page.Memory.Keys(mode.MistakePrefix) {
		fields := m.page.Memory.Get(key)
		wait := fields.Changed() + ui.Duration(fields.Number("days"))*ui.Day - m.page.Now
		if days := int((wait + ui.Day - 1) / ui.Day); fields.Number("days") > 0 && wait > 0 {
			if nextIn == 0 || days < nextIn {
				nextIn = days
			}
		} else if playable(fields) {
			mistakes = append(mistakes, fields)
		}
	}
	return mistakes, nextIn
}

func playable(mistake keep.Fields) bool {
	_, ok := mode.GameOf(mistake)
	return ok && mistake.Get("sound") != ""
}

func keyOf(mistake keep.Fields) string { return mode.MistakePrefix + mistake.Get("start") }

func (m *Mode) offer() []*ui.Node {
	p := m.page
	switch mistakes, nextIn := m.due(); {
	case len(mistakes) > 0:
		return []*ui.Node{ui.Line("p", "hint", p.Count("practice.due", len(mistakes))), p.Button("practice.start", ui.When(p.Allows(mode.Study), m.begin)).Lead(true)}
	case nextIn > 0:
		return []*ui.Node{ui.Line("p", "hint", p.Count("practice.next-in", nextIn))}
	default:
		return nil
	}
}

func (m *Mode) begin() {
	mistakes, _ := m.due()
	if len(mistakes) == 0 {
		m.page.Say(m.page.Text("practice.none"))
		return
	}
	m.page.Show(mode.Study, m)
	m.resumed = false
	m.show(0, mistakes)
}

func (m *Mode) show(done int, left []keep.Fields) {
	p := m.page
	if len(left) == 0 {
		p.Close(m)
		p.Say(p.Text("practice.done"))
		return
	}
	fields := p.Memory.Get(keyOf(left[0]))
	if m.resumed {
		fields = left[0]
	}
	exercise, ok := mode.GameOf(fields)
	if !ok || fields == "" { // another tab has erased it
		m.show(done+1, left[1:])
		return
	}
	*m = Mode{page: p, left: left, done: done, resumed: m.resumed, fields: fields, game: exercise.Game}
	p.Restart()
	p.Do(ui.Focus{ID: "board"}, ui.ShowBoard{})
}

func (m *Mode) tried() string { return m.game.State().Size().Square(m.game.State().Last()) }

func (m *Mode) found() bool {
	return m.game.Len() > 0 && strings.Contains(m.fields.Get("sound"), m.tried())
}

func (m *Mode) try(c engine.Cell) {
	m.game, _ = m.game.Play(c)
	m.grade(m.found())
}

func (m *Mode) reveal() {
	m.grade(false)
	best, _, _ := strings.Cut(m.fields.Get("sound"), " ")
	m.game, _ = m.game.Prefix(0).PlayTranscript(best)
	m.revealed = true
}

func (m *Mode) grade(right bool) {
	if m.graded {
		return
	}
	streak := 0
	if m.graded = true; right {
		streak = m.fields.Number("streak") + 1
	}
	// Counting the attempts makes a second miss a change too, which dates it anew.
	m.page.Memory.Put(keyOf(m.fields), m.fields.WithNumber("streak", streak).WithNumber("attempts", m.fields.Number("attempts")+1).
		WithNumber("days", intervals[min(streak, len(intervals)-1)]))
}

func (m *Mode) sentences() []string {
	p, played := m.page, m.fields.Get("played")
	switch {
	case m.game.Len() == 0:
		return []string{p.Text("practice.task", played)}
	case !m.found():
		return []string{p.Text("practice.missed", m.tried())}
	}
	sentences := []string{p.Text(ui.Either(m.revealed, "practice.answer", "practice.found"), m.tried())}
	if reason := m.fields.Get("reason"); p.Has(reason) {
		sentences = append(sentences, p.Text("practice.reason", played, p.Text(reason, strings.Split(m.fields.Get("blanks"), "|")...)))
	}
	return sentences
}

func (m *Mode) Screen() *mode.Screen {
	p, found, sentences := m.page, m.found(), m.sentences()
	s := p.NewScreen(m.game, news.Against(news.Opponent, m.game.Prefix(0).State().Player()))
	s.Link, s.Moves, s.Words = link, &mode.MoveList{}, news.Words{Commentary: ui.Join(" ", sentences...), Quiet: true}
	s.Bookmark = m.bookmark()
	title := ui.Line("h2", "", p.Text("practice.title", strconv.Itoa(m.done+1), strconv.Itoa(m.done+len(m.left))))
	s.Panel = []*ui.Node{ui.Box("div", "card task", title, ui.Paragraphs("", sentences)).Flag("data-done", found)}
	if s.Halted, s.Board.Locked = m.game.Len() > 0, p.Text("practice.locked"); !s.Halted {
		s.Board.Play = m.try
		if played, err := s.Board.Position.Size().ParseSquare(m.fields.Get("played")); err == nil {
			s.Board.Mark(played).Pointer = "slip"
		}
	}
	s.Bar = []*ui.Node{
		p.Button("practice.stop", func() { p.Close(m) }).Icon("close"),
		p.Button("retry", ui.When(s.Halted && !found, func() { m.game = m.game.Prefix(0) })).Icon("undo").Lead(s.Halted && !found),
		p.Button("practice.reveal", ui.When(!found, m.reveal)).Icon("eye"),
		p.Button(ui.Either(found, "practice.next", "practice.skip"), func() { m.show(m.done+1, m.left[1:]) }).Icon("next").Lead(found),
	}
	return s
}
