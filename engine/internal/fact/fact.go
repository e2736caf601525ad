// Package fact lists what the review can hold against a mistake.
package fact

// Kind names a fact about a mistake. The values never change, so a program can
// look up its own wording by them.
type Kind string

// The kinds of reason. Each holds for the move played and not for the best one.
// "The line" is the play expected after a move. In brackets is what
// review.Reason.Blanks returns, "best" being the best move's square.
const (
	// Wipeout: the line ends with none of the player's discs left. [its last move, best]
	Wipeout Kind = "wipeout"

	// GivesCorner: the opponent can take a corner at once. [corner, best]
	GivesCorner Kind = "gives-corner"
	// OpensDiagonal: likewise, along the long diagonal. [corner, best]
	OpensDiagonal Kind = "opens-diagonal"
	// LosesCorner: the opponent takes a corner later in the line. [corner, best]
	LosesCorner Kind = "loses-corner"
	// GivesCornerEarly: the opponent's best reply is a corner, which the best
	// move would have put off. [corner, best]
	GivesCornerEarly Kind = "gives-corner-early"
	// CornerCanWait: the move is a corner that can still be taken after the best one. [corner, best]
	CornerCanWait Kind = "corner-can-wait"
	// MissesCorner: the best move is a corner. [corner]
	MissesCorner Kind = "misses-corner"
	// MissesLaterCorner: the best line wins a corner. [corner, best]
	MissesLaterCorner Kind = "misses-later-corner"
	// MissesSacrifice: the best move lets the opponent take a corner, and the line
	// does; the move keeps them out. [corner, best]
	MissesSacrifice Kind = "misses-sacrifice"
	// MissesDiagonal: after the best move the player has every disc of a long
	// diagonal, whose corners are empty. [one corner, the other, best]
	MissesDiagonal Kind = "misses-diagonal"
	// ForcedXSquare: later in the line the player moves diagonally next to an
	// empty corner. [that move, corner, best]
	ForcedXSquare Kind = "forced-x-square"
	// XSquare: the move is diagonally next to an empty corner. [move, corner]
	XSquare Kind = "x-square"
	// CSquare: the move is on an edge, next to an empty corner. [move, corner]
	CSquare Kind = "c-square"

	// AllowsWedge: in the line, the opponent plays on an edge between two of the
	// player's discs. [wedge, one neighbour, the other]
	AllowsWedge Kind = "allows-wedge"
	// MissesWedge: the best move is such a wedge. [wedge, one neighbour, the other]
	MissesWedge Kind = "misses-wedge"
	// MissesStable: the best move leaves the player more edge discs joined to a
	// corner of theirs. [best, how many after it, how many after the move]
	MissesStable Kind = "misses-stable"
	// LosesEdge: the opponent ends the game with most of an edge.
	// [one end, the other, their discs there, their discs after best, best]
	LosesEdge Kind = "loses-edge"
	// UnbalancedEdge: the player's discs fill an edge between empty corners, but for
	// one cell beside a corner. [that cell, the corner at the other end, best]
	UnbalancedEdge Kind = "unbalanced-edge"

	// MissesPass: the best move makes the opponent pass. [best]
	MissesPass Kind = "misses-pass"
	// MustPass: the player has to pass in the line. [the move that forces it, best]
	MustPass Kind = "must-pass"
	// WrongOrder: the best line plays this move later, whereas the opponent
	// soon takes the best move's cell. [move, best]
	WrongOrder Kind = "wrong-order"
	// LosesParity: the move enters a region with an even number of empty cells,
	// and the opponent fills the last of them. [their number, that cell, best]
	LosesParity Kind = "loses-parity"
	// LosesLastMove: the opponent places the game's last disc. [its square, best]
	LosesLastMove Kind = "loses-last-move"

	// GivesMoves: the opponent has more legal moves. [how many, how many after best, best]
	GivesMoves Kind = "gives-moves"
	// FewMoves: after the reply, the player has fewer legal moves.
	// [reply, how many, how many in the best line, best]
	FewMoves Kind = "few-moves"
	// GivesSafeMoves: the opponent has more moves that touch no empty corner.
	// [how many, how many after best, best]
	GivesSafeMoves Kind = "gives-safe-moves"
	// FewSafeMoves: within three turns in the line, the player has fewer such moves.
	// [the move before that turn, how many, how many in the best line, best]
	FewSafeMoves Kind = "few-safe-moves"
	// MissesSqueeze: within three turns in the best line, the opponent has fewer such moves.
	// [the player's move before that turn, how many, how many in the line played, best]
	MissesSqueeze Kind = "misses-squeeze"
	// GivesQuiet: the opponent's best reply flips no disc that touches an empty cell,
	// and after the best move they have no such move. [reply, best]
	GivesQuiet Kind = "gives-quiet"
	// MissesQuiet: the move flips discs that touch an empty cell, and the best one
	// flips none. [best]
	MissesQuiet Kind = "misses-quiet"
	// ManyDirections: the move flips in several directions, and the best one in a
	// single one. [how many, best]
	ManyDirections Kind = "many-directions"
	// Frontier: more of the player's discs touch an empty cell.
	// [how many, how many after best, best]
	Frontier Kind = "frontier"
	// Greedy: the move flips many discs early in the game.
	// [how many, how many best flips, best]
	Greedy Kind = "greedy"

	// OpensReply: the opponent's best reply was made legal by the move. [reply, best]
	OpensReply Kind = "opens-reply"
	// LeavesKeyCell: the opponent's best reply is the best move's cell. [best]
	LeavesKeyCell Kind = "leaves-key-cell"
	// LeavesThreat: the opponent's best reply was legal already, and the best
	// move takes it away. [reply, best]
	LeavesThreat Kind = "leaves-threat"
	// LosesAccess: after the reply the best move is no longer legal, whereas the
	// move could have waited. [best, reply, move]
	LosesAccess Kind = "loses-access"
	// SpendsReserve: the move could have waited, since the opponent could not play
	// there, whereas they can play the best one. [move, best]
	SpendsReserve Kind = "spends-reserve"

	// AllowsSweep: a move of the opponent in the line flips discs for good, which
	// they lack at the end of the best line. [that move, how many, best]
	AllowsSweep Kind = "allows-sweep"
	// MissesSweep: likewise for a move of the player in the best line.
	// [that move, how many, best]
	MissesSweep Kind = "misses-sweep"
)

// Kinds lists every kind of reason.
func Kinds() []Kind {
	return []Kind{
		Wipeout, GivesCorner, OpensDiagonal, LosesCorner, GivesCornerEarly, CornerCanWait, MissesCorner, MissesLaterCorner,
		XSquare, CSquare, AllowsWedge, MissesWedge, MissesStable, LosesEdge, MissesPass, MustPass, WrongOrder,
		LosesParity, LosesLastMove, GivesMoves, FewMoves, Frontier, Greedy, OpensReply, LeavesKeyCell, LeavesThreat,
		MissesSacrifice, MissesDiagonal, ForcedXSquare, UnbalancedEdge, GivesSafeMoves, FewSafeMoves, MissesQuiet,
		ManyDirections, LosesAccess, SpendsReserve, AllowsSweep, MissesSweep, MissesSqueeze, GivesQuiet,
	}
}
