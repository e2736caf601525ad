package typed

import (
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// readSideBelow reads the line that names the side to move, if it comes next. Otherwise
// it reads nothing, and returns Nobody.
func readSideBelow(in *scan.Source) engine.Player {
	for at, next := range in.Upcoming(diagramBytes) {
		if next = scan.Normalise(next); !isRule(next) {
			side := sideToMove(next)
			if side != engine.Nobody {
				in.SkipThrough(at)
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
		if named := draft.SideNamed(name); named != engine.Nobody && (side == engine.Nobody || side == named) {
			side = named
		} else if !slices.Contains(turnWords, name) {
			return engine.Nobody
		}
	}
	return side
}

var turnWords = strings.Fields("to move moves play plays turn side next s and win wins trait au aux à joue jouent jouer et gagne les le")

// sideAround returns the side to move of a drawn board, from the notes beside its rows, the
// line below or else the line above. It is Nobody if they name none, or both. The other
// notes are left out.
func sideAround(d *draft.Draft, beside []string, above string, in *scan.Source) engine.Player {
	named := map[engine.Player]bool{readSideBelow(in): true}
	for _, part := range noteParts(beside...) {
		side := sideToMove(part)
		if named[side] = true; side == engine.Nobody {
			named[sideAnnounced(part)] = true
			d.Unread.AddText(part)
		}
	}
	if !named[engine.Black] && !named[engine.White] {
		named[sideToMove(above)] = true
		if parts := noteParts(above); len(parts) > 1 && isRule(parts[0]) { // a note beside the columns' letters
			named[sideToMove(parts[1])] = true
		}
	}
	switch {
	case named[engine.Black] == named[engine.White]:
		return engine.Nobody
	case named[engine.Black]:
		return engine.Black
	}
	return engine.White
}

// sideAnnounced finds the side in a longer note, such as "ply 12 WHITE to move (level 3)".
func sideAnnounced(note string) engine.Player {
	for _, phrase := range []string{" to move", " to play", "'s turn"} {
		if before, _, found := strings.Cut(strings.ToLower(note), phrase); found {
			return draft.SideNamed(before[strings.LastIndexAny(before, " (:")+1:])
		}
	}
	return engine.Nobody
}

// noteParts cuts notes where a wide gap, a bar or a comma sets two statements apart.
func noteParts(notes ...string) []string {
	text := strings.ReplaceAll(strings.Join(notes, "\t"), "   ", "\t")
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\t|,;", r) })
	return slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" })
}
