// Package records holds the dialogs that take games into and out of the page.
package records

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Import opens a game that is pasted, chosen, dropped or linked to.
type Import struct {
	page   *mode.Page
	dialog *mode.Dialog
	// text is the content of the field.
	text string
	// reading is what the worker is to read, and link the "#…" that it came from, if any.
	reading, link string
	// problems say what was refused: all of the input, or some of its games.
	problems []string
	games    gameList
}

// NewImport returns the part with its dialog closed.
func NewImport(page *mode.Page) *Import {
	i := &Import{page: page}
	i.dialog = &mode.Dialog{Title: "import.title", Body: i.body, Dismissed: func() { i.reset("") }}
	return i
}

func (i *Import) reset(text string) { *i = Import{page: i.page, dialog: i.dialog, text: text} }

func (i *Import) Update(event ui.Event) {
	switch e := event.(type) {
	case ui.FileChosen:
		if i.allowed() {
			i.open()
			i.read(e.Content, e.Size)
		}
	case ui.Navigated:
		if i.link != e.Address.Fragment && i.link != "" {
			i.reset("")
		}
	}
}

// Follow opens a plain transcript at once; the first move tells the size. Anything
// else is the worker's to read or to refuse in words.
func (i *Import) Follow(name, value string) bool {
	if name != "game" || value == "" {
		return false
	}
	if !i.allowed() {
		return true
	}
	for _, size := range [...]engine.Size{engine.Size8, engine.Size6} {
		if game, err := engine.Replay(size, value); err == nil {
			i.page.Send(mode.ReviewWanted{Game: game})
			return true
		}
	}
	i.read(value, len(value))
	i.link = name + "=" + value
	return true
}

func (i *Import) allowed() bool {
	if i.page.Seated {
		i.page.Say(i.page.Text("import.in-room"))
	}
	return !i.page.Seated
}

func (i *Import) Frame(f *mode.Frame) {
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "import.open", Icon: "import", Action: ui.When(!i.page.Seated, i.open)})
	if i.reading == "" || i.page.Seated {
		return
	}
	f.Want(job.Request{Kind: job.Read, Text: i.reading}, "import.failed", i.receive)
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

func (i *Import) read(file string, size int) {
	i.reset(i.text)
	switch {
	case size > ui.MaxFileSize:
		i.refuse(i.page.Text("import.too-large", strconv.Itoa(ui.MaxFileSize>>20)))
	case file == "":
		i.refuse(i.page.Text("import.empty"))
	default:
		i.reading = file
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
	var problems []string
	for _, refusal := range reply.Refusals {
		problems = append(problems, i.page.Text(refusal.Key, refusal.Blanks...))
	}
	if untold := reply.Refused - len(problems); untold > 0 {
		problems = append(problems, i.page.Count("import.more-refused", untold))
	}
	if len(reply.Records) > 1 {
		i.open() // a link too can hold several games
	}
	i.reset(i.text)
	i.games = gameList{records: reply.Records, limit: listStep}
	switch {
	case len(problems) > 0:
		i.refuse(problems...)
	case len(reply.Records) == 0:
		i.refuse(i.page.Text("import.empty"))
	case len(reply.Records) == 1:
		i.pick(&reply.Records[0])
	default:
		i.page.Do(ui.Focus{ID: "import.filter"})
	}
}

func (i *Import) pick(record *job.Record) {
	if game, err := record.Game(); err == nil {
		i.page.Send(mode.ReviewWanted{Game: game, Players: news.Players{Names: record.Names}, About: record.About})
	}
}

func (i *Import) body() []*ui.Node {
	p := i.page
	record := ui.TextArea(i.text, func(text string) { i.text = text }).Set("class", "code").Set("autocapitalize", "off")
	return []*ui.Node{
		p.Labelled("import.record", record).Add(p.Paragraph("hint", "import.hint")),
		p.Button("import.submit", func() { i.read(i.text, len(i.text)) }).Lead(true),
		p.Labelled("import.file", ui.Box("input", "").Set("type", "file")),
		ui.If(i.reading != "", p.Paragraph("hint", "import.reading")),
		ui.If(len(i.problems) > 0, ui.Paragraphs("caution", i.problems).Focusable("import-problems")),
		i.games.draw(p, i.pick),
		p.CloseButton("cancel"),
	}
}
