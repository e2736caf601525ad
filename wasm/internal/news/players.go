// Package news words a game: who plays it, what has just happened and how it stands.
package news

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/ui"
)

// Role is how sentences speak of a player. It is the last part of their keys.
type Role string

// The roles. A player without one is spoken of by name.
const (
	You      Role = "you"
	Opponent Role = "opponent"
	Computer Role = "computer"
)

// Players tells who holds each colour. It goes with a game wherever that is
// shown, so that people keep their names.
type Players struct {
	Roles [2]Role
	// Names are given ones, such as a record's.
	Names [2]string
}

// Against returns the players of a game in which this player holds one colour.
func Against(rival Role, own engine.Player) (p Players) {
	p.Roles[own], p.Roles[own.Opponent()] = You, rival
	return p
}

// Own returns the colour of the person at this device, or Nobody.
func (p *Players) Own() engine.Player {
	for player, role := range p.Roles {
		if role == You {
			return engine.Player(player)
		}
	}
	return engine.Nobody
}

// Voice words things about two players.
type Voice struct {
	*ui.Context
	Players
}

func (v *Voice) themed(key string, player engine.Player) string {
	return v.Text(ui.Join(".", key, board.Side(player), v.Theme))
}

// Colour returns the name of a side, whoever holds it.
func (v *Voice) Colour(player engine.Player) string { return v.themed("name", player) }

// Name returns what a player is called on a label.
func (v *Voice) Name(player engine.Player) string {
	switch {
	case v.Names[player] != "":
		return v.Names[player]
	case v.Roles[player] != "":
		return v.Text("card." + string(v.Roles[player]))
	default:
		return v.Colour(player)
	}
}

// About returns a sentence about a player, whose name is its {1}.
func (v *Voice) About(player engine.Player, key string, values ...string) string {
	role := string(v.Roles[player])
	return v.Text(key+"."+ui.Either(role == "", "player", role), append([]string{v.Name(player)}, values...)...)
}

// OwnColour tells which side this player has, if any.
func (v *Voice) OwnColour() string {
	if v.Own() == engine.Nobody {
		return ""
	}
	return v.themed("you-are", v.Own())
}

// Played tells the move that led to a position.
func (v *Voice) Played(position engine.State) string {
	return v.About(board.Mover(position), "played", position.Size().Square(position.Last()))
}

// Outlook tells whose turn it is, or how the game ended.
func (v *Voice) Outlook(position engine.State) string {
	scores := position.Scores()
	most, least := strconv.Itoa(max(scores[0], scores[1])), strconv.Itoa(min(scores[0], scores[1]))
	switch {
	case position.Winner() != engine.Nobody:
		return v.About(position.Winner(), "won", most, least)
	case position.Over():
		return v.Text("draw", most, least)
	case position.Passed() != engine.Nobody:
		return v.About(position.Passed(), "passed", v.Name(position.Player()))
	default:
		return v.About(position.Player(), "turn")
	}
}

// Forfeit tells who won on time or by resignation.
func (v *Voice) Forfeit(outcome engine.Outcome) string {
	return v.About(outcome.Winner, "won-"+string(outcome.Ending))
}
