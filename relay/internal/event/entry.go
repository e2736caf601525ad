package event

import (
	"slices"
	"strings"

	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

func (e *Event) enter(r *request) error {
	// On a shared tablet, a silent success would give one pupil's work to another.
	asAnotherPupil := e.isClass() && r.holder != 0 && r.Player != 0 && r.Player != r.holder
	switch {
	case r.byOrganiser || asAnotherPupil:
		return protocol.WrongKey
	case r.holder != 0:
		return errNoChange
	case e.isClass() && r.PIN == "":
		return protocol.Malformed
	case r.Player != 0:
		return e.claim(r.Player, r)
	case e.settings.EntriesClosed:
		return protocol.EntriesClosed
	case e.over():
		return protocol.EventOver
	}
	status := protocol.Playing
	if len(e.rounds) > 0 {
		status = protocol.Waiting
	}
	if err := e.add([]protocol.Entrant{{Name: r.name}}, status); err != nil {
		return err
	}
	return e.claim(e.lastEntrant, r)
}

// claim gives a listed name to the sender's key.
func (e *Event) claim(id int, r *request) error {
	p, err := e.entrant(id)
	switch {
	case err != nil:
		return err
	case p.PIN != nil:
		return e.unlock(p, r)
	case p.claimed():
		return protocol.PlaceTaken
	case e.isClass():
		p.PIN = &pin{Digest: e.digestOfPIN(id, r.PIN)}
	}
	p.Keys = []secret.Digest{r.key}
	e.put(p)
	return nil
}

// enlist needs no admission for a latecomer, since it is the organiser who adds them.
func (e *Event) enlist(r *request) error { return e.add(r.Entrants, protocol.Playing) }

func (e *Event) add(newcomers []protocol.Entrant, status protocol.Status) error {
	switch {
	case len(e.field) > 0:
		return protocol.ScheduleFixed
	case len(e.entrants)+len(newcomers) > e.capacity():
		return protocol.EventFull
	}
	taken := e.directoryWithout(0)
	e.entrants = slices.Clone(e.entrants)
	for _, newcomer := range newcomers {
		e.lastEntrant++
		p := entrant{ID: e.lastEntrant, Name: newcomer.Name, Number: newcomer.Number, Status: status}
		if err := taken.register(&p); err != nil {
			return err
		}
		e.entrants = append(e.entrants, p)
	}
	return nil
}

func (e *Event) rename(r *request) error {
	p, err := e.entrant(r.Player)
	switch {
	case err != nil:
		return err
	case p.Name == r.name && p.Number == r.Number:
		return errNoChange
	case !strings.EqualFold(p.Name, r.name):
		p.Namesake = 0
	}
	p.Name, p.Number = r.name, r.Number
	if err := e.directoryWithout(p.ID).register(&p); err != nil {
		return err
	}
	e.put(p)
	return nil
}

func (e *Event) remove(r *request) error {
	i, found := e.indexOf(r.Player)
	switch {
	case !found:
		return protocol.NoPlayer
	case e.paired(r.Player):
		return protocol.AlreadyPaired
	}
	e.entrants = without(e.entrants, i)
	return nil
}

func (e *Event) giveBack(r *request) error {
	p, err := e.entrant(r.Player)
	if err != nil {
		return err
	}
	key := secret.DigestOf(r.ticket)
	switch holder := e.holder(key); {
	case holder == p.ID || r.ticket == "" && !p.claimed():
		return errNoChange
	case r.ticket == "":
		p.Keys, p.PIN = nil, nil
	case holder != 0 || key == e.organiser:
		return protocol.BadTicket
	default:
		p.Keys, p.PIN = []secret.Digest{key}, p.PIN.unlocked()
	}
	e.put(p)
	return nil
}
