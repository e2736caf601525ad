// Package records takes games into and out of the page, and explores those that are open.
package records

import (
	"strconv"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// Import opens games that are pasted, chosen, dropped or linked to. Several games
// stay open as a library, until other files take their place.
type Import struct {
	page   *mode.Page
	dialog *mode.Dialog
	// text is the content of the field.
	text string
	// reading holds the files that the worker is to read, and link the "#…" that they
	// came from, if any. readings counts them.
	reading, link string
	readings      int
	// problems say what was refused: all of the input, or some of its games.
	problems []string

	library  library
	listing  *listing
	explored search
	// These are set once the explorer and the words have changed places on a small screen.
	swappedInReview, swappedInAnalysis bool
}

// NewImport returns the part with its dialog closed.
func NewImport(page *mode.Page) *Import {
	i := &Import{page: page, library: library{page: page}}
	i.dialog = &mode.Dialog{Title: "import.title", Body: i.body, Dismissed: func() { i.reset("") }}
	i.listing = newListing(page, &i.library, i.open)
	return i
}

func (i *Import) reset(text string) { i.text, i.reading, i.link, i.problems = text, "", "", nil }

func (i *Import) Update(event ui.Event) {
	if i.link != "" && i.page.MovedOn(event) {
		i.reset("")
	}
	switch e := event.(type) {
	case ui.FilesChosen:
		i.open()
		files := make([]job.File, len(e.Files))
		for n, file := range e.Files {
			files[n] = job.File(file)
		}
		i.read(e.Size, files...)
	case ui.Navigated:
		if i.link != e.Address.Fragment && i.link != "" {
			i.reset("")
		}
	}
}

// Follow takes the links that the page did not write itself. They are the worker's to
// read, or to refuse in words.
func (i *Import) Follow(name, value string) bool {
	if name == listingLink && value == "" {
		i.listing.visit()
		return true
	}
	if name != "game" || value == "" {
		return false
	}
	i.page.Dismiss()
	i.read(len(value), job.File{Content: value})
	i.link = name + "=" + value
	return true
}

func (i *Import) Frame(f *mode.Frame) {
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "import.open", Icon: "import", Action: i.open})
	if i.reading != "" {
		f.Want(job.Request{Kind: job.Open, Seed: i.readings, Text: i.reading}, "import.failed", i.receive)
		if f.PendingLink = i.link; i.link != "" {
			f.Notify(i.page.Paragraph("card", "import.reading"))
		}
	}
	i.listing.frame(f)
	i.frameOpening(f)
}

func (i *Import) open() {
	if !i.page.IsOpen(i.dialog) {
		i.reset("")
		i.page.Open(i.dialog)
		i.page.Do(ui.Focus{ID: "import.record"})
	}
	i.page.StartWorker()
}

func (i *Import) read(size int, files ...job.File) {
	i.reset(i.text)
	switch limit := ui.MaxFilesSize(len(files)); {
	case size > limit:
		i.refuse(i.page.Text("import.too-large", strconv.Itoa(limit>>20)))
	case size == 0:
		i.refuse(i.page.Text("import.empty"))
	default:
		i.reading = job.PackFiles(files...)
		i.readings++
		i.page.StartWorker()
	}
}

func (i *Import) refuse(problems ...string) {
	if told := ui.Join(" ", problems...); i.page.IsOpen(i.dialog) {
		i.problems = problems
		i.page.Announce(told)
		i.page.Do(ui.Focus{ID: "import-problems"})
	} else {
		i.page.Say(i.page.Text("damaged.game", told))
	}
}

func (i *Import) receive(reply *job.Reply) {
	p, files, read := i.page, i.reading, &reply.Library
	var problems []string
	for _, refusal := range reply.Refusals {
		problems = append(problems, p.Text(refusal.Key, refusal.Blanks...))
	}
	if reply.Refused > 0 {
		problems = append(problems, p.Count("import.more-refused", reply.Refused))
	}
	if read.Games > len(reply.Records) {
		i.library = library{page: p, id: i.readings, games: read.Games, files: ui.Either(read.NamesOnly, i.library.files, "") + files}
		i.explored = search{limit: explorerStep}
		i.listing.begin(problems)
		problems = nil // the list shows them
	}
	i.reset(i.text)
	if read.Official && !read.NamesOnly {
		p.Say(p.Text("import.official"))
	}
	switch {
	case len(problems) > 0:
		i.refuse(problems...)
	case len(reply.Records) == 1:
		review(p, &reply.Records[0])
	case read.NamesUnused:
		p.Say(p.Text("import.names-unused"))
	case read.NamesOnly:
		p.Say(p.Text(ui.Either(read.Games == 0, "import.names-first", "import.names")))
	}
}

func (i *Import) body() []*ui.Node {
	p := i.page
	record := ui.TextArea(i.text, func(text string) { i.text = text }).Set("class", "code").Set("autocapitalize", "off")
	progress := []*ui.Node{
		ui.If(i.reading != "", p.Paragraph("hint", "import.reading")),
		ui.If(len(i.problems) > 0, ui.Paragraphs("caution", i.problems).Focusable("import-problems")),
	}
	form := []*ui.Node{
		p.Labelled("import.record", record).Add(p.Paragraph("hint", "import.hint")),
		p.Button("import.submit", func() { i.read(len(i.text), job.File{Content: i.text}) }).Lead(true),
		ui.Box("div", "entry", p.FilePicker("import.file", true), p.Paragraph("hint", "import.file.hint")),
	}
	return append(append(form, progress...), p.CloseButton("cancel"))
}
