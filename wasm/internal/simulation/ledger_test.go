package simulation

import "math/big"

// This file is the model of what a player owns. It knows nothing of how the page merges:
// only what was done on a device, and which tabs must have heard of it.

// thing is something that a player can own.
type thing struct {
	kind kind
	// name is a game's moves, a seat's code and key, or the words for the others.
	name string
}

type kind string

const (
	playing  kind = "game in progress"
	finished kind = "finished game"
	seat     kind = "seat"
	progress kind = "progress"
	choice   kind = "choice"
	// These two are in no list. The model only follows who knows of them.
	promised kind = "promise"
	news     kind = "news"
)

func (t thing) String() string { return "the " + string(t.kind) + " " + t.name }

// fate is what a deed means for a thing.
type fate int

const (
	// unsure is a thing that may be there or not.
	unsure fate = iota
	owned
	removed
)

// deed is one change of a thing's fate.
type deed struct {
	number int
	fate   fate
	// after holds the deeds that its tab is sure to have known.
	after knowledge
	// erasure is set if it was all erased, which leaves no trace of what there was.
	erasure bool
}

// knowledge is a set of deeds, by their numbers. It is never changed.
type knowledge struct{ bits *big.Int }

var nothing = knowledge{new(big.Int)}

func (k knowledge) has(number int) bool { return k.bits.Bit(number) == 1 }

func (k knowledge) with(number int) knowledge {
	return knowledge{new(big.Int).SetBit(k.bits, number, 1)}
}

func (k knowledge) plus(other knowledge) knowledge {
	return knowledge{new(big.Int).Or(k.bits, other.bits)}
}

func (k knowledge) within(other knowledge) knowledge {
	return knowledge{new(big.Int).And(k.bits, other.bits)}
}

func (k knowledge) without(other knowledge) knowledge {
	return knowledge{new(big.Int).AndNot(k.bits, other.bits)}
}

// ledger holds all that was done on one device.
type ledger struct {
	// things are in the order of their first deeds, since a run must not depend on a map's.
	things []thing
	deeds  map[thing][]deed
	count  int
	// all holds every deed.
	all knowledge
}

// record adds a deed that someone did with some knowledge, and returns its number.
func (l *ledger) record(t thing, d deed) int {
	if len(l.deeds[t]) == 0 {
		l.things = append(l.things, t)
	}
	d.number = l.count
	l.count++
	l.deeds[t], l.all = append(l.deeds[t], d), l.all.with(d.number)
	return d.number
}

// verdict returns the deed that decides a thing's fate for someone with this knowledge: one
// that they know, and that came after all that says otherwise. Where deeds crossed, or
// where one may or may not have arrived, nothing is decided.
func (l *ledger) verdict(t thing, known knowledge) deed {
	deeds := l.deeds[t]
	for i := len(deeds) - 1; i >= 0; i-- {
		decides := known.has(deeds[i].number)
		for _, other := range deeds {
			decides = decides && (other.fate == deeds[i].fate || deeds[i].after.has(other.number))
		}
		if decides {
			return deeds[i]
		}
	}
	return deed{}
}

// disputed reports whether a thing was ever anything but owned.
func (l *ledger) disputed(t thing) bool {
	for _, d := range l.deeds[t] {
		if d.fate != owned {
			return true
		}
	}
	return false
}
