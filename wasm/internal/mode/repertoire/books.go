package repertoire

import (
	"slices"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/drill/lines"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// choicePrefix begins the name of the choice that makes a study part of the player's repertoire.
const choicePrefix = "repertoire-"

// keyOf names a study as drilled for one colour.
func keyOf(study string, own engine.Player) string { return board.Side(own) + "-" + study }

func parseKey(key string) (study string, own engine.Player) {
	side, study, _ := strings.Cut(key, "-")
	if side == "1" {
		return study, engine.White
	}
	return study, engine.Black
}

// book is a study read for one colour.
type book struct {
	*lines.Repertoire
	key   string
	study keep.Study
	// ids are those of its questions among the missed lines.
	ids []string
	// version is that of the studies when it was last checked.
	version int
}

// books reads the studies that are drilled, each once until it is edited.
type books struct {
	store *keep.Store
	byKey map[string]*book
}

// get reports whether the study has been read from the storage. The book is then nil if there is none.
func (b *books) get(key string) (found *book, read bool) {
	store := b.store
	id, own := parseKey(key)
	studyRead, missesRead := store.Want(store.Studies.ArchiveOf(id)), store.Want(store.MissedLines.Archive())
	if !studyRead || !missesRead || !store.Started() {
		return nil, false
	}
	if found = b.byKey[key]; found != nil && found.version == store.Studies.Version() {
		return found, true
	}
	study, exists := store.Studies.Get(id)
	if !exists {
		return nil, true
	}
	if found == nil || !slices.Equal(found.study.Versions, study.Versions) {
		whole, _ := study.Tree() // one that cannot be read has no questions
		found = &book{Repertoire: lines.New(whole, own), key: key}
		for _, q := range found.Questions {
			found.ids = append(found.ids, key+" "+q.Position.String())
		}
	}
	found.study, found.version, b.byKey[key] = study, store.Studies.Version(), found
	return found, true
}

// drilled returns the player's repertoire, as far as it has been read.
func (b *books) drilled() (all []*book) {
	choices := b.store.Choices
	for _, name := range slices.Clone(choices.IDs()) {
		if key, is := strings.CutPrefix(name, choicePrefix); is {
			if found, read := b.get(key); found != nil {
				all = append(all, found)
			} else if read {
				b.drop(key)
			}
		}
	}
	return all
}

// drop takes a study out of the repertoire, with its missed lines.
func (b *books) drop(key string) {
	b.store.Choices.Remove(choicePrefix + key)
	b.agenda(&book{key: key}, 0)
}

// agenda sums up a book's missed lines, and removes those that an edit has taken out of the study.
func (b *books) agenda(of *book, now ui.Duration) (agenda keep.Agenda) {
	misses := b.store.MissedLines
	for _, id := range slices.Clone(misses.IDs()) {
		switch {
		case !strings.HasPrefix(id, of.key+" "):
		case slices.Contains(of.ids, id):
			miss, _ := misses.Get(id)
			agenda.Add(miss.Schedule, now)
		default:
			misses.Remove(id)
		}
	}
	return agenda
}
