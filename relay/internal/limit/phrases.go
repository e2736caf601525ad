package limit

import (
	"golang.org/x/time/rate"

	"reversi/relay/protocol"
)

// Phrases is what each seat of one room may still say.
type Phrases [2]*rate.Limiter

// NewPhrases returns those of a room in which nothing has been said.
func NewPhrases() *Phrases {
	return &Phrases{per(phraseBurst*phraseInterval, phraseBurst), per(phraseBurst*phraseInterval, phraseBurst)}
}

// Allow counts a phrase, unless it is one too many.
func (p *Phrases) Allow(who protocol.Seat) bool { return p[who].Allow() }
