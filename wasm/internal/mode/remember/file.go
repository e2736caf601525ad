package remember

import (
	"strconv"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func (r *Part) fileControls() *ui.Node {
	p := r.page
	save := func() { p.Do(ui.Download{Name: "reversi-saved.txt", Text: p.Memory.File()}) }
	return ui.Box("div", "rows file",
		ui.Line("h3", "", p.Text("games.move")),
		p.Paragraph("hint", "games.move-text"),
		p.Button("games.save", save).Icon("export"),
		p.Labelled(ui.SavedFileField, ui.Box("input", "").Set("type", "file")))
}

// load changes nothing unless the whole file is sound. Whoever brings their games
// here wants them kept, so it turns remembering on, as its label says.
func (r *Part) load(file ui.SavedFileChosen) {
	p := r.page
	if file.Size > ui.MaxFileSize {
		p.Say(p.Text("import.too-large", strconv.Itoa(ui.MaxFileSize>>20)))
		return
	}
	entries, refusal := keep.ParseFile(file.Content)
	if refusal != "" {
		p.Say(p.Text("games.refused." + string(refusal)))
		return
	}
	added := p.Memory.Merge(entries)
	p.Say(p.Text(ui.Either(added > 0, "games.loaded", "games.nothing-new")))
	p.Aid = p.Memory.Get(aidKey) != ""
	p.Send(mode.Remembered{})
	r.turnOn()
}
