package event

import (
	"reversi/engine/tournament"
	"reversi/relay/protocol"
)

// tournament returns the event as package tournament sees it, with the entrants' IDs and no
// names. It leaves out those who neither take part nor ever did. Sitting out is not
// withdrawing: the games against such a player still count in the quotient.
func (e *Event) tournament() tournament.Tournament {
	t := tournament.Tournament{Size: e.settings.Size}
	for i := range e.entrants {
		if p := &e.entrants[i]; p.admitted() || e.paired(p.ID) {
			t.Players = append(t.Players, tournament.Player{ID: p.ID, Withdrawn: p.Status == protocol.Retired})
		}
	}
	for _, r := range e.rounds {
		games := make([]tournament.Game, len(r.Boards))
		for i := range r.Boards {
			games[i] = r.Boards[i].game()
		}
		t.Rounds = append(t.Rounds, tournament.Round{Games: games, Byes: r.Byes})
	}
	return t
}

func (b *board) game() tournament.Game {
	g := tournament.Game{Black: b.Black, White: b.White, BlackDiscs: b.BlackDiscs, WhiteDiscs: b.WhiteDiscs}
	switch {
	case !b.finished():
		g.Outcome = tournament.Pending
	case b.Conclusion == protocol.NeitherCame:
		g.Outcome = tournament.NeitherCame
	case b.BlackDiscs > b.WhiteDiscs:
		g.Outcome = tournament.BlackWon
	case b.BlackDiscs < b.WhiteDiscs:
		g.Outcome = tournament.WhiteWon
	default:
		g.Outcome = tournament.Drawn
	}
	return g
}

// standings has no rows before the first round.
func (e *Event) standings() (rows []protocol.Standing) {
	if len(e.rounds) == 0 {
		return nil
	}
	tiebreak := tournament.Brightwell
	if e.settings.ByDiscs {
		tiebreak = tournament.Discs
	}
	for _, s := range e.tournament().Standings(tiebreak) {
		rows = append(rows, protocol.Standing{Player: s.ID, Place: s.Place, Halves: int(2 * s.Points), Discs: s.Discs, Quotient: s.Quotient})
	}
	return rows
}
