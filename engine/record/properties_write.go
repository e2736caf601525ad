package record

import (
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/scan"
)

// propertyText writes a game as properties. Empty values are left out.
type propertyText struct {
	strings.Builder
	escape func(string) string
}

func (t *propertyText) add(name, value string) {
	if value = scan.OneLine(value); value != "" {
		t.WriteString(name + "[" + t.escape(value) + "]")
	}
}

func (t *propertyText) addMove(player engine.Player, square string) {
	t.WriteString(colourLetter(player) + "[" + square + "]")
}

// addPlayers takes the format's names for the two ratings.
func (t *propertyText) addPlayers(r *Record, blackRating, whiteRating string) {
	t.add("PB", r.Black)
	t.add("PW", r.White)
	t.add(blackRating, ratingText(r.Ratings[engine.Black]))
	t.add(whiteRating, ratingText(r.Ratings[engine.White]))
}
