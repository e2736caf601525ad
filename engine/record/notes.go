package record

import (
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
)

// note is a line of play that a record names, with a comment on its last move or none.
type note struct {
	line    engine.Game
	comment string
}

func (d *draft) note(line engine.Game, comment string) {
	// The same line twice running, as in "(((", says nothing new.
	if last := len(d.notes) - 1; comment != "" || last < 0 || d.notes[last].line != line {
		d.notes = append(d.notes, note{line, comment})
	}
}

// annotate puts the notes into a tree, for as long as it has room.
func (d *draft) annotate() {
	if len(d.notes) == 0 && d.played == nil {
		return
	}
	t := tree.New(d.Game)
	var (
		commented []tree.Path
		comments  = map[tree.Path][]string{}
		err       error
	)
	for _, n := range d.notes {
		path := tree.PathOf(n.line)
		if t, err = t.Add(path); err != nil {
			d.Pruned = true
			break
		}
		if n.comment != "" {
			if comments[path] = append(comments[path], n.comment); len(comments[path]) == 1 {
				commented = append(commented, path)
			}
		}
	}
	for _, path := range commented {
		if t, err = t.WithComment(path, strings.Join(comments[path], "\n")); err != nil {
			d.Pruned = true
		}
	}
	if d.played != nil {
		t, _ = t.WithPlayed(tree.Path(*d.played)) // one that the tree lacks leaves the main line as the game
	}
	d.Record = d.WithTree(t.WithOutcome(d.Forfeit).WithImposed(d.Imposed))
}
