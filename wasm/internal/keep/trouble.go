package keep

// Trouble is why the storage does not hold what it should. It is also the event that
// tells of it, and the last part of its sentence's key.
type Trouble string

// The troubles.
const (
	// Blocked answers [Store.TurnOn] in a browser that allows no storage.
	Blocked     Trouble = "blocked"
	Full        Trouble = "full"
	Unreachable Trouble = "unreachable"
	// Evicted is set when the browser has erased the storage by itself.
	Evicted      Trouble = "evicted"
	DamagedEntry Trouble = "damaged"
	NotErased    Trouble = "not-erased"
)

// StopsWrites reports whether changes fail to reach the storage while a trouble lasts.
func (t Trouble) StopsWrites() bool { return t == Blocked || t == Full || t == Unreachable }

// report tells of a trouble once, although every move may run into it.
func (d *device) report(trouble Trouble) {
	if d.trouble != trouble {
		d.trouble = trouble
		d.store.tell(trouble)
	}
}

// recover follows a request that went well.
func (d *device) recover() {
	d.failures = 0
	if d.trouble == Unreachable || d.trouble == Full && !d.store.anyRefusedOrRetried() {
		d.trouble = ""
	}
}

func (s *Store) anyRefusedOrRetried() bool {
	for _, e := range s.entries.dirty {
		if e.isDirty() && e.request != 0 {
			return true
		}
	}
	return false
}

// Trouble returns the latest trouble, unless it has passed.
func (s *Store) Trouble() Trouble { return s.device.trouble }

// Unkept returns the names of the kinds of which something belongs in the storage and is not there.
func (s *Store) Unkept() (kinds []string) {
	for _, k := range s.entries.kinds {
		for _, e := range s.entries.dirty {
			if e.kind == k && e.unsaved != "" && s.lasts(e) {
				kinds = append(kinds, k.name)
				break
			}
		}
	}
	return kinds
}
