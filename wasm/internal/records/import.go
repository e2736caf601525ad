// Package records takes games into and out of the page.
package records

import (
	"strconv"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// Import opens games that are pasted, chosen, dropped or linked to. One game goes to its
// review, and any more join the library.
type Import struct {
	page   *mode.Page
	dialog *mode.Dialog
	// text is the content of the field.
	text string
	batch
	// readings counts the files that the worker was asked to read.
	readings int
	// problems say why all of the input was refused.
	problems []string
}

// batch is the files that were chosen together. The worker reads them one at a time, and each
// joins the library whole or not at all.
type batch struct {
	// waiting are those that are yet to be read, out of chosen. packed is the first of them.
	waiting []ui.File
	chosen  int
	packed  string
	// link is the "#…" that they came from, if any.
	link string

	// total sums what the files gave. files are the ids of those that added games.
	total job.Opened
	files []string
	// refusals word the first few games that could not be read, and refused counts the others.
	refusals []string
	refused  int
}

// NewImport returns the part with its dialog closed.
func NewImport(page *mode.Page) *Import {
	i := &Import{page: page}
	i.dialog = &mode.Dialog{Title: "import.title", Body: i.body, Dismissed: func() { i.reset("") }}
	return i
}

func (i *Import) reset(text string) { i.text, i.batch, i.problems = text, batch{}, nil }

func (i *Import) Update(event ui.Event) {
	if i.link != "" && i.page.MovedOn(event) {
		i.reset("")
	}
	switch e := event.(type) {
	case mode.ImportWanted:
		i.open()
	case ui.FilesChosen:
		i.open()
		i.read(e.Size, e.Files...)
	case ui.Navigated:
		if i.link != e.Address.Fragment && i.link != "" {
			i.reset("")
		}
	}
}

// Follow takes the links that the page did not write itself. They are the worker's to
// read, or to refuse in words.
func (i *Import) Follow(name, value string) bool {
	if name != "game" || value == "" {
		return false
	}
	i.page.Dismiss()
	i.read(len(value), ui.File{Content: value})
	i.link = name + "=" + value
	return true
}

func (i *Import) Frame(f *mode.Frame) {
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "import.open", Icon: "import", Action: i.open})
	if len(i.waiting) == 0 {
		return
	}
	if i.packed == "" {
		file := &i.waiting[0]
		file.Name = ui.Either(file.Name == "", i.page.Text("import.pasted"), file.Name)
		i.packed, file.Content = job.PackFile(job.File(*file)), ""
		i.readings++
	}
	// The player waits for this, so it goes before whatever other parts ask of the worker.
	others := f.Tasks
	f.Tasks = nil
	i.page.AskLibrary(f, job.Request{Kind: job.Open, Seed: i.readings, Text: i.packed, Limit: i.chosen}, i.receive)
	f.Tasks = append(f.Tasks, others...)
	if f.PendingLink = i.link; i.link != "" {
		f.Notify(i.page.Paragraph("card", "import.reading"))
	}
}

func (i *Import) open() {
	if !i.page.IsOpen(i.dialog) {
		i.reset("")
		i.page.Open(i.dialog)
		i.page.Do(ui.Focus{ID: "import.record"})
	}
	i.page.StartWorker()
}

func (i *Import) read(size int, files ...ui.File) {
	i.reset(i.text)
	switch limit := ui.MaxFilesSize(len(files)); {
	case size > limit:
		i.refuse(i.page.Text("import.too-large", strconv.Itoa(limit>>20)))
	case size == 0:
		i.refuse(i.page.Text("import.empty"))
	default:
		i.waiting, i.chosen = append(i.waiting, files...), len(files)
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
	p, opened := i.page, &reply.Opened
	if opened.ID != "" {
		p.Keep.Files.Add(opened.ID, keep.LibraryFile{Name: i.waiting[0].Name, Games: opened.Games, Order: p.Keep.NextOrder()})
		p.Keep.Volumes.Add(opened.ID, keep.Volume(reply.Text))
	}
	if opened.Added > 0 {
		i.files = append(i.files, opened.ID)
	}
	for _, refusal := range reply.Refusals {
		i.refusals = append(i.refusals, p.Text(refusal.Key, refusal.Blanks...))
	}
	total := &i.total
	i.refused, total.Games, total.Added = i.refused+reply.Refused, total.Games+opened.Games, total.Added+opened.Added
	total.Official, total.Names, total.NamesUsed = total.Official || opened.Official, total.Names || opened.Names, total.NamesUsed || opened.NamesUsed
	if i.waiting, i.packed = i.waiting[1:], ""; len(i.waiting) == 0 {
		i.finish(reply.Records)
	}
}

// finish takes the game that was opened by itself, if it was one.
func (i *Import) finish(single []job.Record) {
	p, done := i.page, i.batch
	total, problems := &done.total, done.refusals
	if done.refused > 0 {
		problems = append(problems, p.Count("import.more-refused", done.refused))
	}
	if i.reset(i.text); total.Official {
		p.Say(p.Text("import.official"))
	}
	switch {
	case total.Games > 0:
		opened := mode.FilesOpened{News: p.Count("import.count", total.Games), Problems: problems}
		if known := total.Games - total.Added; known > 0 {
			opened.News += " " + p.Count("import.known", known)
		}
		if len(done.files) == 1 {
			opened.File = done.files[0]
		}
		p.Send(opened)
	case len(problems) > 0:
		i.refuse(problems...)
	case len(single) == 1:
		p.OpenRecord(&single[0])
	case total.NamesUsed:
		p.Dismiss()
		p.Say(p.Text("import.names"))
	default:
		p.Say(p.Text("import.names-first"))
	}
}

func (i *Import) body() []*ui.Node {
	p := i.page
	record := ui.TextArea(i.text, func(text string) { i.text = text }).Set("class", "code").Set("autocapitalize", "off")
	progress := []*ui.Node{
		ui.If(len(i.waiting) > 0, p.Paragraph("hint", "import.reading")),
		ui.If(len(i.waiting) > 0 && i.chosen > 1, ui.Box("div", "entry", ui.Meter(i.chosen-len(i.waiting), i.chosen),
			p.Paragraph("hint", "import.progress", strconv.Itoa(i.chosen-len(i.waiting)+1), strconv.Itoa(i.chosen)))),
		ui.If(len(i.problems) > 0, ui.Paragraphs("caution", i.problems).Focusable("import-problems")),
	}
	form := []*ui.Node{
		p.Labelled("import.record", record).Add(p.Paragraph("hint", "import.hint")),
		p.Button("import.submit", func() { i.read(len(i.text), ui.File{Content: i.text}) }).Lead(true),
		ui.Box("div", "entry", p.FilePicker("import.file", true), p.Paragraph("hint", "import.file.hint")),
	}
	return append(append(form, progress...), p.CloseButton("cancel"))
}
