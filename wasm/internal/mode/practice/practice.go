// Package practice brings the player's own mistakes back as exercises, at growing intervals.
package practice

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// longestPractice bounds one sitting, and so its bookmark. The rest stay due.
const longestPractice = 100

const link = "practice=mistakes"

// Mode is the exercise on the board, and those that wait behind it.
type Mode struct {
	mode.Passive
	page     *mode.Page
	schedule schedule
	// wanted is set while the link waits for the mistakes to be read.
	wanted bool
	// left holds the mistakes that were due when the practice began, from the one on the
	// board onwards, and done counts those before it.
	left []exercise
	done int
	game engine.Game
	// graded is set after the first attempt, which alone decides when it comes back.
	graded, revealed bool
}

// New returns the mode with no exercise.
func New(page *mode.Page) *Mode { return &Mode{page: page, schedule: schedule{page: page}} }

func (m *Mode) Frame(f *mode.Frame) {
	if m.wanted {
		f.PendingLink = link
	}
	if p := m.page; f.Greeting && p.Keep.Want(p.Keep.Mistakes.Archive()) {
		if due, _ := m.schedule.due(); len(due) > 0 {
			f.Waiting = append(f.Waiting, ui.Tile{Icon: "exercise", Title: p.Count("waiting.mistakes", len(due)), Text: p.Text("waiting.practise"), Open: m.begin})
		}
	}
}

func (m *Mode) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.MistakeFound:
		m.schedule.note(&e)
	case ui.Navigated:
		m.wanted = false
	case *mode.MyGames:
		_, agenda := m.schedule.due()
		m.page.OfferPractice(e, "practice", "exercise", agenda, m.begin)
	}
	m.wanted = m.wanted && !m.page.MovedOn(event)
	m.beginIfRead()
}

func (m *Mode) beginIfRead() {
	store := m.page.Keep
	if m.wanted && store.Started() && (store.Want(store.Mistakes.Archive()) || store.Trouble() == keep.Unreachable) {
		m.wanted = false
		m.begin()
	}
}

func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	if name != "practice" {
		return false
	}
	if name+"="+value != link {
		m.page.Send(mode.MyGamesWanted{})
		m.page.SayUnreadable("#" + ui.Join("=", name, value))
		return true
	}
	m.page.Dismiss()
	m.wanted = !m.resume(at)
	m.beginIfRead()
	return true
}

func (m *Mode) begin() {
	mistakes, _ := m.schedule.due()
	if len(mistakes) == 0 {
		m.page.Send(mode.MyGamesWanted{})
		m.page.Say(m.page.Text("practice.none"))
		return
	}
	m.page.Show(mode.Study, m)
	m.show(0, mistakes[:min(len(mistakes), longestPractice)])
}

func (m *Mode) show(done int, left []exercise) {
	p := m.page
	if len(left) == 0 {
		p.Close(m)
		p.Say(p.Text("practice.done"))
		return
	}
	m.left, m.done, m.game, m.graded, m.revealed = left, done, left[0].start(), false, false
	p.Restart()
	p.Do(ui.Focus{ID: "board"}, ui.ShowBoard{})
}

func (m *Mode) tried() string { return m.game.State().Size().Square(m.game.State().Last()) }

func (m *Mode) found() bool {
	return m.game.Len() > 0 && strings.Contains(m.left[0].Sound, m.tried())
}

func (m *Mode) try(c engine.Cell) {
	m.game, _ = m.game.Play(c)
	m.grade(m.found())
}

func (m *Mode) reveal() {
	m.grade(false)
	best, _, _ := strings.Cut(m.left[0].Sound, " ")
	m.game, _ = m.game.Prefix(0).PlayTranscript(best)
	m.revealed = true
}

func (m *Mode) grade(right bool) {
	if !m.graded {
		m.graded = true
		m.schedule.grade(m.left[0], right)
	}
}

func (m *Mode) sentences() []string {
	p, played := m.page, m.left[0].Played
	switch {
	case m.game.Len() == 0:
		return []string{p.Text("practice.task", played)}
	case !m.found():
		return []string{p.Text("practice.missed", m.tried())}
	}
	sentences := []string{p.Text(ui.Either(m.revealed, "practice.answer", "practice.found"), m.tried())}
	if reason := m.left[0].Reason; p.Has(reason) {
		sentences = append(sentences, p.Text("practice.reason", played, p.Text(reason, strings.Split(m.left[0].Blanks, "|")...)))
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
		if played, err := s.Board.Position.Size().ParseSquare(m.left[0].Played); err == nil {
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
