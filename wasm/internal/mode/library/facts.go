package library

import (
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// texts holds one for each [keep.Subject].
type texts [keep.Subjects]string

var labels = texts{"fact.name", "fact.black", "fact.white", "fact.event", "fact.date", "fact.result"}

// form is a dialog that edits the facts from first to last.
type form struct {
	// title is a key.
	title       string
	first, last keep.Subject
	// kept are the facts as they stand, and typed as the fields show them.
	kept, typed texts
	// save gets only the facts that were changed, so that another tab's edit of the others stays.
	save func(keep.Facts)
	// ready, if not nil, reports whether they can be saved yet.
	ready func() bool
	// more follows the fields.
	more *ui.Node
}

func (f *form) open(p *mode.Page) *mode.Dialog {
	problem := ""
	submit := func() {
		if problem = f.problem(); problem != "" {
			p.Announce(p.Text(problem))
			return
		}
		var changed keep.Facts
		for subject, text := range f.typed {
			if text = strings.Trim(text, " "); text != f.kept[subject] {
				changed[subject] = keep.Fact{Text: text, Order: p.Keep.NextOrder()}
			}
		}
		p.Dismiss()
		f.save(changed)
	}
	dialog := &mode.Dialog{Title: f.title, Body: func() []*ui.Node {
		fields, submit := ui.Box("div", "fact-fields"), ui.When(f.ready == nil || f.ready(), submit)
		for subject := f.first; subject <= f.last; subject++ {
			input := ui.Input(f.typed[subject], func(text string) { f.typed[subject] = text }).Set("maxlength", "200")
			input.Press = submit
			fields.Add(p.Labelled(labels[subject], input))
		}
		if problem != "" {
			fields.Add(p.Paragraph("caution", problem))
		}
		return []*ui.Node{fields, f.more, ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("fact.save", submit).Lead(true))}
	}}
	p.Open(dialog)
	return dialog
}

// problem returns the key of a sentence, or "".
func (f *form) problem() string {
	if f.first == keep.Title && strings.Trim(f.typed[keep.Title], " ") == "" {
		return "fact.no-name"
	}
	result := f.typed[keep.Result]
	_, ok := job.ParseScores(result)
	return ui.Either(ok || result == "" || result == f.kept[keep.Result], "", "fact.bad-result")
}

func editGame(p *mode.Page, game *job.Listed) {
	kept := texts{"", game.Names[0], game.Names[1], game.Event, game.Date, scores(&game.About)}
	(&form{title: "library.edit-game", first: keep.BlackName, last: keep.Result, kept: kept, typed: kept, save: func(changed keep.Facts) {
		p.Keep.Edits.Add(game.ID, changed)
		p.SayOnceStored("library.saved")
	}}).open(p)
}

// removeButton asks before it removes the thing of that name. The warning is a key.
func removeButton(p *mode.Page, name, warning string, remove ui.Action) *ui.Node {
	return p.Button("library.remove", func() {
		p.Open(&mode.Dialog{Title: "library.remove.title", Body: func() []*ui.Node {
			return []*ui.Node{p.Paragraph("", warning, name), p.Confirmation("library.remove", remove)}
		}})
	}).Icon("delete")
}

// finder narrows a list of names, once that is long enough to need it.
type finder struct{ text string }

func (f *finder) field(p *mode.Page, key string, count int) *ui.Node {
	const fewest = 4
	return ui.If(count >= fewest || f.text != "", textField(p, key, &f.text))
}

func (f *finder) finds(name string) bool {
	return strings.Contains(ui.Lowercase(name), ui.Lowercase(f.text))
}
