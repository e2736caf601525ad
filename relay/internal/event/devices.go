package event

import (
	"slices"
	"time"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// roundNewsLife is how long a new round is worth telling to a player who has no room in it.
const roundNewsLife = 2 * time.Hour

// Subscribe returns the event with a device among those of a key's place, or e itself and the refusal.
func (e *Event) Subscribe(key string, device letter.Device) (*Event, error) {
	p, err := e.entrant(e.holder(secret.DigestOf(key)))
	switch {
	case !e.open():
		return e, e.Absence()
	case e.isClass():
		return e, protocol.WrongSystem
	case err != nil:
		return e, protocol.WrongKey
	}
	return e.withDevices(p, p.Devices.With(device)), nil
}

// Unsubscribe returns the event without a device in a key's place. A key that has none changes nothing.
func (e *Event) Unsubscribe(key, endpoint string) *Event {
	p, _ := e.entrant(e.holder(secret.DigestOf(key)))
	return e.withDevices(p, p.Devices.Without(endpoint))
}

// Forget returns the event without a device that its push service no longer knows.
func (e *Event) Forget(endpoint string) *Event {
	for _, p := range e.entrants {
		e = e.withDevices(p, p.Devices.Without(endpoint))
	}
	return e
}

func (e *Event) withDevices(p entrant, devices letter.Devices) *Event {
	if slices.Equal(devices, p.Devices) {
		return e
	}
	next := e.draft()
	p.Devices = devices
	next.put(p)
	return next
}

// notifications tells of a new round to those who play it over the board, or have its bye.
// The others are told by their rooms, which know whether they are looking.
func (e *Event) notifications(before *Event) (letters []letter.Letter) {
	round := e.latest()
	if round.Serial <= before.revision {
		return nil
	}
	tell := func(id, opponent int) {
		p, _ := e.entrant(id)
		other, _ := e.entrant(opponent)
		// Starting a round is activity, which set the event's expiry.
		push := letter.Push{News: protocol.NewRound, Event: e.code, Round: len(e.rounds), Opponent: other.public().Label(), Expires: e.expires - lifetime + roundNewsLife}
		if p.Status == protocol.Playing {
			letters = append(letters, p.Devices.Tell(e.code, push)...)
		}
	}
	for _, b := range round.Boards {
		if !b.running() {
			tell(b.Black, b.White)
			tell(b.White, b.Black)
		}
	}
	for _, id := range round.Byes {
		tell(id, 0)
	}
	return letters
}
