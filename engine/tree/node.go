package tree

import (
	"slices"

	"reversi/engine"
)

// Node is a position in a [Tree], with the mark and comment of the move that led to it.
// Nodes never change.
type Node struct {
	game     engine.Game
	square   string
	mark     Mark
	comment  string
	children []*Node
}

// Game returns the moves from the root to this node.
func (n *Node) Game() engine.Game { return n.game }

// Square returns the move that led here, such as "f5", or "" at the root.
func (n *Node) Square() string { return n.square }

// Mark returns the mark of the move that led here.
func (n *Node) Mark() Mark { return n.mark }

// Comment returns what was written about the move, or at the root about the game.
func (n *Node) Comment() string { return n.comment }

// Children returns the moves tried here. The first is the main one, and the
// others are its variations.
func (n *Node) Children() []*Node { return slices.Clone(n.children) }

// index finds the child that a path begins with, or returns -1.
func (n *Node) index(path Path) int {
	for i, child := range n.children {
		if Path(child.square) == path.Prefix(1) {
			return i
		}
	}
	return -1
}

// edited returns n with a change made to a copy of the node at path, which exists.
// The nodes off that path are shared.
func (n *Node) edited(path Path, change func(*Node)) *Node {
	edited := *n
	edited.children = slices.Clone(n.children)
	if path == "" {
		change(&edited)
	} else {
		i := n.index(path)
		edited.children[i] = n.children[i].edited(path[2:], change)
	}
	return &edited
}

// size counts the nodes from n down, their marks, and the bytes of their comments.
func (n *Node) size() (nodes, marks, text int) {
	nodes, text = 1, len(n.comment)
	if n.mark != NoMark {
		marks = 1
	}
	for _, child := range n.children {
		below, marked, written := child.size()
		nodes, marks, text = nodes+below, marks+marked, text+written
	}
	return nodes, marks, text
}

func nodeOf(game engine.Game) *Node {
	return &Node{game: game, square: game.State().Size().Square(game.State().Last())}
}
