package lines

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/tree"
)

func read(t *testing.T, study string, own engine.Player) *Repertoire {
	t.Helper()
	parsed, err := tree.Parse(study)
	require.NoError(t, err)
	return New(parsed, own)
}

func played(t *testing.T, moves string) engine.Game {
	t.Helper()
	game, err := engine.Replay(engine.Size8, moves)
	require.NoError(t, err)
	return game
}

func judgeLast(t *testing.T, r *Repertoire, moves string) Verdict {
	t.Helper()
	game := played(t, moves)
	return r.Judge(game.Prefix(game.Len()-1).State(), game.State().Last())
}

func TestAnyMoveOfTheStudyIsRightInAnyOrientationUnlessItIsMarkedBad(t *testing.T) {
	r := read(t, "f5d6c3.VGlnZXI.(c5_6)(c4_2d3c3)(c6_4)", engine.Black)
	for moves, want := range map[string]Verdict{
		"f5d6c3": {Right: true, Comment: "Tiger"}, "d3c5f6": {Right: true, Comment: "Tiger"}, "c4e3f6": {Right: true, Comment: "Tiger"},
		"f5d6c5": {Right: true}, "f5d6c4": {Bad: true}, "f5d6c6": {Bad: true}, "f5d6c7": {},
	} {
		assert.Equal(t, want, judgeLast(t, r, moves), moves)
	}
	assert.Len(t, r.Questions, 1, "neither the first move nor what follows a bad one is asked")
	assert.Len(t, read(t, "f5d6c4_2d3", engine.White).Questions, 2, "the other side's bad move must be answered")
	assert.Empty(t, New(tree.Tree{}, engine.Black).Questions)
}

func TestLinesJoinThroughTranspositions(t *testing.T) {
	require.Equal(t, played(t, "f5d6c3d3c4").State().Position(), played(t, "f5d6c4d3c3").State().Position())
	r := read(t, "f5d6c3(c4d3)d3c4f4c5", engine.Black)
	assert.True(t, judgeLast(t, r, "f5d6c4d3c3").Right, "it reaches a position of the study")
	assert.True(t, judgeLast(t, r, "f5d6c4d3c3f4c5").Right)
}

func TestAGameLeavesWhereItIsLastInTheRepertoire(t *testing.T) {
	r := read(t, "f5d6c3d3c4f4c5", engine.Black)
	for moves, want := range map[string]int{"f5f6": 1, "d3c5e6": 2, "f5d6c4d3c3b3": 5, "f5d6c3": -1, "f5d6c3d3c4f4c5b3": -1} {
		at, left := r.Departure(played(t, moves))
		if assert.Equal(t, want >= 0, left, moves); left {
			assert.Equal(t, want, at, moves)
		}
	}
}

// playLine answers with the study's first move, and returns the positions in which it was asked.
func playLine(s *Sitting, game, way engine.Game) map[*Question]string {
	asked := map[*Question]string{}
	for {
		position := game.State()
		move := s.Reply(game, way)
		if q := s.QuestionAt(position); q != nil {
			asked[q], move = position.String(), s.Moves(position)[0]
		}
		if move == engine.NoCell {
			return asked
		}
		game, _ = game.Play(move)
	}
}

const forked = "f5d6(f6e6f4e3)(f4e3f6d3)c3(c5f4e3)d3c4f4c5"

func TestASittingAsksEveryQuestionWhicheverMovesThePlayerPrefers(t *testing.T) {
	for seed := range uint64(40) {
		asked := map[*Question]bool{}
		s := &Sitting{Repertoire: read(t, forked, engine.Player(seed%2)), Random: rand.New(rand.NewPCG(seed, 0)).Int, Seen: func(*Question) string { return "" }}
		s.Urgency = func(q *Question) Urgency { return map[bool]Urgency{true: Asked, false: Unasked}[asked[q]] }
		for len(asked) < len(s.Questions) {
			game, way := s.Begin()
			require.Equal(t, played(t, "").State().Position(), game.Prefix(0).State().Position(), "the start is kept")
			before := len(asked)
			for q := range playLine(s, game, way) {
				asked[q] = true
			}
			require.Greater(t, len(asked), before, "each line asks something new")
		}
	}
}

func TestALineThatIsDueComesFirstAndInAnotherOrientation(t *testing.T) {
	setUp := played(t, "f5d6c3").State().String() + " d3c4f4c5"
	for _, study := range []string{forked, setUp} {
		for seed := range uint64(60) {
			s := &Sitting{Repertoire: read(t, study, engine.Player(seed%2)), Random: rand.New(rand.NewPCG(seed, 0)).Int}
			due := s.Questions[s.Random()%len(s.Questions)]
			seen := due.Way.State().String()
			s.Seen = func(*Question) string { return seen }
			s.Urgency = func(q *Question) Urgency { return map[bool]Urgency{true: Due, false: Unasked}[q == due] }
			for range 3 {
				game, way := s.Begin()
				shown := playLine(s, game, way)[due]
				require.NotEmpty(t, shown)
				require.NotEqual(t, seen, shown)
				seen = shown
			}
		}
	}
}
