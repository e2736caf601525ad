package event

import (
	"slices"

	"reversi/relay/protocol"
)

func (e *Event) setStatus(r *request) error {
	p, err := e.entrant(r.Player)
	if err == nil && !r.byOrganiser {
		err = e.mayChoose(&p, r)
	}
	leftOutOfSchedule := len(e.field) > 0 && !slices.Contains(e.field, p.ID)
	switch {
	case err != nil:
		return err
	case p.Status == r.Status:
		return errNoChange
	case leftOutOfSchedule && r.Status != protocol.Retired:
		return protocol.ScheduleFixed
	case r.overtaken(p.StatusSet):
		return protocol.Stale
	}
	p.Status, p.StatusSet = r.Status, r.stamp(e)
	e.put(p)
	if p.Status == protocol.Retired {
		e.forfeitGameOf(p.ID)
	}
	return nil
}

// mayChoose checks a status that a player asks for.
func (e *Event) mayChoose(p *entrant, r *request) error {
	switch {
	case r.holder == 0:
		return protocol.WrongKey
	case r.holder != p.ID:
		return protocol.OrganiserOnly
	case p.Status == r.Status:
		return nil
	case !p.admitted() && r.Status != protocol.Retired:
		return protocol.OrganiserOnly
	case e.over():
		return protocol.EventOver // a withdrawal would still change the others' quotients
	}
	return nil
}

func (p *entrant) admitted() bool {
	return p.Status == protocol.Playing || p.Status == protocol.SittingOut
}

// forfeitGameOf spares a game whose score awaits its confirmation, since that one has been played.
func (e *Event) forfeitGameOf(id int) {
	for i, b := range e.latest().Boards {
		if b.has(id) && b.Conclusion == "" {
			e.putBoard(len(e.rounds), i, b.forfeited(b.Black != id, b.White != id, e.settings.Size))
		}
	}
}

func (e *Event) playing(id int) bool {
	p, _ := e.entrant(id)
	return p.Status == protocol.Playing
}

func (e *Event) countPlaying() (count int) {
	for i := range e.entrants {
		if e.entrants[i].Status == protocol.Playing {
			count++
		}
	}
	return count
}
