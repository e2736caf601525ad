package tree

import "reversi/engine"

// Path names a node by the moves that lead to it: lowercase squares run
// together, without passes, as in a transcript. The empty Path is the root.
// A path stays true whatever is added, promoted or commented.
type Path string

// PathOf returns the path of a game's last position.
func PathOf(game engine.Game) Path { return Path(game.Transcript()) }

// Len returns the number of moves.
func (p Path) Len() int { return len(p) / 2 }

// Prefix returns the first n moves, or as many as there are.
func (p Path) Prefix(n int) Path { return p[:2*min(max(n, 0), p.Len())] }

// Parent returns the path without its last move. The root is its own parent.
func (p Path) Parent() Path { return p.Prefix(p.Len() - 1) }

// Within reports whether p is the line given, or the beginning of it.
func (p Path) Within(line Path) bool { return line.Prefix(p.Len()) == p }
