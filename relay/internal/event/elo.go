package event

import (
	"strings"
	"time"
)

// firstSpareNumber is far above the numbers that federations give, so that a game
// of a player without one is not rated for a stranger.
const firstSpareNumber = 9_000_001

// Elo returns the results as the federations' .elo file. A name with a comma is taken
// for a family name and a first name.
func (e *Event) Elo() string {
	t, numbers := e.tournament(), e.eloNumbers()
	t.Name = e.settings.Name
	if len(e.rounds) > 0 {
		t.Date = time.Unix(e.rounds[0].Started, 0).UTC().Format("02/01/2006")
	}
	for i := range t.Players {
		player := &t.Players[i]
		p, _ := e.entrant(player.ID)
		player.ID = numbers[p.ID]
		player.FamilyName, player.FirstName, _ = strings.Cut(p.public().Label(), ",")
	}
	for i := range t.Rounds {
		r := &t.Rounds[i]
		for j, game := range r.Games {
			r.Games[j].Black, r.Games[j].White = numbers[game.Black], numbers[game.White]
		}
		r.Byes = nil // these are the event's own
		for _, id := range e.rounds[i].Byes {
			r.Byes = append(r.Byes, numbers[id])
		}
	}
	return t.Elo()
}

// eloNumbers returns each entrant's number in the file, by ID.
func (e *Event) eloNumbers() map[int]int {
	numbers, taken, spare := map[int]int{}, e.directoryWithout(0).numbers, firstSpareNumber
	for _, p := range e.entrants {
		if p.Number == 0 {
			for taken[spare] {
				spare++
			}
			p.Number, taken[spare] = spare, true
		}
		numbers[p.ID] = p.Number
	}
	return numbers
}
