package analysis

import (
	"cmp"
	"slices"

	"reversi/engine"
	"reversi/wasm/internal/job"
)

const (
	// mostPositions bounds the memory of values. The latest half of them are always kept.
	mostPositions = 8192
	// bookReach is how deep a search must go to replace the book's value.
	bookReach = 18
)

// findings is what the live search knows of a position.
type findings struct {
	position engine.State
	official bool
	record   job.Record
	// values holds every legal move, best first, once there are any.
	values, book []job.Value
	// revision rises with each change.
	revision int
}

type positionKey struct {
	position engine.Position
	official bool
}

// positions keeps findings whatever the game or the order of moves.
type positions struct{ recent, older map[positionKey]*findings }

func (p *positions) at(position engine.State, official bool) *findings {
	key := positionKey{position.Position(), official}
	found := p.recent[key]
	if found != nil {
		return found
	}
	if found = p.older[key]; found == nil {
		found = &findings{position: position, official: official, record: job.PositionRecord(position)}
	}
	if p.recent == nil || len(p.recent) >= mostPositions/2 {
		p.recent, p.older = map[positionKey]*findings{}, p.recent
	}
	p.recent[key] = found
	return found
}

// take adds a search's values.
func (f *findings) take(values []job.Value) {
	f.values = replaced(f.values, values)
	// Equal moves stand in the order of their cells, and not in that of the workers' replies.
	slices.SortFunc(f.values, func(a, b job.Value) int { return cmp.Or(b.Discs-a.Discs, int(a.Move-b.Move)) })
	f.revision++
}

// replaced returns values with newer ones in place of those for the same moves, best first.
func replaced(values, newer []job.Value) (sorted []job.Value) {
	insert := func(value job.Value) {
		at := len(sorted)
		for sorted = append(sorted, value); at > 0 && sorted[at-1].Discs < value.Discs; at-- {
			sorted[at] = sorted[at-1]
		}
		sorted[at] = value
	}
	for _, value := range values {
		if update, found := valueOf(newer, value.Move); found {
			value = update
		}
		insert(value)
	}
	for _, value := range newer {
		if _, found := valueOf(values, value.Move); !found {
			insert(value)
		}
	}
	return sorted
}

func valueOf(values []job.Value, move engine.Cell) (job.Value, bool) {
	return (&job.Verdict{Values: values}).Of(move)
}

func proven(values []job.Value) bool {
	for i := range values {
		if !values[i].Exact {
			return false
		}
	}
	return len(values) > 0
}

// reach returns how far all the values have been searched.
func reach(values []job.Value) (least job.Value) {
	for i := range values {
		if i == 0 || values[i].Reach() < least.Reach() {
			least = values[i]
		}
	}
	return least
}

// best returns the values to show, and whether they are the book's.
func (f *findings) best() (values []job.Value, fromBook bool) {
	if least := reach(f.values); len(f.book) == 0 || least.Reach() >= bookReach {
		return f.values, false
	}
	// The book names the best move that leaves it, so no other is worth more than that one.
	ceiling := f.book[0].Discs
	for _, value := range f.book {
		if len(value.Line) == 1 {
			ceiling = value.Discs
		}
	}
	for _, value := range f.values {
		if _, booked := valueOf(f.book, value.Move); value.Exact || !booked {
			if !value.Exact {
				value.Discs = min(value.Discs, ceiling)
			}
			values = append(values, value)
		}
	}
	return replaced(f.book, values), true
}
