// Package opening names openings, and explores what a collection of games played.
//
// Both go by the position, so they hold in any orientation and by any move order.
package opening

import (
	"strings"
	"sync"

	"reversi/engine"
)

// Opening is a named position, and the usual way there from f5.
type Opening struct {
	Name string
	Game engine.Game
	// Depth counts the named openings that it goes on from.
	Depth int
}

var all = sync.OnceValue(func() (openings []Opening) {
	start, _ := engine.NewGame(engine.Size8)
	parents := []engine.Game{start}
	for _, line := range strings.Split(table, "\n") {
		indent := strings.Count(line, "\t")
		moves, name, _ := strings.Cut(line[indent:], " ")
		game, _ := parents[indent].PlayTranscript(moves) // a test replays them all
		parents = append(parents[:indent+1], game)
		openings = append(openings, Opening{name, game, indent})
	}
	return openings
})

// All returns the named openings, each followed by its variations. The caller must not change them.
func All() []Opening { return all() }

type named struct {
	position engine.Position // canonical
	name     string
}

// names holds the openings by how many cells they leave empty.
var names = sync.OnceValue(func() (byEmpties *[64][]named) {
	byEmpties = new([64][]named)
	for _, opening := range all() {
		end := opening.Game.State()
		position, _ := end.Position().Canonical()
		byEmpties[end.Empties()] = append(byEmpties[end.Empties()], named{position, opening.Name})
	}
	return byEmpties
})

// Name returns the name of the last position of a game that has one, or "".
func Name(game engine.Game) string {
	for err := error(nil); err == nil; game, err = game.Undo() {
		if known := names()[game.State().Empties()%64]; known != nil {
			position, _ := game.State().Position().Canonical()
			for _, opening := range known {
				if opening.position == position {
					return opening.name
				}
			}
		}
	}
	return ""
}
