package mode

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// File is a text of the bundle that stays out of the first load. The part that
// owns it passes on its events and frames.
type File struct {
	Page *Page
	// Name is its name in loader.js. The texts NAME.loading and NAME.failed go with it.
	Name string
	// Lines is nil until it has come.
	Lines []string

	loading, failed bool
	// waiting is what the player has asked for meanwhile, by link if there is one.
	waiting ui.Action
	link    string
}

// Prefetch downloads the file unasked. It tries once, and a failure is not told.
func (f *File) Prefetch() {
	if f.Lines == nil && !f.loading && !f.failed {
		f.loading = true
		f.Page.Do(ui.Fetch{Name: f.Name})
	}
}

// Then acts once the file is here.
func (f *File) Then(link string, act ui.Action) {
	if f.waiting = nil; f.Lines != nil {
		act()
		return
	}
	f.Page.Dismiss()
	f.waiting, f.link, f.failed = act, link, false
	f.Prefetch()
}

// Update takes the download, and forgets a wish once the player has gone elsewhere.
func (f *File) Update(event ui.Event) {
	if f.Page.MovedOn(event) {
		f.waiting = nil
	}
	switch e := event.(type) {
	case ui.Navigated:
		if e.Address.Fragment != f.link {
			f.waiting = nil
		}
	case ui.Fetched:
		if e.Name == f.Name {
			f.receive(e.Text)
		}
	}
}

func (f *File) receive(text string) {
	// Some hosts answer any unknown address with a page.
	if f.loading, f.failed = false, text == "" || text[0] == '<'; !f.failed {
		f.Lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	}
	switch {
	case f.waiting == nil:
	case f.failed:
		f.Page.Announce(f.Page.Text(f.Name + ".failed"))
	default:
		f.Then(f.link, f.waiting)
	}
}

// Frame shows the wait, or its failure.
func (f *File) Frame(frame *Frame) {
	if f.waiting == nil {
		return
	}
	p := f.Page
	frame.PendingLink = f.link
	frame.Notify(ui.Box("div", "card warning",
		p.Paragraph("", f.Name+ui.Either(f.failed, ".failed", ".loading")),
		ui.If(f.failed, p.Button("retry", func() { f.Then(f.link, f.waiting) })),
		p.Button("cancel", func() { f.waiting = nil }).IconOnly("close")))
}
