package mode

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/news"
)

// Modes ask things of each other through these events, and those of memory.go.

// ScreenChanged follows the showing or closing of a mode, so that the others can stop or go on.
type ScreenChanged struct {
	// ByPress is set if a press or a key did it, and not a link, the storage or the relay.
	ByPress bool
}

// PlayWanted asks for a game from a position. The mode that serves it opens its
// dialog, where the player can still cancel.
type PlayWanted struct {
	Start engine.State
	// Against is [news.Computer], [news.Opponent] for a friend in a room, or empty
	// for two players on this device.
	Against news.Role
}

// OpponentWanted asks for a search among strangers. Pace is an index of the queue's paces.
type OpponentWanted struct{ Pace int }

// ReviewWanted asks for the review of a game.
type ReviewWanted struct {
	Game    engine.Game
	Players news.Players
	About   job.About
	// Outcome is needed only if Game ended on time or by resignation.
	Outcome engine.Outcome
	// Tree, if it has a root, stands in for Game, Outcome and the imposed moves.
	Tree tree.Tree
	// Saved is set if Tree is a study of the library.
	Saved SavedStudy
}

// AnalysisWanted asks for the analysis board, at the end of a tree's main line. The
// zero Tree asks for that board as it was left.
type AnalysisWanted struct{ Tree tree.Tree }

// EditWanted asks for the editor, with a position to start from.
type EditWanted struct{ Position engine.State }

// PuzzlesWanted asks for a puzzle at the player's level, of any theme if Theme is empty.
type PuzzlesWanted struct{ Theme string }

// LessonWanted asks for the lesson on a topic: a theme of the puzzles, the kind of a
// mistake's reason, or the lesson's own name.
type LessonWanted struct{ Topic string }
