package keep

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// LibraryFile lists a file that the player has opened. Its id is a digest of its [Volume], which
// has the same id. The two are added and removed in one event, and so in one write.
type LibraryFile struct {
	Name string
	// Games is zero for a file of WTHOR names.
	Games int
	// Order is the [Store.NextOrder] of its opening.
	Order int
}

// Merge keeps the first opening, so that the games keep their numbers.
func (l LibraryFile) Merge(other LibraryFile) LibraryFile {
	return later(l, other, other.Order, l.Order)
}

func (l LibraryFile) archived() bool { return true }

func (l LibraryFile) fields() fields {
	return fields("").withFlag("file", true).with("name", l.Name).withNumber("games", l.Games).withNumber(orderField, l.Order)
}

func decodeLibraryFile(f fields) LibraryFile {
	return LibraryFile{ui.Shorten(f.text("name"), longestName), f.number("games"), f.number(orderField)}
}

// LibraryFiles returns the ids of the library's files, in the order of their opening.
func (s *Store) LibraryFiles() []string {
	return highestFirst(s.Files.IDs(), func(id string) int {
		const latest = 1 << 60
		file, _ := s.Files.Get(id)
		return latest - file.Order
	})
}

// Volume is the content of a [LibraryFile], as package engine/library writes it. Only the
// worker can read it. It may take megabytes, and holds no sign that a field would escape.
type Volume string

// Merge has nothing to choose, unless a copy was tampered with.
func (v Volume) Merge(other Volume) Volume { return max(v, other) }

func (v Volume) archived() bool { return true }

const volumeField = "volume="

func (v Volume) fields() fields { return fields(volumeField + v) }

func decodeVolume(f fields) Volume { return Volume(strings.TrimPrefix(string(f), volumeField)) }

// releaseBulk forgets the bulky values that the storage holds and no part wants.
func (all *entries) releaseBulk(wanted []string) {
	for _, k := range all.kinds {
		if !k.bulky {
			continue
		}
		for _, e := range k.byID {
			if !e.listed && (len(e.rows) == 0 || !hasPrefixIn(wanted, e.rows[0].key)) {
				e.rows = nil
				e.remerge()
			}
		}
	}
}
