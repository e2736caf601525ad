package keep

import "reversi/wasm/internal/ui"

// Value is a kind of thing to remember.
type Value[T any] interface {
	// Merge returns what two copies know together. It is commutative, associative and
	// idempotent, and no device's clock decides what survives it.
	Merge(T) T
	fields() fields
}

// A Value may also have these methods.
type (
	// archivable values are read on demand, since they grow without limit.
	archivable interface{ archived() bool }
	// importable values are marked when they come from a file, which may be someone else's.
	importable[T any] interface{ imported() T }
)

// Collection holds the values of one kind, each under an id.
type Collection[T Value[T]] struct {
	kind   *kind
	decode func(fields) T
}

func newCollection[T Value[T]](all *entries, k *kind, decode func(fields) T) Collection[T] {
	k.merge = func(a, b fields) fields { return decode(a).Merge(decode(b)).fields() }
	k.archived = func(f fields) bool {
		value, can := any(decode(f)).(archivable)
		return can && value.archived()
	}
	k.imported = func(f fields) fields {
		if value, can := any(decode(f)).(importable[T]); can {
			return value.imported().fields()
		}
		return f
	}
	all.register(k)
	return Collection[T]{k, decode}
}

// Get returns a value, or else the zero one.
func (c Collection[T]) Get(id string) (value T, found bool) {
	if f, found := c.kind.get(id); found {
		return c.decode(f), true
	}
	return value, false
}

// Has reports whether there is a value under an id.
func (c Collection[T]) Has(id string) bool {
	_, found := c.kind.get(id)
	return found
}

// IDs returns the ids in order. The caller must not change them.
func (c Collection[T]) IDs() []string { return c.kind.ids() }

// Add merges a value into the one that is there.
func (c Collection[T]) Add(id string, value T) { c.kind.add(id, value.fields()) }

// Set replaces the value that this tab knows, as the player's own step back does.
func (c Collection[T]) Set(id string, value T) { c.kind.set(id, value.fields()) }

// Rewrite is [Collection.Set] for a value that must last whole, even if another tab has just
// removed the one that this tab knows.
func (c Collection[T]) Rewrite(id string, value T) { c.kind.entry(id).rewrite(value.fields()) }

// Remove removes the value that this tab knows.
func (c Collection[T]) Remove(id string) { c.kind.remove(id) }

// Stored reports whether the device's storage holds a value as it now stands.
func (c Collection[T]) Stored(id string) bool {
	e := c.kind.byID[id]
	return e != nil && len(e.rows) > 0 && e.unsaved == ""
}

// OnlyHere reports whether no version of a value has ever been sent to the device's storage.
func (c Collection[T]) OnlyHere(id string) bool {
	e := c.kind.byID[id]
	return e != nil && len(e.rows) == 1 && e.unsaved != "" && !e.wasStored()
}

// Version rises whenever a value changes.
func (c Collection[T]) Version() int { return c.kind.version }

// Archive names the values that are read on demand, for [Store.Want].
func (c Collection[T]) Archive() Archive { return Archive(ui.PastPrefix + c.kind.name + "/") }

// ArchiveOf names one of them.
func (c Collection[T]) ArchiveOf(id string) Archive { return c.Archive() + Archive(id+rowMark) }

// later returns the value with the higher rank. Their texts break a tie, so that
// the order of the two never matters.
func later[T Value[T]](a, b T, rankA, rankB int) T {
	if rankB > rankA || rankB == rankA && b.fields() > a.fields() {
		return b
	}
	return a
}
