package mode

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Screen describes a mode. Every screen has the same places, so that the page
// holds still from one mode to the next.
type Screen struct {
	// Link is the "#…" that opens this screen, if there is one. Back then closes it.
	Link string
	// Amended is set if a change of Link is an edit of the same place, which Back does not undo.
	Amended bool
	// Bookmark is handed back with Link after a reload, Back or Forward. See [Resumable].
	Bookmark Bookmark
	// Game leads to the position on the board.
	Game    engine.Game
	Players news.Players
	// Captions go under the players' names.
	Captions [2]string
	// Phrases are what each has just said.
	Phrases [2]string
	Clocks  [2]Clock
	Board   board.Model
	// Outcome is needed only if Game ended on time or by resignation.
	Outcome engine.Outcome

	// Words replace the status line's own, where they are not empty.
	Words news.Words
	// Halted is set while nobody is to move, although the game is not over.
	Halted bool
	// Panel stays in view together with the board.
	Panel []*ui.Node
	// Place, from [ui.Place], is shown in place of the board and all that goes with it.
	Place *ui.Node
	// Result holds the buttons of the result card, which shows only if there are some.
	Result []*ui.Node
	// Moves replaces the plain list of Game's moves, through which the page lets
	// the player look back.
	Moves *MoveList
	// Layout holds the words by which the style sheet arranges the places otherwise than for a game.
	Layout string
	// Graph and Story tell of a whole game, and Opening of the way to the position.
	Graph, Story *ui.Node
	Opening      []*ui.Node
	// Details come after the moves.
	Details []*ui.Node
	// Bar holds the actions for this game: at most four while it is played.
	Bar []*ui.Node

	Options Options
	// Reviewable is set if the engine may be asked about Game.
	Reviewable bool
	// Assignable is set if a teacher may set the position as an exercise.
	Assignable bool
	// Played is the whole game, where Game is a part of it or a variation.
	Played *engine.Game
	// Attempt is set while Game only shows a question or its answer, and is no line of Tree.
	Attempt bool
	About   job.About
	// Tree, if it has a root, holds Played with its variations and comments.
	Tree tree.Tree
	// Saved, where Tree can be saved as a study, is the one that it stands for. Whoever saves it sets that.
	Saved *SavedStudy
	// Official gives the empty cells of a finished game to its winner.
	Official bool
	// Explore plays a move of the explorer. It is nil where no opening may be shown.
	Explore func(engine.Cell)

	// motive is that of the next step in Panel, if there is one.
	motive Motive
}

// Options are the settings that a mode has a say in. One whose function is nil is disabled.
type Options struct {
	Aid     bool
	SetAid  func(on bool)
	SetSize func(engine.Size)
	// Hint is the key of a sentence that says why, or empty.
	Hint string
}

// MoveList describes the list of moves.
type MoveList struct {
	Game engine.Game
	// Current counts the moves up to the one on the board.
	Current int
	// GoTo shows the position after a number of moves.
	GoTo func(moves int)
	// Step, if not nil, moves through the game by keys.
	Step func(by int)
	// Comment, if not nil, adds to the entry of a move, counted from 0.
	Comment func(index int, after engine.State) MoveComment
	// Lines, if not nil, are listed in place of Game.
	Lines *Lines
}

// Lines describes a list of moves with variations.
type Lines struct {
	Tree    tree.Tree
	Current tree.Path
	Pick    func(tree.Path)
	// Switch goes to an earlier or later variation, and reports whether there is one.
	Switch  func(by int) bool
	Comment func(at tree.Path, after engine.State) MoveComment
}

// MoveComment is what the list shows of a move besides its square.
type MoveComment struct {
	Badge, Detail string
	Mistake       bool
}

// NewScreen returns the screen of a game whose board takes no move yet.
func (p *Page) NewScreen(game engine.Game, players news.Players) *Screen {
	return &Screen{
		Game: game, Players: players,
		Board:   board.Model{Position: game.State(), ShowLegal: p.Aid},
		Options: Options{Aid: p.Aid, SetAid: func(on bool) { p.Aid = on }},
	}
}

// UndoButton has the colour of the earliest disc that it removes.
func (p *Page) UndoButton(colour engine.Player, undo ui.Action) *ui.Node {
	return p.Button("undo", undo).Icon("undo").SetIf("data-player", board.Side(colour))
}

// StepButtons go back and forth through a game. They stay enabled at the ends,
// or the keyboard would lose its place.
func (p *Page) StepButtons(step func(by int), atStart, atEnd bool) []*ui.Node {
	button := func(name string, by int, idle bool) *ui.Node {
		return p.Button("review."+name, func() { step(by) }).IconOnly(name).Idle(idle)
	}
	return []*ui.Node{button("first", -ToTheEnd, atStart), button("previous", -1, atStart), button("next", 1, atEnd), button("last", ToTheEnd, atEnd)}
}

// ToTheEnd is a step longer than any game.
const ToTheEnd = 100

// Ended returns the outcome of the screen's game, however it came.
func (s *Screen) Ended() engine.Outcome {
	return (&board.Model{Position: s.Game.State(), Outcome: s.Outcome, Edit: s.Board.Edit}).Ended()
}
