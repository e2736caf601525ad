package event

import (
	"slices"
	"strings"
	"unicode/utf8"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// entrant is a player or a pupil.
type entrant struct {
	ID       int             `cbor:"1,keyasint"`
	Name     string          `cbor:"2,keyasint"`
	Namesake int             `cbor:"3,keyasint,omitempty"`
	Number   int             `cbor:"4,keyasint,omitempty"`
	Status   protocol.Status `cbor:"5,keyasint"`
	// Keys open the place, oldest first. A player has one at most, and an unclaimed name has none.
	Keys []secret.Digest `cbor:"6,keyasint,omitempty"`

	PIN *pin `cbor:"7,keyasint,omitempty"`
	// Marks has a [protocol.Mark] for each of the class's tasks, in their order. It may end early.
	Marks []byte `cbor:"8,keyasint,omitempty"`

	Devices letter.Devices `cbor:"9,keyasint,omitempty"`
	// StatusSet is the command that last changed Status.
	StatusSet stamp `cbor:"10,keyasint,omitempty"`
}

func (p *entrant) claimed() bool { return len(p.Keys) > 0 }

func (p *entrant) public() protocol.Entrant {
	return protocol.Entrant{ID: p.ID, Name: p.Name, Namesake: p.Namesake, Number: p.Number, Status: p.Status, Claimed: p.claimed()}
}

// seat returns what a room knows of the player. A label that is too long for a room loses
// the end of the name, and keeps the number that tells namesakes apart.
func (p *entrant) seat() (key secret.Digest, name string) {
	if p.claimed() {
		key = p.Keys[0]
	}
	short := p.public()
	if excess := utf8.RuneCountInString(short.Label()) - protocol.MaxNameLength; excess > 0 {
		letters := []rune(short.Name)
		short.Name = strings.TrimSpace(string(letters[:len(letters)-excess]))
	}
	return key, short.Label()
}

func (e *Event) indexOf(id int) (index int, found bool) {
	return slices.BinarySearchFunc(e.entrants, id, func(p entrant, id int) int { return p.ID - id })
}

// entrant returns a copy, which [Event.put] takes back. The error is [protocol.NoPlayer].
func (e *Event) entrant(id int) (entrant, error) {
	if i, found := e.indexOf(id); found {
		return e.entrants[i], nil
	}
	return entrant{}, protocol.NoPlayer
}

// holder returns the ID of the entrant whose place a key opens, or zero.
func (e *Event) holder(key secret.Digest) int {
	for i := range e.entrants {
		if p := &e.entrants[i]; slices.Contains(p.Keys, key) {
			return p.ID
		}
	}
	return 0
}

// put replaces an entrant. If their room would see a difference, it gets a new order.
func (e *Event) put(p entrant) {
	i, _ := e.indexOf(p.ID)
	former := e.entrants[i]
	formerKey, formerName := former.seat()
	key, name := p.seat()
	if key != formerKey {
		p.Devices = nil // they were those of whoever had the place
	}
	e.entrants = with(e.entrants, i, p)
	for i, b := range e.running() {
		switch {
		case !b.has(p.ID):
		case key != formerKey:
			e.reissue(i, b.colourOf(p.ID))
		case name != formerName || !slices.Equal(p.Devices, former.Devices):
			e.reissue(i, 0)
		}
	}
}

// directory is the labels and federation numbers that are taken.
type directory struct {
	labels  map[string]bool
	numbers map[int]bool
}

func (e *Event) directoryWithout(id int) directory {
	d := directory{map[string]bool{}, map[int]bool{}}
	for i := range e.entrants {
		if p := &e.entrants[i]; p.ID != id {
			d.labels[foldedLabel(p)], d.numbers[p.Number] = true, true
		}
	}
	return d
}

func foldedLabel(p *entrant) string { return strings.ToLower(p.public().Label()) }

// register checks an entrant's name and number, and numbers a namesake. It compares whole
// labels, so that typing "Ann (2)" does not pass for the second Ann.
func (d directory) register(p *entrant) error {
	switch {
	case p.Name == "":
		return protocol.NameMissing
	case p.Number > protocol.MaxFederationNumber || p.Number != 0 && d.numbers[p.Number]:
		return protocol.BadNumber
	}
	for d.labels[foldedLabel(p)] {
		p.Namesake = max(p.Namesake, 1) + 1
	}
	d.labels[foldedLabel(p)], d.numbers[p.Number] = true, true
	return nil
}
