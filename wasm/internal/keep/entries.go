package keep

import (
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// entries is this tab's copy of the stored rows, with its own changes on top. It knows
// values only as texts, so that a new kind adds little to the page's weight.
type entries struct {
	page  *ui.Context
	kinds []*kind
	// dirty are the entries of which the device's storage lacks a change.
	dirty []*entry
	// changes rises with each change of a value, or of what is dirty.
	changes      int
	highestOrder int
}

// kind holds the entries of one [Collection].
type kind struct {
	all  *entries
	name string
	// ofSeat kinds have ids that start with a [SeatID], and last as long as that seat or [Pass] does.
	ofSeat bool
	// forGood kinds are stored even with remembering off.
	forGood bool
	// staysHere kinds never go into a file.
	staysHere bool
	// unshelved kinds never wait in the tab's storage, which has no room for all of a file.
	unshelved bool
	// bulky kinds leave the page's memory once they are stored, for as long as nobody wants them.
	bulky bool
	// isDetail, if not nil, tells a value that only describes another, as a study's new name does.
	// That has a row of its own, which counts for nothing once the others are removed.
	isDetail func(fields) bool
	merge    func(a, b fields) fields
	imported func(fields) fields
	archived func(fields) bool

	byID    map[string]*entry
	sorted  []string
	version int
}

// entry is one value. It has none once it has no rows, or only details.
type entry struct {
	kind *kind
	id   string
	rows []row
	// value is the merge of the rows, and orphaned is set if that is only a detail.
	value    fields
	orphaned bool
	// unsaved is the key of the row that the storage has yet to confirm, and sent is set
	// if it may hold that row all the same.
	unsaved string
	sent    bool
	// dropped are the keys of the rows that the storage has yet to delete.
	dropped []string
	// request numbers the write that carries these changes, or last failed to.
	request int
	listed  bool // among the dirty
}

func (all *entries) register(k *kind) {
	k.all, k.byID = all, map[string]*entry{}
	all.kinds = append(all.kinds, k)
}

func (all *entries) kind(name string) *kind {
	for _, k := range all.kinds {
		if k.name == name {
			return k
		}
	}
	return nil
}

func (all *entries) clear() {
	for _, k := range all.kinds {
		k.byID, k.sorted = map[string]*entry{}, nil
		k.version++
	}
	all.dirty = nil
	all.changes++
}

func (k *kind) get(id string) (value fields, found bool) {
	if e := k.byID[id]; e != nil && e.exists() {
		return e.value, true
	}
	return "", false
}

func (k *kind) entry(id string) *entry {
	e := k.byID[id]
	if e == nil {
		e = &entry{kind: k, id: id}
		k.byID[id] = e
	}
	return e
}

func (k *kind) ids() []string {
	if k.sorted == nil {
		k.sorted = make([]string, 0, len(k.byID))
		for id, e := range k.byID {
			if e.exists() {
				k.sorted = append(k.sorted, id)
			}
		}
		slices.Sort(k.sorted)
	}
	return k.sorted
}

// add reports whether the value was news.
func (k *kind) add(id string, value fields) bool {
	merged := value
	if known, found := k.get(id); found {
		// A known value is merged with itself, since an older release spelt it otherwise.
		if merged = k.merge(known, value); merged == k.merge(known, known) {
			return false
		}
	}
	switch {
	case k.isDetail == nil:
		k.set(id, merged)
	case k.isDetail(value):
		k.entry(id).addDetail(value)
	default:
		k.entry(id).rewrite(merged)
	}
	return true
}

func (k *kind) set(id string, value fields) {
	if known, found := k.get(id); !found || known != value {
		k.entry(id).change(value)
	}
}

func (k *kind) remove(id string) {
	if _, found := k.get(id); found {
		e := k.byID[id]
		e.dropRows()
		e.remerge()
	}
}

// change spares each stored row whose lines all stay, and writes only the other lines. Writing
// such a row again would bring back a finished game that another tab has just removed.
func (e *entry) change(value fields) {
	lines := strings.Split(string(value), lineSeparator)
	var spared, replaced []row
	for _, r := range e.rows {
		held := strings.Split(string(r.value), lineSeparator)
		others := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(held, line) })
		if r.key != e.unsaved && len(others) > 0 && len(others)+len(held) == len(lines) {
			spared, lines = append(spared, r), others
		} else {
			replaced = append(replaced, r)
		}
	}
	e.replace(replaced, spared, fields(strings.Join(lines, lineSeparator)))
}

// addDetail spares the stored rows that it describes, which another tab may just have removed.
func (e *entry) addDetail(detail fields) {
	var spared, replaced []row
	for _, r := range e.rows {
		if r.key == e.unsaved || e.kind.isDetail(r.value) {
			replaced, detail = append(replaced, r), e.kind.merge(detail, r.value)
		} else {
			spared = append(spared, r)
		}
	}
	e.replace(replaced, spared, detail)
}

// replace puts one new row in place of some of the rows.
func (e *entry) replace(replaced, spared []row, value fields) {
	e.rows = replaced
	if e.rewrite(value); len(spared) > 0 {
		e.rows = append(e.rows, spared...)
		e.remerge()
	}
}

// rewrite puts one new row in place of all that this tab knows.
func (e *entry) rewrite(value fields) {
	random := e.kind.all.page.RandomInt
	key := e.name() + rowMark + strconv.Itoa(random()<<31|random())
	if e.kind.archived(value) {
		key = ui.PastPrefix + key
	}
	e.dropRows()
	e.rows, e.unsaved = []row{{key, value}}, key
	e.remerge()
}

func (e *entry) exists() bool { return len(e.rows) > 0 && !e.orphaned }

func (e *entry) name() string { return e.kind.name + "/" + e.id }

func (e *entry) dropRows() {
	for _, r := range e.rows {
		if r.key != e.unsaved || e.sent {
			e.dropped = append(e.dropped, r.key)
		}
	}
	e.rows, e.unsaved, e.sent, e.request = nil, "", false, 0
	e.markDirty()
}

func (e *entry) markDirty() {
	all := e.kind.all
	if all.changes++; !e.listed {
		e.listed, all.dirty = true, append(all.dirty, e)
	}
}

func (e *entry) isDirty() bool { return e.unsaved != "" || len(e.dropped) > 0 }

// wasStored reports whether the device's storage holds some version of the entry.
func (e *entry) wasStored() bool { return e.sent || len(e.dropped) > 0 }

// remerge follows a change of the rows.
func (e *entry) remerge() {
	k := e.kind
	e.value = ""
	for i, r := range e.rows {
		if i == 0 {
			e.value = r.value
		} else {
			e.value = k.merge(e.value, r.value)
		}
	}
	e.orphaned = len(e.rows) > 0 && k.isDetail != nil && k.isDetail(e.value)
	if len(e.rows) == 0 && !e.listed {
		delete(k.byID, e.id)
	}
	if !k.bulky {
		for part := range strings.SplitSeq(string(e.value), lineSeparator) {
			k.all.highestOrder = max(k.all.highestOrder, fields(part).number(orderField))
		}
	}
	k.sorted = nil
	k.version++
	k.all.changes++
}

// changes returns the rows that bring the storage up to date.
func (e *entry) changes() (rows []ui.Stored) {
	for _, r := range e.rows {
		if r.key == e.unsaved {
			rows = append(rows, r.stored())
		}
	}
	for _, key := range e.dropped {
		rows = append(rows, ui.Stored{Key: key})
	}
	return rows
}

// confirm notes that the storage has taken rows.
func (all *entries) confirm(rows []ui.Stored) {
	written := make(map[string]string, len(rows))
	for _, r := range rows {
		written[r.Key] = r.Value
	}
	for _, e := range all.dirty {
		if written[e.unsaved] != "" {
			e.unsaved, e.sent = "", false
		}
		e.dropped = slices.DeleteFunc(e.dropped, func(key string) bool {
			value, found := written[key]
			return found && value == ""
		})
	}
	all.changes++
}

// tidy takes the entries that have no change left off the list of dirty ones.
func (all *entries) tidy() {
	all.dirty = slices.DeleteFunc(all.dirty, func(e *entry) bool {
		if e.listed = e.isDirty(); !e.listed && len(e.rows) == 0 {
			delete(e.kind.byID, e.id)
		}
		return !e.listed
	})
}

// replaceStored takes what the storage holds, in place of the rows that were known
// under the keys that it was asked for. It returns the entries that had damaged rows.
func (all *entries) replaceStored(stored []ui.Stored, wasRead func(key string) bool) (damaged []*entry) {
	read := map[*entry][]row{}
	for _, s := range stored {
		if e, r, sound := all.parseRow(s); e != nil && s.Key != e.unsaved && !slices.Contains(e.dropped, s.Key) {
			if read[e] = append(read[e], r); !sound {
				damaged = append(damaged, e)
			}
		}
	}
	for _, k := range all.kinds {
		for _, e := range k.byID {
			rows := read[e]
			for _, r := range e.rows {
				if r.key == e.unsaved || !wasRead(r.key) {
					rows = append(rows, r)
				}
			}
			if len(rows) != len(e.rows) || slices.ContainsFunc(rows, func(r row) bool { return !slices.Contains(e.rows, r) }) {
				e.rows = rows
				e.remerge()
			}
			if e.orphaned && wasRead(e.rows[0].key) {
				e.dropRows()
				e.remerge()
			}
		}
	}
	return damaged
}

// forgetStorage keeps every value as a change of this tab's, once the storage has gone.
func (all *entries) forgetStorage() {
	for _, k := range all.kinds {
		for _, id := range k.ids() {
			k.byID[id].rewrite(k.byID[id].value)
		}
	}
	for _, e := range all.dirty {
		e.dropped = nil
	}
}
