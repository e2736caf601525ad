package library

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/opening"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// studiesTitle is the id of the list's heading.
const studiesTitle = "studies-title"

// studies lists the player's studies, and saves a board as one.
type studies struct {
	page   *mode.Page
	boards ui.BoardList
	finder finder
	saving *mode.Dialog
	// trees holds those that have been shown, as of a version of the store.
	trees   map[string]tree.Tree
	version int
}

func textsOf(study keep.Study) (t texts) {
	for subject, fact := range study.Facts {
		t[subject] = fact.Text
	}
	return t
}

// save asks for a name. A board that came from a study is saved as that study again, unless
// it is given another name.
func (s *studies) save(screen *mode.Screen) {
	p, store, about := s.page, s.page.Keep, &screen.About
	f := &form{title: "study.save", last: keep.Result, ready: func() bool { return store.Has(store.Studies.Archive()) || store.Trouble() == keep.Unreachable }}
	if study, found := store.Studies.Get(screen.Saved.ID); found {
		f.kept = textsOf(study)
		f.typed = f.kept
	} else {
		names := mode.NewLinkDetails(*about, screen.Players.Names, false).About.Names
		name := ui.Join(" – ", names[:]...)
		f.typed = texts{ui.Either(name != "", name, opening.Name(screen.Tree.Game())), names[0], names[1], about.Event, about.Date}
	}
	f.save = func(changed keep.Facts) {
		saved := screen.Saved
		if changed[keep.Title].Text != "" {
			*saved = mode.SavedStudy{ID: strconv.Itoa(p.RandomInt()<<31 | p.RandomInt())}
		}
		study, found := store.Studies.Get(saved.ID)
		for subject, text := range f.kept {
			if !found && text != "" { // it is a copy, or another tab has just removed it
				study.Facts[subject] = keep.Fact{Text: text, Order: 1}
			}
		}
		study.Facts = study.Facts.Merge(changed)
		study, saved.Edition = study.Revised(saved.Edition, screen.Tree)
		store.Studies.Rewrite(saved.ID, study)
		p.SayOnceStored(ui.Either(store.On(), "study.saved", "study.saved-for-visit"))
	}
	s.saving = f.open(p)
}

func (s *studies) draw() *ui.Node {
	p, all := s.page, s.page.Keep.Studies
	if len(all.IDs()) == 0 {
		return nil
	}
	if s.version != all.Version() {
		s.trees, s.version = map[string]tree.Tree{}, all.Version()
	}
	var found []string
	for _, id := range p.Keep.StudiesByName() {
		if study, _ := all.Get(id); s.finder.finds(study.Name()) {
			found = append(found, id)
		}
	}
	section := p.Section("library.studies", s.finder.field(p, "library.find-study", len(all.IDs())),
		s.boards.Draw(p.Context, "studies", len(found), func(i int) *ui.Node { return s.card(found[i]) }),
		ui.If(len(found) == 0, p.Paragraph("hint", "library.no-name")))
	section.Children[0].Focusable(studiesTitle)
	return section
}

func (s *studies) card(id string) *ui.Node {
	p := s.page
	study, _ := p.Keep.Studies.Get(id)
	whole, parsed := s.trees[id]
	if !parsed {
		whole, _ = study.Tree()
		s.trees[id] = whole
	}
	t := textsOf(study)
	card := ui.BoardCard{Key: id, Title: study.Name(), Text: p.Text("games.damaged")}
	var drill ui.Action
	if whole.Root() != nil {
		about := job.About{Names: [2]string{t[keep.BlackName], t[keep.WhiteName]}, Event: t[keep.EventName], Date: t[keep.Date]}
		card.Position = whole.Game().State()
		card.Text = ui.Join(" · ", ui.Join(" – ", about.Names[:]...), t[keep.Result], about.Event, about.Date, p.Count("moves", whole.Len()))
		card.Open = func() {
			free, _ := whole.Promote(whole.Played()).WithOutcome(engine.Outcome{}).WithPlayed("") // the root is always there
			p.Send(mode.ReviewWanted{Tree: free, About: about, Players: news.Players{Names: about.Names}, Saved: mode.SavedStudy{ID: id, Edition: study.Edition()}})
		}
		drill = ui.When(whole.Len() > 0, func() { p.Send(mode.DrillWanted{Study: id}) })
	}
	card.Aside = ui.Box("div", "study-actions", p.Button("library.drill", drill).Set("title", p.Text("games.row-action", p.Text("library.drill"), study.Name())),
		rowButton(p, "library.edit", study.Name(), "edit", func() { s.edit(id, t) }))
	return s.boards.Card(card).Set("data-study-card", "")
}

func (s *studies) edit(id string, kept texts) {
	p, all := s.page, s.page.Keep.Studies
	remove := removeButton(p, kept[keep.Title], "study.remove", func() {
		all.Remove(id)
		p.SayOnceStored("library.removed")
	})
	(&form{title: "study.edit", last: keep.Result, kept: kept, typed: kept, more: remove, save: func(changed keep.Facts) {
		if all.Has(id) {
			all.Add(id, keep.Study{Facts: changed})
			p.SayOnceStored("library.saved")
		}
	}}).open(p)
}
