// Package report shows where a player loses discs, over the games of "My games" or of a filter
// of the library. The worker judges each game and works out the figures.
package report

import (
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const link = "report"

// Part is the report, which goes on while other screens are open.
type Part struct {
	mode.Passive
	page *mode.Page
	// place has the charts, and list the games of the figure with the id listed.
	place, list mode.Place
	listed      string
	boards      ui.BoardList

	choice choice
	// subject is the one that the games were taken for.
	subject subject
	// view is the library's answer. The games were taken from the answer to taken, or
	// else from this version of "My games".
	view         mode.LibraryView
	taken        job.Request
	gamesVersion int
	judging      judging
	names        names
}

// New returns the part, which does nothing until a report is asked for or was left unfinished.
func New(page *mode.Page) *Part {
	r := &Part{page: page, choice: choice{store: page.Keep.Choices}}
	r.place = mode.Place{Title: "report.title", Link: link, Body: r.draw}
	r.list = mode.Place{Title: "report.title", Body: r.drawGames}
	return r
}

// Resume opens the report that the address was about, whichever has been made since.
func (r *Part) Resume(name, value string, at mode.Bookmark) bool {
	if name != link {
		return false
	}
	if at != "" {
		r.choice.pin(parseSubject(string(at)))
	}
	if value == "" {
		r.page.Visit(&r.place)
	} else {
		r.listGames(value)
	}
	return true
}

func (r *Part) listGames(figure string) {
	r.listed, r.list.Link = figure, link+"="+figure
	r.boards.Rewind()
	r.page.Visit(&r.list)
}

func (r *Part) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.ReportWanted:
		r.choose(librarySubject(&e))
		r.open()
	case mode.OwnReportWanted:
		r.choose(subject{})
		r.open()
	}
}

func (r *Part) open() {
	r.choice.run(true)
	r.page.Visit(&r.place)
}

func (r *Part) choose(s subject) {
	r.choice.pin(s)
	r.choice.run(true)
}

func (r *Part) visible() bool { return r.page.Visiting(&r.place) || r.page.Visiting(&r.list) }

// hasRead waits for archives to be here, unless the storage fails: the report then does with what this tab knows.
func (r *Part) hasRead(here bool) bool {
	store := r.page.Keep
	return here && store.Started() || store.Trouble() == keep.Unreachable
}

// refresh follows the store and the library, and reports whether the games are here.
func (r *Part) refresh() bool {
	store := r.page.Keep
	if chosen := r.choice.subject(); chosen != r.subject {
		r.subject, r.judging = chosen, judging{}
		r.view, r.taken = mode.LibraryView{}, job.Request{}
		r.names.follow(r.subject.filter.Player)
	}
	switch ready := r.judging.ready; {
	case !r.subject.inLibrary:
		// A game that is being played changes the store at each move, so the list waits to be looked at.
		if (!ready || r.visible()) && r.hasRead(store.WantGames()) && (!ready || r.gamesVersion != store.Games.Version()) {
			r.gamesVersion = store.Games.Version()
			r.take(ownGames(store))
		}
	case r.subject.filter.Player == "" || r.libraryIsEmpty():
		r.judging, r.taken = judging{selection: selection{ready: true}}, job.Request{}
	case r.taken != r.view.Answered:
		r.taken = r.view.Answered
		r.take(libraryGames(&r.view.Found))
		r.names.add(r.judging.ownNames())
	}
	if !r.hasRead(store.Want(store.Judgements.Archive())) || !r.judging.ready {
		return false
	}
	r.judging.refresh(store)
	return true
}

func (r *Part) libraryIsEmpty() bool { return r.page.HasLibrary() && len(r.page.Keep.Files.IDs()) == 0 }

func (r *Part) take(s selection) {
	byTournament := r.subject.count == "official"
	if r.subject.count == "" {
		byTournament = s.official || r.page.Keep.Choices.IsOn(keep.TournamentCount)
	}
	r.judging = newJudging(s, byTournament)
}

func (r *Part) Frame(f *mode.Frame) {
	p, j, visible := r.page, &r.judging, r.visible()
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "report.title", Icon: "chart", Action: r.open, Current: visible})
	if j.done() > 0 && !p.Keep.On() {
		f.Keep(mode.UnderWay)
	}
	if !visible && !r.choice.running() {
		return
	}
	ready := r.refresh()
	if visible && (r.choice.pinned || p.Keep.Started()) {
		r.choice.pin(r.subject)
		f.Screen.Bookmark = mode.Bookmark(r.subject.String())
	}
	if filter := r.subject.filter; r.subject.inLibrary {
		if filter.Player != "" {
			p.BrowseAt(f, &r.view, job.Query{Filter: filter, SortBy: "date", Descending: true, Limit: job.MostReported}, r.subject.throughRecord())
		}
		if visible {
			r.names.browse(p, f, filter)
		}
	}
	if !ready {
		return
	}
	if r.choice.running() && len(j.waiting) == 0 {
		if r.choice.run(false); j.searched {
			j.searched = false
			p.Notes = append(p.Notes, ui.Note{Text: p.Text("report.ready"), Unseen: visible, Topic: link})
		}
	}
	if visible {
		j.wantFigures(f, r.choice.running())
	}
	if r.choice.running() {
		j.search(f, p.Keep)
	}
}

// chooseNames narrows the library to the names that are ticked.
func (r *Part) chooseNames(ticked []string) {
	s := r.subject
	s.filter.Player = strings.Join(ticked, "\n")
	r.choose(s)
}
