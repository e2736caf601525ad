package library

import (
	"slices"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// files lists the files that were opened.
type files struct {
	page   *mode.Page
	filter *filter
	finder finder
	// removing are those whose volume must be read before it can be removed.
	removing []string
}

// fileName is empty if there is no such file.
func fileName(p *mode.Page, id string) string {
	file, found := p.Keep.Files.Get(id)
	facts, _ := p.Keep.Edits.Get(id)
	return ui.Either(found && facts[keep.Title].Text != "", facts[keep.Title].Text, file.Name)
}

// filesOfGames counts the files, but for those of names.
func filesOfGames(p *mode.Page) (count int) {
	for _, id := range p.Keep.Files.IDs() {
		if file, _ := p.Keep.Files.Get(id); file.Games > 0 {
			count++
		}
	}
	return count
}

// update removes a file and its volume in one event, and so in one write.
func (f *files) update() {
	p, store := f.page, f.page.Keep
	f.removing = slices.DeleteFunc(f.removing, func(id string) bool {
		if listed := p.HasLibrary(); !store.Want(store.Volumes.ArchiveOf(id)) || !listed {
			return false
		}
		store.Files.Remove(id)
		store.Volumes.Remove(id)
		store.Edits.Remove(id)
		f.filter.file = ui.Either(f.filter.file == id, "", f.filter.file)
		p.SayOnceStored("library.removed")
		return true
	})
}

func (f *files) draw() *ui.Node {
	p, ids, list := f.page, f.page.Keep.LibraryFiles(), ui.Box("ul", "library-files")
	if len(ids) == 0 {
		return nil
	}
	for _, id := range ids {
		file, _ := p.Keep.Files.Get(id)
		name := fileName(p, id)
		if !f.finder.finds(name) {
			continue
		}
		show := ui.Box("button", "", ui.Line("strong", "", name+" "), ui.Line("span", "hint", ui.Either(file.Games > 0, p.Count("explorer.games", file.Games), p.Text("library.names"))))
		show.Press = func() {
			f.filter.set(mode.Filter{File: id})
			p.Do(ui.Focus{ID: ui.PlaceTitle})
		}
		list.Add(ui.Box("li", "", show.Set("type", "button").Idle(file.Games == 0), rowButton(p, "library.edit", name, "edit", func() { f.edit(id, name) })).Keyed(id))
	}
	return p.Section("library.files", f.finder.field(p, "library.find-file", len(ids)),
		ui.If(len(list.Children) > 0, list), ui.If(len(list.Children) == 0, p.Paragraph("hint", "library.no-name")))
}

func (f *files) edit(id, name string) {
	p := f.page
	remove := removeButton(p, name, "file.remove", func() { f.removing = append(f.removing, id) })
	(&form{title: "file.edit", kept: texts{name}, typed: texts{name}, more: remove, save: func(changed keep.Facts) {
		p.Keep.Edits.Add(id, changed)
		p.SayOnceStored("library.saved")
	}}).open(p)
}
