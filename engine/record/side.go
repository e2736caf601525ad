package record

import (
	"slices"
	"strings"

	"reversi/engine"
)

// sideNamed returns the side that a symbol or a colour names, or Nobody.
func sideNamed(name string) engine.Player {
	switch name = strings.ToLower(strings.TrimSpace(name)); {
	case name == "black", name == "noir", name == "noirs", name == "黒", name == "黒番":
		return engine.Black
	case name == "white", name == "blanc", name == "blancs", name == "白", name == "白番":
		return engine.White
	case len(name) == 1:
		side, _ := ownerOf(name[0])
		return side
	}
	return engine.Nobody
}

func sideText(side engine.Player) string { return cellsText([]engine.Player{side}, "-XO") }

// readSideBelow reads the line that names the side to move, if it comes next. Otherwise
// it reads nothing, and returns Nobody.
func readSideBelow(in *source) engine.Player {
	for at, next := range in.upcoming(diagramBytes) {
		if next = normalise(next); !isRule(next) {
			side := sideToMove(next)
			if side != engine.Nobody {
				in.skipThrough(at)
			}
			return side
		}
	}
	return engine.Nobody
}

// sideToMove reads a line such as "X", "White to play" or "Trait : Noir". It returns
// Nobody unless the line names one side, and is about nothing else.
func sideToMove(text string) engine.Player {
	side := engine.Nobody
	for _, name := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" \t:;,.()'=", r) }) {
		if named := sideNamed(name); named != engine.Nobody && (side == engine.Nobody || side == named) {
			side = named
		} else if !slices.Contains(turnWords, name) {
			return engine.Nobody
		}
	}
	return side
}

var turnWords = strings.Fields("to move moves play plays turn side next s and win wins trait au aux à joue jouent jouer et gagne les le")
