package records

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// listingLink opens the games of the open file.
const listingLink = "file"

// listing is the place where the games of the open file are searched and picked.
type listing struct {
	page    *mode.Page
	library *library
	place   mode.Place
	search  search
	boards  ui.BoardList
	// here narrows the list to the games that went through the position on the board.
	here bool
	// problems say which of the file's games were refused.
	problems []string
	// ends holds the last position of each game that has been shown, by its number.
	ends map[int]engine.State
}

func newListing(page *mode.Page, library *library, importGame ui.Action) *listing {
	l := &listing{page: page, library: library}
	l.place = mode.Place{Title: "file.open", Link: listingLink, Body: func() []*ui.Node {
		if library.id == 0 {
			return []*ui.Node{page.Empty("import", "file.none", page.Button("file.import", importGame).Lead(true))}
		}
		return l.draw()
	}}
	return l
}

func (l *listing) visit() { l.page.Visit(&l.place) }

// begin shows a library that has just been read.
func (l *listing) begin(problems []string) {
	l.search, l.here, l.problems, l.ends = search{}, false, problems, map[int]engine.State{}
	l.boards.Rewind()
	l.visit()
	l.page.Announce(ui.Join(" ", append(problems, l.page.Count("import.count", l.library.games))...))
}

func (l *listing) frame(f *mode.Frame) {
	p, open := l.page, l.library.id != 0
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "file.open", Icon: "list", Action: ui.When(open, l.visit), Current: p.Visiting(&l.place)})
	if !open || !p.Visiting(&l.place) {
		return
	}
	var through *engine.Game
	if l.here {
		through = &f.Screen.Game
	}
	l.search.limit = l.boards.Limit()
	l.library.look(f, &l.search, through)
}

func (l *listing) draw() []*ui.Node {
	p, view := l.page, &l.search
	field := ui.Input(view.filter, func(text string) {
		view.filter = text
		l.boards.Rewind()
	}).Set("maxlength", "200").Set("autocapitalize", "off").Set("enterkeyhint", "search")
	here := p.Checkbox("import.here", l.here, func(on bool) {
		l.here = on
		l.boards.Rewind()
	})
	answered, narrowed := view.answered.Seed == l.library.id, view.answered.Text != "" || view.answered.Record.Start != ""
	return []*ui.Node{
		ui.If(len(l.problems) > 0, ui.Paragraphs("caution", l.problems)),
		ui.Box("div", "card search", p.Labelled("import.filter", field), here),
		ui.Line("p", "hint count", ui.Either(narrowed, p.Count("import.found", view.answer.Found), p.Count("import.count", l.library.games))),
		l.boards.Draw(p.Context, "file", view.answer.Found, l.card),
		ui.If(answered && view.answer.Found == 0, p.Empty("analysis", "file.no-match")),
	}
}

// card is nil until the worker has sent the game.
func (l *listing) card(index int) *ui.Node {
	if index >= len(l.search.records) {
		return nil
	}
	record := &l.search.records[index]
	end, known := l.ends[record.Number]
	if !known {
		game, _ := record.Game() // the worker has replayed it
		end = game.State()
		l.ends[record.Number] = end
	}
	number := strconv.Itoa(record.Number)
	return l.boards.Card(ui.BoardCard{
		Key: number, Title: number + ". " + ui.Either(players(record) != "", players(record), l.page.Text("file.unnamed")),
		Text: particulars(l.page, record), Position: end, Open: func() { review(l.page, record) },
	})
}
