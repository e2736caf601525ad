// Package tree holds a game with its variations, marks and comments.
//
// A [Tree] is an immutable value, and a [Path] names a place in it. An edit
// that is refused returns the tree as it was.
package tree

import (
	"errors"
	"strings"

	"reversi/engine"
)

// What one tree may hold. A move fills a cell, so no line is deeper than the
// board has cells.
const (
	MaxMoves        = 20_000    // in all its lines together
	MaxCommentBytes = 256 << 10 // in all its comments together
)

// ErrTooLarge is the error for an edit past [MaxMoves] or [MaxCommentBytes].
var ErrTooLarge = errors.New("a tree holds up to 20,000 moves and 256 kB of comments")

var (
	errNoSuchPath = errors.New("the tree has no such line")
	errNoSuchMark = errors.New("there is no such mark")
	errPlayed     = errors.New("the played game cannot be deleted")
)

// Tree is a game and the lines tried around it. Two of its lines have names.
// The main line takes the first child of each node, and changes with
// [Tree.Promote]. The played line is the game itself, and no edit removes it.
//
// Trees compare with ==, which is true if no edit lies between them. Get one
// from [New] or [Parse]: the zero Tree has no root.
type Tree struct {
	root    *Node
	played  Path
	forfeit engine.Outcome
	imposed int
	// moves and marks are counted over all lines, and text is the bytes of all comments.
	moves, marks, text int
}

// New returns the tree of a played game. With no move played, it is a free board.
func New(game engine.Game) Tree {
	t := Tree{played: PathOf(game), moves: game.Len()}
	node := nodeOf(game)
	for range t.moves {
		game, _ = game.Undo() // cannot fail before the start
		parent := nodeOf(game)
		parent.children, node = []*Node{node}, parent
	}
	node.square = ""
	t.root = node
	return t
}

// Root returns the start, which is nil in the zero Tree.
func (t Tree) Root() *Node { return t.root }

// Len returns the number of moves in all lines together.
func (t Tree) Len() int { return t.moves }

// Annotated reports whether the tree has a comment, a mark or a move outside [Tree.Game].
func (t Tree) Annotated() bool { return t.text > 0 || t.marks > 0 || t.moves > t.gamePath().Len() }

// At returns the node at a path, or nil.
func (t Tree) At(path Path) *Node {
	if node, rest := t.follow(path); rest == "" {
		return node
	}
	return nil
}

// follow goes down a path for as long as the tree has it.
func (t Tree) follow(path Path) (node *Node, rest Path) {
	for node = t.root; node != nil; path = path[2:] {
		i := node.index(path)
		if i < 0 {
			break
		}
		node = node.children[i]
	}
	return node, path
}

// End continues a path by the main move of each position. End("") is the main line.
func (t Tree) End(path Path) Path {
	for node := t.At(path); node != nil && len(node.children) > 0; path += Path(node.square) {
		node = node.children[0]
	}
	return path
}

// Played returns the played line, which is empty on a free board.
func (t Tree) Played() Path { return t.played }

// Game returns the played game or, on a free board, the main line.
func (t Tree) Game() engine.Game {
	if t.root == nil {
		return engine.Game{}
	}
	return t.At(t.gamePath()).game
}

func (t Tree) gamePath() Path {
	if t.played == "" && !t.forfeit.Over() {
		return t.End("")
	}
	return t.played
}

// WithPlayed makes another line of the tree the played one. The empty path makes
// the board free.
func (t Tree) WithPlayed(path Path) (Tree, error) {
	if t.At(path) == nil {
		return t, errNoSuchPath
	}
	t.played, t.imposed = path, min(t.imposed, path.Len())
	return t, nil
}

// Outcome returns how [Tree.Game] ended.
func (t Tree) Outcome() engine.Outcome {
	if t.forfeit.Over() {
		return t.forfeit
	}
	return t.Game().State().Outcome()
}

// WithOutcome records a resignation or a loss on time. Any other outcome leaves
// the result to the board.
func (t Tree) WithOutcome(outcome engine.Outcome) Tree {
	t.forfeit = engine.Outcome{}
	if outcome.Forfeit() {
		t.forfeit = outcome
	}
	return t
}

// Imposed returns how many first moves of the played game were set for the
// players, as in a balanced random opening.
func (t Tree) Imposed() int { return t.imposed }

// WithImposed sets [Tree.Imposed], to no more than the moves played.
func (t Tree) WithImposed(moves int) Tree {
	t.imposed = min(max(moves, 0), t.played.Len())
	return t
}

// Add returns the tree with a whole line in it. A move that is new comes after
// those already tried there. An illegal move gives an error that names it.
func (t Tree) Add(line Path) (Tree, error) {
	node, rest := t.follow(line)
	switch {
	case node == nil:
		return t, errNoSuchPath
	case rest == "":
		return t, nil
	}
	game, err := node.game.PlayTranscript(string(rest))
	if err != nil {
		return t, err
	}
	var branch *Node
	for n := rest.Len(); n > 0; n-- {
		parent := nodeOf(game)
		if Path(parent.square) != rest[2*n-2:2*n] { // in capitals, it could double a move that is there
			return t, engine.ErrNotation
		}
		if branch != nil {
			parent.children = []*Node{branch}
		}
		branch = parent
		game, _ = game.Undo() // cannot fail: the move was just played
	}
	if t.moves+rest.Len() > MaxMoves {
		return t, ErrTooLarge
	}
	t.moves += rest.Len()
	t.root = t.root.edited(line[:len(line)-len(rest)], func(n *Node) { n.children = append(n.children, branch) })
	return t, nil
}

// Promote makes a line the main one, at every fork on the way to it.
func (t Tree) Promote(path Path) Tree {
	if t.At(path) == nil {
		return t
	}
	for ; path != ""; path = path.Parent() {
		fork := path.Parent()
		if i := t.At(fork).index(path[len(fork):]); i > 0 {
			t.root = t.root.edited(fork, func(n *Node) {
				promoted := n.children[i]
				copy(n.children[1:], n.children[:i])
				n.children[0] = promoted
			})
		}
	}
	return t
}

// Delete removes the last move of a path with all that follows it, unless that
// move is part of the played line.
func (t Tree) Delete(path Path) (Tree, error) {
	node := t.At(path)
	switch {
	case node == nil:
		return t, errNoSuchPath
	case path.Within(t.played):
		return t, errPlayed
	}
	moves, marks, text := node.size()
	t.moves, t.marks, t.text = t.moves-moves, t.marks-marks, t.text-text
	t.root = t.root.edited(path.Parent(), func(n *Node) {
		i := n.index(Path(node.square))
		n.children = append(n.children[:i], n.children[i+1:]...)
	})
	return t, nil
}

// WithComment replaces the comment at a path. Control characters other than a
// line feed become spaces, and space around the text is dropped.
func (t Tree) WithComment(at Path, comment string) (Tree, error) {
	node := t.At(at)
	if node == nil {
		return t, errNoSuchPath
	}
	comment = plain(comment)
	text := t.text - len(node.comment) + len(comment)
	if text > MaxCommentBytes {
		return t, ErrTooLarge
	}
	if comment != node.comment {
		t.text, t.root = text, t.root.edited(at, func(n *Node) { n.comment = comment })
	}
	return t, nil
}

// plain makes a comment valid UTF-8 that is safe in a file or on a terminal.
func plain(comment string) string {
	text := make([]rune, 0, len(comment))
	for i, r := range comment {
		switch {
		case r == '\r' && strings.HasPrefix(comment[i+1:], "\n"):
			continue
		case r == '\r' || r == '\n':
			r = '\n'
		case r < ' ' || r >= 0x7f && r < 0xa0:
			r = ' '
		}
		text = append(text, r)
	}
	return strings.Trim(string(text), " \n")
}
