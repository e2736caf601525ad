package event

import (
	"slices"

	"reversi/engine"
	"reversi/relay/protocol"
)

// plausible checks what the rest of the package relies on, so that a record with a right
// checksum and wrong content cannot stop the relay.
func (e *Event) plausible() bool {
	if len(e.code) != protocol.CodeLength || e.revision <= 0 || e.Deadline() <= 0 || slices.Contains(e.recent, "") {
		return false
	}
	if e.closed {
		return len(e.entrants)+len(e.rounds) == 0 && e.Deadline() == e.expires
	}
	return e.settings.Size.Valid() && e.plausibleEntrants() && e.plausibleSchedule() && e.plausibleRounds()
}

func (e *Event) plausibleEntrants() bool {
	previous := 0
	for _, p := range e.entrants {
		_, fits := protocol.CleanName(p.Name)
		known := p.admitted() || p.Status == protocol.Waiting || p.Status == protocol.Retired
		numbered := previous < p.ID && p.ID <= e.lastEntrant && p.Namesake >= 0 && p.Namesake <= e.lastEntrant
		if !fits || !known || !numbered || len(p.Marks) > len(e.tasks) {
			return false
		}
		previous = p.ID
	}
	return e.capacity() > 0 && len(e.entrants) <= e.capacity()
}

func (e *Event) plausibleSchedule() bool {
	rounds := e.settings.Rounds
	betweenRounds := len(e.rounds) > 0 && !e.inLastRound() && e.complete()
	switch {
	case len(e.rounds) > rounds || rounds > protocol.MaxRounds || e.nextRound != 0 && !betweenRounds:
		return false
	case e.settings.System == protocol.Swiss:
		return len(e.field) == 0
	}
	return len(e.field) <= len(e.entrants) && e.allEntered(e.field...) && len(e.schedule()) == rounds && (rounds == 0) == (len(e.rounds) == 0)
}

func (e *Event) plausibleRounds() bool {
	for i, r := range e.rounds {
		for _, b := range r.Boards {
			if !e.plausibleBoard(&b) || b.running() && i+1 < len(e.rounds) {
				return false
			}
		}
		if len(r.Boards) == 0 || !e.allEntered(r.Byes...) {
			return false
		}
	}
	return true
}

func (e *Event) plausibleBoard(b *board) bool {
	size := e.settings.Size
	offBoard := func(cell byte) bool { return !size.Contains(engine.Cell(cell)) }
	return e.allEntered(b.Black, b.White) && (b.Conclusion == "" || possible(b.result(), size)) && !slices.ContainsFunc(b.Moves, offBoard)
}

func (e *Event) allEntered(ids ...int) bool {
	return !slices.ContainsFunc(ids, func(id int) bool {
		_, found := e.indexOf(id)
		return !found
	})
}
