package puzzle

import (
	"slices"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// offered is how many puzzles the overview shows to pick from.
const offered = 6

var bandValues = []string{"1", "2", "3", "4", "5"}

// overview is the place of the puzzles: the level, the puzzle of the day, those to come, and the record.
type overview struct {
	*Mode
	place mode.Place
	// chosen is the theme on offer, which the puzzles take over only once one is opened.
	chosen        string
	today, toCome ui.BoardList
	upcoming      []int
	upcomingAmong selection
	record        record
}

// selection is all that the choice of the puzzles to come depends on.
type selection struct {
	theme                string
	band, after, version int
}

func newOverview(m *Mode) *overview {
	o := &overview{Mode: m}
	o.place = mode.Place{Title: "puzzle.open", Link: "puzzles", Body: o.draw}
	return o
}

func (o *overview) visit(theme string) {
	o.file.Then(o.place.Link, func() {
		o.setTheme(ui.Either(slices.Contains(themes, theme), theme, anyTheme))
		o.page.Visit(&o.place)
	})
}

func (o *overview) setTheme(theme string) {
	o.chosen, o.place.Bookmark = theme, mode.Bookmark(ui.Either(theme == anyTheme, "", theme))
}

// refresh goes through the collection only when something has changed.
func (o *overview) refresh() {
	now := selection{o.chosen, o.band(), o.number, o.page.Keep.Puzzles.Version()}
	if now == o.upcomingAmong {
		return
	}
	o.upcomingAmong, o.upcoming, o.record = now, nil, o.readRecord()
	for number := o.number; len(o.upcoming) < offered; {
		if number = o.choose(number, now.theme, now.band); number == 0 || slices.Contains(o.upcoming, number) {
			break
		}
		o.upcoming = append(o.upcoming, number)
	}
}

func (o *overview) draw() []*ui.Node {
	p := o.page
	o.refresh()
	daily := o.today.Draw(p.Context, "daily", 1, func(int) *ui.Node { return o.card(&o.today, o.daily(), p.Text("puzzle.daily"), anyTheme) })
	toCome := o.toCome.Draw(p.Context, "to-come", len(o.upcoming), func(i int) *ui.Node {
		return o.card(&o.toCome, o.upcoming[i], p.Text("puzzle.number", itoa(o.upcoming[i])), o.chosen)
	})
	choices := ui.Box("div", "card puzzle-choices",
		p.Choice("puzzle.theme", themes, o.chosen, o.setTheme),
		p.Choice("puzzle.band", bandValues, itoa(o.band()), func(band string) { o.setPoints((ui.Number(band) - 1) * pointsPerBand) }))
	return []*ui.Node{
		ui.Box("div", "pair featured", o.drawLevel(), daily),
		p.Section("puzzle.choose", choices, toCome),
		p.Section("puzzle.results", o.record.draw(p)),
		p.Section("homework.heading", ui.Box("div", "card progress",
			p.Paragraph("hint", "homework.about"), p.Button("homework.make", func() { o.openMaker(o.chosen) }).Icon("lesson"))),
	}
}

func (o *overview) drawLevel() *ui.Node {
	p, band, earned := o.page, o.band(), o.points()%pointsPerBand
	next := p.Text("puzzle.top-band")
	if band < bands {
		next = p.Count("puzzle.to-rise", pointsPerBand-earned, p.Text("puzzle.band."+itoa(band+1)))
	}
	return ui.Box("div", "card progress",
		ui.Box("div", "standing-so-far",
			ui.Line("strong", "", p.Text("puzzle.level", p.Text("puzzle.band."+itoa(band)))), ui.Meter(o.points()+1, bands*pointsPerBand), ui.Line("p", "hint", next)),
		p.Button("puzzle.start", func() { o.openNext(o.chosen) }).Icon("play").Lead(true))
}

// card keeps the theme to itself, since that is the first hint.
func (o *overview) card(list *ui.BoardList, number int, title, theme string) *ui.Node {
	p, outcome := o.page, ""
	if past, tried := p.Keep.Puzzles.Get(itoa(number)); tried {
		outcome = ui.Either(past.Solved, "solved", "missed")
	}
	position := o.positionOf(number)
	scores := position.Scores()
	text := p.Count("puzzle.empty-cells", position.Size().Cells()-scores[0]-scores[1])
	if outcome != "" {
		text = p.Text("puzzle.past." + outcome)
	}
	return list.Card(ui.BoardCard{
		Key: itoa(number), Title: title, Text: p.Text("puzzle.band."+itoa(o.bandOf(number))) + " · " + text, Position: position,
		Open: func() { o.open(number, theme) }, Marks: []ui.Attr{{Name: "data-past", Value: outcome}},
	})
}
