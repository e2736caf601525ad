package puzzle

import (
	"strings"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// longestSet is the most puzzles in one link.
const longestSet = 100

// homework is a set of puzzles that came in a link.
type homework struct {
	link    string
	numbers []int
	// at is the index of the puzzle on the board, or their number once the score shows.
	at int
	// results are those that came in a bookmark, which the memory may lack.
	results string
}

// readSet reads numbers and ranges such as "3,8-10". A refusal is the key of its text.
func (m *Mode) readSet(text string) (numbers []int, refusal string) {
	for part := range strings.SplitSeq(text, ",") {
		if part = strings.Trim(part, " "); part == "" && numbers != nil {
			continue
		}
		from, to, isRange := strings.Cut(part, "-")
		first, last := ui.Number(from), ui.Number(ui.Either(isRange, to, from))
		switch {
		case first < 1 || last < first || last > m.count():
			return nil, "puzzle.unknown"
		case len(numbers)+last-first >= longestSet:
			return nil, "homework.too-long"
		}
		for ; first <= last; first++ {
			numbers = append(numbers, first)
		}
	}
	return numbers, ""
}

func (m *Mode) refusalText(key, text string) string {
	const longestQuote = 40
	return m.page.Text(key, ui.Shorten(text, longestQuote), itoa(m.count()), itoa(longestSet))
}

// drawSet returns puzzles of a theme from a place in the collection on, as near to a band as it has them.
func (m *Mode) drawSet(from int, theme string, band, length int) (numbers []int) {
	for distance := range bands {
		for i := range m.count() {
			number := (from+i)%m.count() + 1
			if gap := m.bandOf(number) - band; len(numbers) < length && max(gap, -gap) == distance && (theme == anyTheme || theme == m.themeOf(number)) {
				numbers = append(numbers, number)
			}
		}
	}
	return numbers
}

func linkOf(numbers []int) (link string) {
	for _, number := range numbers {
		link = ui.Join(",", link, itoa(number))
	}
	return "puzzles=" + link
}

func (h *homework) key() string { return strings.TrimPrefix(h.link, "puzzles=") }

// results holds a digit for each puzzle tried so far: 1 if it was solved at the first try.
func (m *Mode) results() string {
	kept, _ := m.page.Keep.Homework.Get(m.homework.key())
	results := kept.Results
	if len(results) < len(m.homework.results) {
		return m.homework.results
	}
	return results[:min(len(results), len(m.homework.numbers))]
}

func (m *Mode) noteResult(won bool) {
	// Another tab may be further on.
	if results := m.results(); len(results) == m.homework.at {
		m.page.Keep.Homework.Add(m.homework.key(), keep.Homework{Results: results + ui.Either(won, "1", "0")})
	}
}

// openHomework goes on from the first puzzle not yet tried.
func (m *Mode) openHomework(numbers []int) {
	m.homework = &homework{link: linkOf(numbers), numbers: numbers}
	m.resumeHomework()
}

func (m *Mode) resumeHomework() {
	h := m.homework
	h.at = len(m.results())
	m.begin(h.numbers[min(h.at, len(h.numbers)-1)], false)
}

// nextOfHomework counts a puzzle that is skipped as missed.
func (m *Mode) nextOfHomework() {
	m.noteResult(false)
	m.resumeHomework()
}

func (m *Mode) drawScore(s *mode.Screen) *mode.Screen {
	p, h, results := m.page, m.homework, m.results()
	score := p.Text("homework.score", itoa(strings.Count(results, "1")), itoa(len(h.numbers)))
	list := ui.Box("div", "marks")
	for i, result := range []byte(results) {
		number := h.numbers[i]
		list.Add(p.Button(ui.Either(result == '1', "homework.solved", "homework.missed"), func() { m.open(number, anyTheme) }, itoa(number)).Flag("data-done", result == '1'))
	}
	s.Board.Play, s.Board.Puzzle, s.Board.ShowLegal, s.Board.Locked, s.Halted = nil, "", false, score, true
	s.Words.Commentary = score
	s.Panel = []*ui.Node{mode.TaskCard(p.Text("homework.done"), score, "done").Flag("data-homework", true)}
	s.Details = []*ui.Node{list}
	s.Bar = append(m.exits(), p.Button("homework.more", func() { m.openNext(anyTheme) }).Icon("next").Lead(true))
	return s
}

// openMaker gives a teacher the link of a set, from a random place in the collection.
func (m *Mode) openMaker(theme string) {
	p, band, length := m.page, m.band(), "10"
	from := p.RandomInt() % m.count()
	p.Open(&mode.Dialog{Title: "homework.make", Body: func() []*ui.Node {
		numbers := m.drawSet(from, theme, band, ui.Number(length))
		return []*ui.Node{
			p.ChoiceOf("homework.theme", p.Options("puzzle.theme", themes), theme, func(value string) { theme = value }),
			p.ChoiceOf("homework.band", p.Options("puzzle.band", bandValues), itoa(band), func(value string) { band = ui.Number(value) }),
			p.Choice("homework.length", []string{"5", "10", "20"}, length, func(value string) { length = value }),
			p.Labelled("homework.link", ui.Input(p.Site.Link(linkOf(numbers)), nil), p.CopyButton("invitation.copy", "homework.link").Lead(true)),
			ui.Buttons(p.Button("close", p.Dismiss), p.Button("homework.start", ui.When(len(numbers) > 1, func() { m.openHomework(numbers) }))),
		}
	}})
}
