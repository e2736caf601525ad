// Package library is the place that holds a player's studies and the games of the files that they
// opened. It also adds to the analysis board: the opening's name, the explorer, and ways to turn
// the board and to save it.
package library

import (
	"slices"

	"reversi/engine"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	link = "library"
	// fileLink opens the same place.
	fileLink = "file"
)

// Part is the library's place, and what it adds to other screens.
type Part struct {
	mode.Passive
	page  *mode.Page
	place mode.Place
	// opened tells of the last files that were opened, until the player comes here again or
	// the library has fewer files than it had then.
	opened    mode.FilesOpened
	filesThen int

	filter   filter
	games    games
	explorer explorer
	studies  studies
	files    files
	openings openings
	// view is how the analysis board is turned.
	view engine.Symmetry
}

// New returns the library, of which nothing is read until it is wanted.
func New(page *mode.Page) *Part {
	l := &Part{page: page}
	l.place = mode.Place{Title: "library.title", Link: link, Body: l.draw}
	l.filter.page, l.studies.page = page, page
	l.games = games{page: page, filter: &l.filter}
	l.explorer = explorer{page: page, filter: &l.filter, toLibrary: l.search}
	l.files = files{page: page, filter: &l.filter}
	l.openings.init(page)
	return l
}

func (l *Part) visit() {
	l.opened = mode.FilesOpened{}
	l.page.Visit(&l.place)
	if len(l.page.Keep.Files.IDs()) > 0 || l.page.Keep.On() {
		l.page.StartWorker() // it loads while the storage is read
	}
}

func (l *Part) search() {
	l.filter.unfolded = true
	l.visit()
}

func (l *Part) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.LibraryWanted:
		l.filter.set(e.Filter)
		l.visit()
	case mode.FilesOpened:
		// Among other files, a new one's games would be out of sight at the end.
		l.filter.set(mode.Filter{File: ui.Either(filesOfGames(l.page) > 1, e.File, "")})
		l.games.sortBy, l.games.descending = "", false
		l.visit()
		l.opened, l.filesThen = e, filesOfGames(l.page)
		l.page.Announce(ui.Join(" ", append(e.Problems, e.News)...))
	}
	l.files.update()
}

// Resume opens the library with the filter that it had, or the list of openings.
func (l *Part) Resume(name, value string, at mode.Bookmark) bool {
	switch {
	case value != "":
		return false
	case name == openingsLink:
		l.openings.visit()
	case name == link || name == fileLink:
		if at != "" {
			var descending string
			l.filter.resume(at).Read(&l.games.sortBy, &descending)
			l.games.descending = descending != ""
		}
		l.place.Link = name
		l.visit()
	default:
		return false
	}
	return true
}

func (l *Part) Frame(f *mode.Frame) {
	p, here := l.page, l.page.Visiting(&l.place)
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "library.title", Icon: "library", Action: l.visit, Current: here || p.Visiting(&l.openings.place)})
	if here || p.IsOpen(l.studies.saving) {
		p.Keep.Want(p.Keep.Studies.Archive())
	}
	if holdsUnstored(p.Keep.Files) || holdsUnstored(p.Keep.Studies) {
		f.Keep(mode.UnderWay)
	}
	switch s := f.Screen; {
	case here:
		s.Bookmark = l.filter.bookmark() + "\n" + mode.NewBookmark(l.games.sortBy, mode.Flag(l.games.descending))
		l.games.want(f)
	case s.Explore != nil:
		if s.Saved != nil && s.Saved.ID != "" {
			p.Keep.Want(p.Keep.Studies.ArchiveOf(s.Saved.ID)) // so that the dialog opens with its name, after a reload too
		}
		l.explorer.frame(f)
		s.Board.View = l.view
		s.Details = slices.Insert(s.Details, min(1, len(s.Details)), ui.Box("div", "tools keeping",
			ui.If(s.Saved != nil, p.Button("study.save", func() { l.studies.save(s) }).Icon("library")),
			p.Button("board.turn", func() { l.turn(quarterTurn) }).Icon("turn"),
			p.Button("board.mirror", func() { l.turn(mirror) }).Icon("mirror")))
	}
	if !here {
		l.place.Link = link
	}
}

// holdsUnstored reports whether a reload would lose a value, as it does with remembering off or a full disk.
func holdsUnstored[T keep.Value[T]](all keep.Collection[T]) bool {
	return slices.ContainsFunc(all.IDs(), func(id string) bool { return !all.Stored(id) })
}

// These take a place on the board to the one whose cell it shows next.
const mirror, quarterTurn engine.Symmetry = 1, 5

// turn finds the one symmetry that does both. It is told from the others by where it takes b1.
func (l *Part) turn(by engine.Symmetry) {
	const size, b1 = engine.Size8, 1
	want := l.view.Cell(size, by.Cell(size, b1))
	for _, view := range engine.Symmetries() {
		if view.Cell(size, b1) == want {
			l.view = view
		}
	}
	l.page.Announce(l.page.Text("board.turned", size.Square(l.view.Cell(size, 0))))
	l.page.Do(ui.ShowBoard{InPlace: true})
}

func (l *Part) draw() []*ui.Node {
	p, store := l.page, l.page.Keep
	if read := p.HasLibrary() && store.Has(store.Studies.Archive()); !read && len(store.Files.IDs())+len(store.Studies.IDs()) == 0 {
		return []*ui.Node{p.Paragraph("hint", "import.reading"), ui.If(store.Trouble() == keep.Unreachable, p.Button("retry", store.Retry))}
	}
	if filesOfGames(p) < l.filesThen {
		l.opened = mode.FilesOpened{}
	}
	hasGames := filesOfGames(p) > 0
	empty := !hasGames && len(store.Studies.IDs()) == 0
	add := p.Button("library.import", func() { p.Send(mode.ImportWanted{}) }).Icon("import").Lead(!hasGames)
	studies := l.studies.draw()
	toStudies := ui.If(hasGames && studies != nil, p.Button("library.studies", func() { p.Do(ui.Focus{ID: studiesTitle}) }).Icon("branch"))
	ways := ui.Box("div", "library-ways", add, p.Button("openings.title", l.openings.visit).Icon("lesson"), toStudies)
	body := []*ui.Node{
		ui.If(len(l.opened.Problems) > 0, ui.Paragraphs("caution", l.opened.Problems)),
		ui.Line("p", "opened", l.opened.News),
		ui.If(empty, p.Empty("import", "library.none", ways)),
		ui.If(!empty, ways),
		ui.If(!empty && !store.On(), ui.Box("div", "caution offer", p.Paragraph("", "library.this-visit"), p.RememberOffer())),
	}
	if hasGames {
		body = append(body, l.games.draw())
	}
	return append(body, studies, l.files.draw())
}
