package keep

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// row is one tab's version of an entry. It is stored under the key KIND/ID@NUMBER, after
// [ui.PastPrefix] if it is archived, as a checksum, a space and its fields.
type row struct {
	key   string
	value fields
}

const rowMark = "@"

func (r row) stored() ui.Stored {
	return ui.Stored{Key: r.key, Value: checksum(r.key+string(r.value)) + " " + string(r.value)}
}

// entryAt returns the entry that a row's key belongs to, or nil if its kind is not known.
func (all *entries) entryAt(key string) *entry {
	name := strings.TrimPrefix(key[:max(strings.LastIndex(key, rowMark), 0)], ui.PastPrefix)
	kindName, id, _ := strings.Cut(name, "/")
	if k := all.kind(kindName); k != nil {
		return k.entry(id)
	}
	return nil
}

// parseRow returns no entry for a row of a later release, which is left alone. A row that
// is not sound becomes one of the kind "damaged", so that it costs nothing else.
func (all *entries) parseRow(s ui.Stored) (e *entry, r row, sound bool) {
	var value fields
	if strings.Contains(s.Key, rowMark) {
		sum, text, _ := strings.Cut(s.Value, " ")
		if value, sound = fields(text), sum == checksum(s.Key+text); sound {
			return all.entryAt(s.Key), row{s.Key, value}, true
		}
	} else if kindName, id, value, sound := fromVersion1(s.Key, fields(s.Value)); sound {
		return all.kind(kindName).entry(id), row{s.Key, value}, true
	}
	id, aside := setAside(s)
	return all.kind("damaged").entry(id), row{s.Key, aside}, false
}

// damagedRow is a row that cannot be read. It is kept, and saved to files, for whoever can mend it.
type damagedRow struct{ key, value string }

func setAside(s ui.Stored) (id string, value fields) {
	return checksum(s.Key + s.Value), damagedRow{s.Key, s.Value}.fields()
}

func (d damagedRow) Merge(other damagedRow) damagedRow { return later(d, other, 0, 0) }

func (d damagedRow) archived() bool { return true }

func (d damagedRow) fields() fields { return fields("").with("key", d.key).with("value", d.value) }

func decodeDamagedRow(f fields) damagedRow { return damagedRow{f.text("key"), f.text("value")} }
