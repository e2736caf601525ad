package app_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/puzzle"
	"reversi/static/src/course"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/scenario"
)

func TestEveryAnswerOfTheCourseIsPlayedOut(t *testing.T) {
	compiled, err := course.Compile()
	require.NoError(t, err)
	tab := scenario.NewTab(t).Run("press Try a first lesson")
	for i, lesson := range strings.Split(compiled, "\nlesson\t") {
		if i > 0 {
			tab.Run("press Next lesson", "not offers Keep my games and progress")
		}
		for _, step := range strings.Split(lesson, "\nstep\t")[1:] {
			position, _, _ := strings.Cut(step, "\t")
			try := func(answer []string, button string) {
				tab.Run("board 8 "+position, "play "+answer[1][:2], "wait 10s", "board 8 "+position+answer[1], "in panel "+answer[3], "press "+button)
			}
			var right []string
			for _, line := range strings.Split(strings.TrimSpace(step), "\n")[1:] {
				if answer := strings.Split(line, "\t"); answer[0] == "wrong" {
					try(answer, "Try again")
				} else {
					right = answer
				}
			}
			try(right, "Continue")
		}
	}
	tab.Run("in panel You have finished the course.", "press Puzzles", "attribute board data-puzzle=solving")
}

func TestPuzzlesTakeAnyWinningMoveAndDefendBest(t *testing.T) {
	file, err := os.ReadFile("../../../engine/puzzle/puzzles.txt")
	require.NoError(t, err)
	puzzles, err := puzzle.Read(file)
	require.NoError(t, err)
	known, err := knowledge.For(engine.Size8)
	require.NoError(t, err)
	solver, random, secondBest := ai.NewSolver(known, ai.SolverOptions{}), rand.New(rand.NewPCG(1, 2)), 0
	for range 25 {
		p := puzzles[random.IntN(len(puzzles))]
		s := p.Position.State()
		own := s.Player()
		leadAfter := func(c engine.Cell) int {
			after, _ := s.Play(c)
			solution, err := solver.Solve(t.Context(), after)
			require.NoError(t, err)
			if after.Player() != own {
				return -solution.Discs
			}
			return solution.Discs
		}
		tab := scenario.NewTab(t).Run(fmt.Sprint("open #puzzle=", p.Number))
		for _, c := range s.LegalMoves(own) {
			if leadAfter(c) <= 0 {
				tab.Run("play "+s.Size().Square(c), "wait 50ms", "attribute board data-puzzle=failed", "press Try again")
				break
			}
		}
		for lead := 0; !s.Over(); {
			tab.Run("attribute board data-puzzle=solving")
			var move engine.Cell
			if s.Player() == own {
				// The narrowest win.
				lead = 0
				for _, c := range s.LegalMoves(own) {
					if after := leadAfter(c); after > 0 && (lead == 0 || after < lead) {
						secondBest += min(lead, 1)
						move, lead = c, after
					}
				}
				tab.Run("play " + s.Size().Square(move))
			} else {
				for last := s.Size().Square(s.Last()); tab.Marked("data-last")[0] == last; {
					tab.Run("timer", "wait 180ms")
				}
				move, _ = s.Size().ParseSquare(tab.Marked("data-last")[0])
				require.Equal(t, lead, leadAfter(move), "puzzle %d is badly defended", p.Number)
			}
			s, _ = s.Play(move)
		}
		tab.Run("attribute board data-puzzle=solved")
	}
	require.Positive(t, secondBest)
}

// loseToTheComputer is wiped out in nine moves.
const loseToTheComputer = "press Play the computer\nfill Side = second\npress Start new game\nsteer e6f4e3f6g5d6e7f5c5"

func TestOneNextStepFollowsAGame(t *testing.T) {
	moves := ""
	mistakes := func(tab *scenario.Tab, reasons ...string) *scenario.Tab {
		for _, reason := range reasons {
			// Each needs a position of its own.
			moves = "d3c3c4e3f2c6d6c7d2b4f3e1a4c5d7e8f4e2b6g2b3b5b7e6f1a8"[:len(moves)+2]
			game, _ := engine.Replay(engine.Size8, moves)
			tab.Run("sleep 1s").Send(mode.MistakeFound{Before: game.State(), Verdict: &job.Verdict{Reasons: []job.Sentence{{Key: "reason." + reason}}}})
		}
		return tab
	}
	t.Run("the course after a loss, then the lesson for a habit", func(t *testing.T) {
		tab := scenario.NewTab(t).Run(loseToTheComputer, "controls panel Next, a lesson: Corners")
		mistakes(tab, "x-square").Run("controls panel Next, a lesson: Corners")
		mistakes(tab, "gives-moves", "frontier", "few-moves.estimate").Run("in panel It is about 2 of your recent mistakes.",
			"controls offers Review game, Play again", "press Next, a lesson: Mobility", "address #lesson=mobility", "press Leave the lesson", "shows The computer wins")
	})
	t.Run("puzzles for a habit that outlives its lesson", func(t *testing.T) {
		tab := mistakes(scenario.NewTab(t).Run(loseToTheComputer), "loses-parity", "loses-last-move").Run("sleep 1s", "press Next, a lesson: Parity")
		for range 4 {
			tab.Run("press Hint", "note-square right = data-pointer=hint", "play $right", "wait 10s", "press Continue")
		}
		tab.Run("press Leave the lesson", "controls panel Next, a lesson: Corners")
		mistakes(tab, "loses-parity", "loses-parity").Run("press Next, puzzles: Parity", "press Hint", "hears have the last move")
	})
	t.Run("the next level after a win, and puzzles after the last level", func(t *testing.T) {
		scenario.NewTab(t).Run("press Play the computer | Start new game", "steer e6f4e3f6g5d6e7f5c5", "offers Next level", "not shows Next,  | Next:",
			"press Play the computer", "fill Level = 10", "press Start new game", "steer e6f4e3f6g5d6e7f5c5", "press Next: a few puzzles", "attribute board data-puzzle=solving")
	})
	t.Run("nothing between two players on the device", func(t *testing.T) {
		scenario.NewTab(t).Run("play e6f4e3f6g5d6e7f5c5", "controls panel -", "not effect Fetch")
	})
}
