package engine_test

import (
	"errors"
	"fmt"
	"log"

	"reversi/engine"
)

// Both sides play their first legal move until the game is over.
func Example() {
	state, err := engine.Initial(engine.Size8)
	for err == nil && !state.Over() {
		state, err = state.Play(state.LegalMoves(state.Player())[0])
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(state.Scores(), state.Winner() == engine.White)
	// Output: [19 45] true
}

func ExampleState_Captures() {
	state, _ := engine.Initial(engine.Size8)
	size := state.Size()
	for _, move := range state.LegalMoves(engine.Black) {
		fmt.Println(size.Square(move), "flips", size.Square(state.Captures(engine.Black, move)[0]))
	}
	// Output:
	// d3 flips d4
	// c4 flips d4
	// f5 flips e5
	// e6 flips e5
}

// White's c1 leaves Black without a move, so White plays again.
func ExampleState_Passed() {
	game, _ := engine.Replay(engine.Size8, "d3c3b3b2f5a3a1c1")
	state := game.State()
	fmt.Println(state.Passed() == engine.Black, state.Player() == engine.White)
	// Output: true true
}

func ExampleGame_Undo() {
	game, _ := engine.Replay(engine.Size8, "f5d6c3")
	earlier, _ := game.Undo()
	fmt.Println(earlier.Transcript(), game.Transcript())
	// Output: f5d6 f5d6c3
}

func ExampleReplay() {
	_, err := engine.Replay(engine.Size8, "f5d6a1")
	fmt.Println(err)
	fmt.Println(errors.Is(err, engine.ErrNoFlip))
	// Output:
	// move 3 (a1): the move flips nothing
	// true
}

func ExampleSetup() {
	size := engine.Size6
	start, _ := engine.Initial(size)
	board := start.Board()
	board[size.Cell(0, 0)] = engine.White // a corner as a handicap
	state, _ := engine.Setup(size, board, engine.Black)
	fmt.Println(state.Scores())
	// Output: [2 3]
}

func ExamplePosition_Canonical() {
	seen := map[engine.Position]int{}
	for _, opening := range []string{"f5d6", "d3c5", "c4e3", "f5f6"} {
		game, _ := engine.Replay(engine.Size8, opening)
		canonical, _ := game.State().Position().Canonical()
		seen[canonical]++
	}
	fmt.Println(len(seen), "different openings")
	// Output: 2 different openings
}

func ExamplePosition_String() {
	game, _ := engine.Replay(engine.Size6, "c2")
	fmt.Println(game, game.State().Position())
	// Output: c2 --------X-----XX----XO-------------- O
}
