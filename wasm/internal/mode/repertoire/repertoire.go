// Package repertoire drills a study for one colour, and tells where a game left the studies
// that the player drills.
package repertoire

import (
	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

const linkName = "repertoire"

// Mode is the drill, and the ways to it.
type Mode struct {
	mode.Passive
	page  *mode.Page
	books books
	drill *drill
	// wanted is the key of a book that opens once it is read, at the bookmark wantedAt.
	wanted   string
	wantedAt mode.Bookmark
}

// New returns the mode with no drill.
func New(page *mode.Page) *Mode {
	return &Mode{page: page, books: books{page.Keep, map[string]*book{}}}
}

func (m *Mode) Screen() *mode.Screen { return m.drill.screen() }

func (m *Mode) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.DrillWanted:
		m.page.Open(&mode.Dialog{Title: "repertoire.choose", Body: func() []*ui.Node { return m.colours(e.Study) }})
	case ui.Navigated:
		m.wanted = ""
	case *mode.MyGames:
		for _, b := range m.books.drilled() {
			m.page.OfferPractice(e, "repertoire", "branch", m.books.agenda(b, m.page.Now), m.opener(b), m.nameOf(b))
		}
	}
	if m.page.MovedOn(event) {
		m.wanted = ""
	}
	m.openIfRead()
	if m.page.OnScreen(m) {
		m.followStudy()
	}
}

// followStudy starts over if the study has been edited, and stops if it is gone or has left the repertoire.
func (m *Mode) followStudy() {
	switch b, read := m.books.get(m.drill.key); {
	case !read:
	case b != nil && !m.page.Keep.Choices.Has(choicePrefix+b.key):
		m.page.Close(m)
	case b == m.drill.book:
		m.drill.replyIfDue()
	default:
		m.open(b, "")
	}
}

func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	if name != linkName {
		return false
	}
	id, own := parseKey(value)
	var title, text string
	at = at.Read(&title, &text)
	// With remembering off, a reload has left the study nowhere but in the bookmark.
	if store := m.page.Keep; m.drill == nil && text != "" && !store.On() && !store.Studies.Has(id) {
		store.Studies.Add(id, keep.Study{Facts: keep.Facts{keep.Title: {Text: title, Order: 1}}, Versions: []string{text}})
	}
	m.page.Dismiss()
	m.wanted, m.wantedAt = keyOf(id, own), at
	m.openIfRead()
	return true
}

func (m *Mode) openIfRead() {
	if m.wanted == "" {
		return
	}
	if b, read := m.books.get(m.wanted); read || m.page.Keep.Trouble() == keep.Unreachable {
		m.wanted = ""
		m.open(b, m.wantedAt)
	}
}

func (m *Mode) opener(b *book) ui.Action {
	return func() {
		m.page.Dismiss()
		m.open(b, "")
	}
}

func (m *Mode) open(b *book, at mode.Bookmark) {
	p := m.page
	if b == nil || len(b.Questions) == 0 {
		p.Close(m)
		p.Say(p.Text(ui.Either(b == nil, "repertoire.gone", "repertoire.empty")))
		return
	}
	p.Keep.Choices.Switch(choicePrefix+b.key, true)
	m.drill = newDrill(p, b, func() { p.Close(m) })
	p.Show(mode.Study, m)
	m.drill.resume(at)
}

// colours is the dialog that asks which side of a study to drill.
func (m *Mode) colours(study string) []*ui.Node {
	p, name := m.page, ""
	sides, drops := ui.Box("div", "sides-to-drill"), ui.Box("div", "drops")
	for _, own := range [...]engine.Player{engine.Black, engine.White} {
		b, read := m.books.get(keyOf(study, own))
		if b == nil {
			return []*ui.Node{p.Paragraph("", ui.Either(read, "repertoire.gone", "import.reading")), p.CloseButton("cancel")}
		}
		name = b.study.Name()
		colour := p.Voice(news.Players{}).Colour(own)
		side := p.Button("repertoire.side", ui.When(len(b.Questions) > 0, m.opener(b)), colour, p.Count("repertoire.size", len(b.Questions)))
		sides.Add(side.Set("class", "colour").Set("data-player", board.Side(own)).Keyed(b.key))
		drop := p.Button("repertoire.drop", func() { m.books.drop(b.key) }, colour).Quiet().Keyed(b.key)
		drops.Add(ui.If(p.Keep.Choices.Has(choicePrefix+b.key), drop))
	}
	return []*ui.Node{p.Paragraph("", "repertoire.choose.text", name), sides, ui.If(len(drops.Children) > 0, drops), p.CloseButton("cancel")}
}

func (m *Mode) nameOf(b *book) string {
	return m.page.Text("repertoire.name", b.study.Name(), m.page.Voice(news.Players{}).Colour(b.Own))
}

func (m *Mode) Frame(f *mode.Frame) {
	p, s := m.page, f.Screen
	if m.wanted != "" {
		f.PendingLink = linkName + "=" + m.wanted
	}
	switch {
	case p.OnScreen(m):
		if m.books.get(m.drill.key); m.drill.replyAt != 0 {
			p.WakeAt(m.drill.replyAt)
		}
	case s.TakesNextStep():
		if d := m.departure(s.Game, s); d != nil && d.byPlayer() {
			s.Suggest(mode.LeftRepertoire, p.Button("repertoire.suggest", m.opener(d.book), d.study.Name()).Icon("branch"), d.sentence(p, s.Players))
		}
	case s.Story != nil && s.Played != nil:
		m.addToReview(s)
	case f.Greeting || s.Place != nil: // such as the library, where studies are removed
		m.addWaiting(f)
	}
}

// addWaiting has one tile for all the missed lines, which opens a study that has some.
func (m *Mode) addWaiting(f *mode.Frame) {
	tile, all := ui.Tile{Icon: "branch"}, 0
	for _, b := range m.books.drilled() {
		if due := m.books.agenda(b, m.page.Now).Due; due > 0 {
			all += due
			tile.Title, tile.Text, tile.Open = m.page.Count("repertoire.waiting", all), b.study.Name(), m.opener(b)
		}
	}
	if all > 0 && f.Greeting {
		f.Waiting = append(f.Waiting, tile)
	}
}
