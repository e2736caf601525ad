package remember

import (
	"strconv"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// savedFile saves and loads the one file. Both wait until all that is stored has been read.
type savedFile struct {
	page *mode.Page
	// saving is set, and loading holds the file's text, during that wait.
	saving  bool
	loading *string
}

func (s *savedFile) update(event ui.Event) {
	p, store := s.page, s.page.Keep
	if file, chosen := event.(ui.SavedFileChosen); chosen && file.Size > ui.MaxSavedFileSize {
		s.refuse(keep.TooLarge)
	} else if chosen {
		s.loading = &file.Content
	}
	if !s.saving && s.loading == nil || !store.Want(keep.Everything) || store.Reading() {
		return
	}
	if s.loading != nil {
		s.load(*s.loading)
	}
	if s.saving {
		p.Do(ui.Download{Name: "reversi-saved.txt", Text: store.File()})
	}
	s.saving, s.loading = false, nil
}

// load turns remembering on, as its label says: whoever brings their games here wants them kept.
func (s *savedFile) load(text string) {
	added, refusal := s.page.Keep.Load(text)
	if refusal != "" {
		s.refuse(refusal)
		return
	}
	s.page.Keep.TurnOn()
	s.page.SayOnceStored(ui.Either(added > 0, "games.loaded", "games.nothing-new"))
}

func (s *savedFile) refuse(why keep.FileError) {
	s.page.Say(s.page.Text("games.refused."+string(why), strconv.Itoa(ui.MaxSavedFileSize>>20)))
}

func (s *savedFile) controls() *ui.Node {
	p := s.page
	return p.Section("games.move", ui.Box("div", "card saved-file",
		p.Paragraph("hint", "games.move-text"),
		ui.Buttons(p.Button("games.save", func() { s.saving = true }).Icon("export"), p.FilePicker(ui.SavedFileField, false)),
		fragilityHint(p)))
}
