package job

import (
	"reversi/engine"
	"reversi/engine/tree"
)

// Record is a game as plain values: cheap to list by the thousand, and
// comparable.
type Record struct {
	// Start has a byte a cell and one for the side to move, each a Player + 1.
	Start string
	Moves string
	// Tree is the text of the whole tree, if there is more to it than the moves.
	Tree string
	About
}

// About is what a file tells of a game besides its moves.
type About struct {
	// Number counts the games of a file from 1, refused ones included.
	Number int
	Names  [2]string
	Date   string
	Scores [2]int
	// Imposed counts the first moves, which the players did not choose.
	Imposed int
	// Disputed is the file's own result, if the replay disagrees with it.
	Disputed string
	// CutOff is the file's own result, if the moves stop short of one.
	CutOff string
	// Official is set if the file gives the empty cells of a finished game to its winner.
	Official bool
	// Pruned is set if some variation or comment could not be kept.
	Pruned bool
	// UnreadFields and UnreadText tell what the reader left out of the file.
	UnreadFields, UnreadText string
	Event, Round             string
	Ratings                  [2]string
}

// RecordOf returns a game's record.
func RecordOf(game engine.Game) Record {
	start := game.Prefix(0).State()
	var cells []byte
	for _, owner := range append(start.Board(), start.Player()) {
		cells = append(cells, byte(owner+1))
	}
	return Record{Start: string(cells), Moves: game.Transcript()}
}

// Whole returns the record with its variations, comments and outcome.
func (r *Record) Whole() (tree.Tree, error) {
	if r.Tree != "" {
		return tree.Parse(r.Tree)
	}
	game, err := r.Game()
	return tree.New(game).WithImposed(r.Imposed), err
}

// Game replays the record.
func (r *Record) Game() (engine.Game, error) {
	size := engine.Size8
	if len(r.Start) != size.Cells()+1 {
		size = engine.Size6
	}
	owners := make([]engine.Player, max(len(r.Start), 1))
	for i, b := range []byte(r.Start) {
		owners[i] = engine.Player(b) - 1
	}
	last := len(owners) - 1
	start, err := engine.Setup(size, owners[:last], owners[last])
	if err != nil {
		return engine.Game{}, err
	}
	return engine.GameFrom(start).PlayTranscript(r.Moves)
}
