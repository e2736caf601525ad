package event

import (
	"slices"

	"reversi/engine/tournament"
	"reversi/relay/protocol"
)

// complete reports whether every game so far has its result. The organiser may have cleared one in any round.
func (e *Event) complete() bool {
	for _, r := range slices.Backward(e.rounds) {
		if r.unfinished() > 0 {
			return false
		}
	}
	return true
}

func (e *Event) inLastRound() bool { return len(e.rounds) > 0 && len(e.rounds) == e.settings.Rounds }

func (e *Event) over() bool { return e.inLastRound() && e.complete() }

// paired reports whether a player has had a game or a bye.
func (e *Event) paired(id int) bool {
	return slices.ContainsFunc(e.rounds, func(r round) bool {
		return slices.Contains(r.Byes, id) || slices.ContainsFunc(r.Boards, func(b board) bool { return b.has(id) })
	})
}

func (e *Event) start(r *request) error {
	switch {
	case r.Round <= len(e.rounds):
		return errNoChange
	case !e.complete():
		return protocol.RoundUnfinished
	case e.inLastRound():
		return protocol.EventOver
	case r.Round > len(e.rounds)+1:
		return protocol.NoBoard
	}
	if err := e.checkField(); err != nil {
		return err
	}
	e.startRound(r.at)
	return nil
}

// checkField checks that the next round can be paired. A round robin that has begun always can.
func (e *Event) checkField() error {
	players := e.countPlaying()
	switch {
	case players < 2 && len(e.field) == 0:
		return protocol.TooFewPlayers
	case len(e.rounds) == 0 && e.settings.Rounds > protocol.MostRounds(players):
		return protocol.TooManyRounds
	}
	return nil
}

func (e *Event) startRound(at Moment) {
	pairing := e.pair()
	next := round{Serial: e.revision, Started: at.Unix}
	for _, game := range pairing.Games {
		b := board{Black: game.Black, White: game.White}
		if blackPlays, whitePlays := e.playing(b.Black), e.playing(b.White); !blackPlays || !whitePlays {
			b = b.forfeited(blackPlays, whitePlays, e.settings.Size)
		} else if !e.settings.OverTheBoard {
			b.Edition, b.Unseated = e.revision, black|white
		}
		next.Boards = append(next.Boards, b)
	}
	next.Byes = pairing.Byes
	e.rounds, e.nextRound = append(slices.Clip(e.rounds), next), 0
}

// pair returns the next round's games. The first round of a round robin fixes its schedule.
func (e *Event) pair() tournament.Round {
	if e.settings.System == protocol.Swiss {
		t := e.tournament()
		for i, p := range t.Players {
			t.Players[i].Withdrawn = !e.playing(p.ID)
		}
		return t.Swiss()
	}
	if len(e.rounds) == 0 {
		for _, p := range e.entrants {
			if p.admitted() {
				e.field = append(e.field, p.ID)
			}
		}
	}
	schedule := e.schedule()
	e.settings.Rounds = len(schedule)
	return schedule[len(e.rounds)]
}

func (e *Event) schedule() []tournament.Round {
	return tournament.RoundRobin(e.field, e.settings.System == protocol.DoubleRoundRobin)
}

func (e *Event) takeBack(r *request) error {
	switch {
	case r.Round > len(e.rounds):
		return errNoChange
	case r.Round < len(e.rounds) || e.latest().begun():
		return protocol.RoundBegun
	}
	// Left unattended, the round would start again before the organiser had changed anything.
	e.rounds, e.settings.Unattended = e.rounds[:r.Round-1], false
	if len(e.rounds) == 0 && len(e.field) > 0 {
		e.field, e.settings.Rounds = nil, 0
	}
	return nil
}
