package report

import (
	"slices"

	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// game is one of the report's, with what it takes to open it.
type game struct {
	job.Judged
	// libraryID is empty for one of "My games".
	libraryID string
	roles     [2]news.Role
	outcome   engine.Outcome
	// judgementID follows the count.
	judgementID string
	// end is the last position, once a list has shown it.
	end engine.State
}

// selection holds the latest games of a subject.
type selection struct {
	games []game
	// found is how many the subject has in all.
	found int
	// ready is set once they have been read, and official if their file counts as tournaments do.
	ready, official bool
}

// add leaves out a game with no move of the players' own.
func (s *selection) add(g game) {
	if len(g.Moves) > g.Imposed*len("a1") && g.Side != engine.Nobody {
		s.games, s.official = append(s.games, g), s.official || g.Official
	}
}

// ownGames selects the finished games in which one side was this player's.
func ownGames(store *keep.Store) selection {
	s := selection{ready: true}
	for _, line := range store.Games.List() {
		side := line.Players.Own()
		if !line.Finished || side == engine.Nobody {
			continue
		}
		if s.found++; s.found > job.MostReported {
			continue
		}
		if moves, ok := line.Replay(); ok {
			g := game{Judged: job.Judged{Record: job.RecordOf(moves), Side: side, Day: int(line.At / ui.Day)}, roles: line.Players.Roles, outcome: line.Forfeit}
			g.Names, g.Imposed = line.Players.Names, line.Imposed
			s.add(g)
		}
	}
	return s
}

func libraryGames(found *job.Found) selection {
	s := selection{ready: true, found: found.Count}
	for i := range found.Games {
		listed := &found.Games[i]
		s.add(game{Judged: job.Judged{Record: listed.Record, Side: listed.Side}, libraryID: listed.ID})
	}
	return s
}

// ownNames returns the spellings under which the player has these games.
func (s *selection) ownNames() (names []string) {
	for i := range s.games {
		if name := s.games[i].Names[s.games[i].Side]; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (g *game) players() news.Players { return news.Players{Roles: g.roles, Names: g.Names} }

// open reviews the game under the report's count.
func (g *game) open(p *mode.Page, official bool) {
	record := g.Record
	if record.Official = official; g.libraryID != "" {
		p.OpenRecord(&record)
	} else if moves, err := record.Game(); err == nil {
		p.Send(mode.ReviewWanted{Game: moves, Players: g.players(), Outcome: g.outcome, About: record.About})
	}
}
