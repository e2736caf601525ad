package mode

import (
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Filter narrows the games of the library.
type Filter = job.Filter

// LibraryWanted asks for the library, narrowed by a filter. Its Games can name the very games to show.
type LibraryWanted struct{ Filter Filter }

// ImportWanted asks for the dialog that opens games.
type ImportWanted struct{}

// FilesOpened tells that games have joined the library, or were found to be there already.
type FilesOpened struct {
	// News says how many, after any Problems.
	News     string
	Problems []string
	// File is the id of the file, if just one was added.
	File string
}

// ReportWanted asks for the report on the games of a filter.
type ReportWanted struct {
	Filter Filter
	// Through keeps the games that went through its last position, as in [Page.BrowseAt].
	Through job.Record
}

// DrillWanted asks to drill the study that has this id in [keep.Store.Studies].
type DrillWanted struct{ Study string }

func (LibraryWanted) Opens() Layer { return Study }
func (ImportWanted) Opens() Layer  { return Study }
func (ReportWanted) Opens() Layer  { return Study }
func (DrillWanted) Opens() Layer   { return Study }

// SavedStudy ties a board to the study that it was opened from, or saved as. The zero value is no study.
type SavedStudy struct {
	ID string
	// Edition is the one that the board's tree was made from.
	Edition keep.Edition
}

// LibraryView holds the last answer to a part's question about the library.
type LibraryView struct {
	job.Found
	// Answered is the request that this answers. Its Kind is empty until there is an answer.
	Answered job.Request
}

// shelving is what the page knows of the worker's copy of the library.
type shelving struct {
	// missing is the id of a file that the worker has asked for.
	missing string
	// files and edits are those of a [job.Query], as of a version of the store.
	files, edits string
	version      int
}

// ForgetLibrary follows an erasure.
func (p *Page) ForgetLibrary() { p.shelving = shelving{} }

// HasLibrary reports whether the list of the library's files is here. A part that needs that
// list calls it at each event or frame.
func (p *Page) HasLibrary() bool {
	return p.wantLibrary() && p.Keep.Started()
}

// wantLibrary does not wait for a storage that fails: what this visit has opened is then the library.
func (p *Page) wantLibrary() bool {
	files, edits := p.Keep.Want(p.Keep.Files.Archive()), p.Keep.Want(p.Keep.Edits.Archive())
	return files && edits || p.Keep.Trouble() == keep.Unreachable
}

// Browse keeps a view up to date with a query, and reports whether it is. A part calls it from
// its Frame for as long as it wants the answer. To read all the games of a filter, raise the
// query's First each time that it reports true.
func (p *Page) Browse(f *Frame, view *LibraryView, query job.Query) (current bool) {
	return p.BrowseAt(f, view, query, job.Record{})
}

// BrowseAt is [Page.Browse] among the games that went through the last position of a record.
func (p *Page) BrowseAt(f *Frame, view *LibraryView, query job.Query, through job.Record) (current bool) {
	request := job.Request{Kind: job.Browse, Query: query, Record: through}
	if !p.HasLibrary() {
		return false
	}
	switch p.describeLibrary(&request.Query); {
	case request == view.Answered:
		return true
	case request.Query.Files == "":
		*view = LibraryView{Answered: request}
		return true
	}
	p.AskLibrary(f, request, func(reply *job.Reply) { *view = LibraryView{reply.Found, request} })
	return false
}

// AskLibrary wants a task for which the worker needs the library, and first gives it the files
// that it lacks, one at a time. So a worker that was replaced needs no care.
func (p *Page) AskLibrary(f *Frame, request job.Request, done func(*job.Reply)) {
	if !p.wantLibrary() {
		return
	}
	if p.describeLibrary(&request.Query); p.shelve(f) {
		return
	}
	f.Want(request, "import.failed", func(reply *job.Reply) {
		if p.shelving.missing = reply.Found.Missing; reply.Found.Missing == "" {
			done(reply)
		}
	})
}

// shelve reports whether a file is on its way to the worker.
func (p *Page) shelve(f *Frame) bool {
	store, id := p.Keep, p.shelving.missing
	file, listed := store.Files.Get(id)
	if !listed {
		return false
	}
	read := store.Want(store.Volumes.ArchiveOf(id))
	if volume, here := store.Volumes.Get(id); here {
		request := job.Request{Kind: job.Shelve, Text: string(volume), Query: job.Query{Filter: Filter{File: id}}}
		request.Query.Files = p.shelving.files
		// The worker is likely to lack the next file too, which is read while it takes this one.
		if _, later, found := strings.Cut(p.shelving.files, id+" "); found {
			next, _, _ := strings.Cut(later, " ")
			store.Want(store.Volumes.ArchiveOf(next))
		}
		f.Want(request, "import.failed", func(reply *job.Reply) {
			if p.shelving.missing = reply.Found.Missing; reply.Refused > 0 {
				p.Say(p.Text("library.unreadable", file.Name))
			}
		})
	} else if read {
		// Its games were damaged, or erased by the browser. Opening the file again brings them back.
		store.Files.Remove(id)
		p.Say(p.Text("library.unreadable", file.Name))
		return false
	}
	return true
}

func (p *Page) describeLibrary(query *job.Query) {
	store, s := p.Keep, &p.shelving
	if version := store.Files.Version() + store.Edits.Version(); version != s.version {
		var edits []job.Edit
		for _, id := range store.Edits.IDs() {
			facts, _ := store.Edits.Get(id)
			for subject := keep.BlackName; subject < keep.Subjects; subject++ {
				if facts[subject].Order > 0 {
					edits = append(edits, job.Edit{Game: id, Subject: int(subject), Text: facts[subject].Text})
				}
			}
		}
		s.files, s.edits, s.version = ui.Join(" ", store.LibraryFiles()...), job.PackEdits(edits), version
	}
	query.Files, query.Edits = s.files, s.edits
}

// OpenRecord opens a game that the worker has read, and says what its file lacked.
func (p *Page) OpenRecord(record *job.Record) {
	whole, err := record.Whole()
	if err != nil {
		return
	}
	p.Send(ReviewWanted{Game: whole.Game(), Tree: whole, Players: news.Players{Names: record.Names}, About: record.About})
	if record.CutOff != "" {
		p.Say(p.Text("import.cut-off", record.CutOff))
	}
	if record.Pruned {
		p.Say(p.Text("import.pruned"))
	}
	if record.UnreadFields != "" {
		p.Say(p.Text("import.unread-fields", record.UnreadFields))
	}
	if record.UnreadText != "" {
		p.Say(p.Text("import.unread-text", record.UnreadText))
	}
}
