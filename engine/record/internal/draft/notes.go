package draft

import (
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/scan"
	"reversi/engine/tree"
)

// Notes gathers the variations, marks and comments of a record, for its tree.
type Notes struct {
	list []note
	// Given is the tree of a record that comes as one.
	Given tree.Tree
	// Played is the game's own line, where that is not the main one.
	Played *string
	// Pruned is set once a variation or a comment could not be kept.
	Pruned bool
}

// note is a line of play that a record names, with any comment or mark on its last move.
type note struct {
	line    engine.Game
	comment string
	mark    tree.Mark
}

// Count returns how many notes there are.
func (n *Notes) Count() int { return len(n.list) }

// AddLine notes a variation.
func (n *Notes) AddLine(line engine.Game) {
	// The same line twice running, as in "(((", says nothing new.
	if last := len(n.list) - 1; last < 0 || n.list[last].line != line {
		n.list = append(n.list, note{line: line})
	}
}

// AddComment notes a comment on the last move of a line.
func (n *Notes) AddComment(line engine.Game, comment string) {
	n.list = append(n.list, note{line: line, comment: comment})
}

// AddMark marks the move that a replay has just played. A pass takes no mark.
func (n *Notes) AddMark(line *Replay, mark tree.Mark) {
	if mark != tree.NoMark && line.Fault == nil && !line.passed && line.Moves() > 0 {
		n.list = append(n.list, note{line: line.Game, mark: mark})
	}
}

// Play plays words on a line, and notes the marks among them.
func (n *Notes) Play(line *Replay, words []scan.Word, at int) {
	for i := range words {
		line.playWord(words, i, at)
		n.AddMark(line, words[i].Mark)
	}
}

// BuildTree puts the notes around a game, for as long as the tree has room. It
// returns false if there are none.
func (n *Notes) BuildTree(game engine.Game) (t tree.Tree, annotated bool) {
	if t = n.Given; t.Root() == nil || t.Game() != game {
		if len(n.list) == 0 && n.Played == nil {
			return t, false
		}
		t = tree.New(game)
	}
	var (
		commented []tree.Path
		comments  = map[tree.Path][]string{}
		err       error
	)
	for _, note := range n.list {
		path := tree.PathOf(note.line)
		if t, err = t.Add(path); err != nil {
			n.Pruned = true
			break
		}
		if note.mark != tree.NoMark {
			t, _ = t.WithMark(path, note.mark) // the move has just been added
		}
		if note.comment != "" {
			if comments[path] = append(comments[path], note.comment); len(comments[path]) == 1 {
				commented = append(commented, path)
			}
		}
	}
	for _, path := range commented {
		if t, err = t.WithComment(path, strings.Join(comments[path], "\n")); err != nil {
			n.Pruned = true
		}
	}
	if n.Played != nil {
		t, _ = t.WithPlayed(tree.Path(*n.Played)) // one that the tree lacks leaves the main line as the game
	}
	return t, true
}
