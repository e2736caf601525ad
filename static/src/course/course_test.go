package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/static/src/texts"
)

// compiled returns the fields of the course's lines of one kind.
func compiled(t *testing.T, kind string) (lines [][]string) {
	t.Helper()
	course, err := Compile()
	require.NoError(t, err)
	for line := range strings.Lines(course) {
		fields := strings.Split(line, "\t")
		require.Len(t, fields, 5)
		if fields[0] == kind {
			lines = append(lines, fields)
		}
	}
	return lines
}

func TestEveryClaimOfTheCourseHolds(t *testing.T) {
	lessons := compiled(t, "lesson")
	assert.GreaterOrEqual(t, len(lessons), 12)
	assert.Equal(t, "rules", lessons[0][1])
}

func TestNoPositionIsTaughtTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, step := range compiled(t, "step") {
		assert.False(t, seen[step[1]], step[3])
		seen[step[1]] = step[1] != ""
	}
}

func TestEachKindOfMistakeAndEachThemeHasOneLesson(t *testing.T) {
	catalog, err := texts.Load("en")
	require.NoError(t, err)
	kinds := func(prefix string) (names []string) {
		for key := range catalog {
			if name, ok := strings.CutPrefix(key, prefix); ok && !strings.Contains(name, ".") {
				names = append(names, name)
			}
		}
		return names
	}
	taught := func(kind string, field int) (names []string) {
		for _, line := range compiled(t, kind) {
			names = append(names, strings.Fields(line[field])...)
		}
		return names
	}
	assert.ElementsMatch(t, kinds("reason."), taught("about", 1))
	assert.ElementsMatch(t, kinds("puzzle.idea."), taught("lesson", 2))
}

const sample = `lesson
en Title
fr Titre
about
en Summary
fr Résumé
step d3c3b3b2f5a3
claim choices > 1
en Task
fr Tâche
right move in corners
mark flips
en {move} flips {flips}!
fr {move} en retourne {flips} !
wrong
en No
fr Non
`

func TestAnswersGetTheirFiguresFromTheEngine(t *testing.T) {
	clean, err := compileLesson("sample", sample)
	require.NoError(t, err)
	assert.Contains(t, clean, "right\ta1\tb2c3d4\ta1 flips 3!\ta1 en retourne 3\u00a0!\n")

	asTyped := "\ufeff# A note\r\n\r\n" + strings.NewReplacer("\n", " \r\n  ", "step d3c3", "Step\tD3 C3 ").Replace(sample)
	typed, err := compileLesson("sample", asTyped)
	require.NoError(t, err)
	assert.Equal(t, clean, typed)
}

func TestLessonThatIsFalseOrIncompleteIsRefusedWithItsLine(t *testing.T) {
	for _, c := range []struct{ from, to, refusal string }{
		{"choices > 1", "choices = 1", "line 7: the claim is false"},
		{"f5a3", "f5h8", "line 7: move 6"},
		{"f5a3", "f5", "line 7: the second player is to move"},
		{"step d3c3b3b2f5a3", "step", "line 7: a step needs a position"},
		{"in corners", "in corners, flips = 2", "line 11: this answer is true of no move"},
		{"mark flips", "then h8", "line 11: this answer is true of no move"},
		{"wrong\n", "wrong flips > 9\n", "line 7: no answer is true of"},
		{"right move", "wrong move", "line 7: no move is right"},
		{"in corners", "in cormers", `line 11: "cormers" is no measure`},
		{"in corners", "near corners", `line 11: "near" is none of`},
		{"move in corners", "result > 0", "line 11: perfect play is known"},
		{"flips {flips}", "flips 2", "line 11: the text \"en\" has a figure"},
		{"fr Non\n", "", `line 15: the text "fr" must have`},
		{"en No", "en " + strings.Repeat("o", longestText+1), `line 15: the text "en" must have`},
		{"mark flips", "marks flips", `line 12: "marks" is unknown`},
	} {
		_, err := compileLesson("sample", strings.Replace(sample, c.from, c.to, 1))
		assert.ErrorContains(t, err, c.refusal, c.to)
	}
}

func TestMeasuresOnPositionsWorkedOutByHand(t *testing.T) {
	for _, c := range []struct{ position, line, claims string }{
		{"", "f5 d6", "flips in e5, lines = 1, their-moves = 3, their-moves in f4d6f6, new-moves in f6, new-moves = 1, frontier = 4, outer-flips = 1, " +
			"mine = 3, theirs = 3, last-flips in d5, x-squares in b2g2b7g7, x-squares = 4, c-squares = 8, centre = 16, edges = 28, near-corner in h8, region = 60"},
		{"f5f4e3f6", "g5", "lines = 2, flips = 3, flips in f4e5f5"},
		{"d3c3b3b2f5a3", "corner", "move in a1, stable = 1, new-stable = 1, edge-run = 1"},
		{"d3c3b3b2f5a3a1c1", "", "x-squares = 3, c-squares = 6"},
		{"e6f4e3f6g5d6e7f5", "wipeout", "move in c5, theirs = 0, their-moves = 0"},
	} {
		game, err := engine.Replay(size, c.position)
		require.NoError(t, err)
		p := newPlay(game)
		fits, err := p.follow(c.line)
		require.NoError(t, err)
		require.True(t, fits, c.line)
		for claim := range strings.SplitSeq(c.claims, ",") {
			holds, err := p.meets(claim)
			require.NoError(t, err)
			assert.True(t, holds, "%s after %s %s", claim, c.position, c.line)
		}
	}
}

func TestStableDiscsNeverFlipAndAttacksWinACorner(t *testing.T) {
	random, inner, attacked := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 40 {
		s, _ := engine.Initial(size)
		var safe, threats []engine.Cell
		for owed := -1; !s.Over(); owed-- {
			moves := s.LegalMoves(s.Player())
			if owed == 0 {
				assert.True(t, slices.ContainsFunc(moves, isCorner), s)
				attacked++
			}
			move := moves[random.IntN(len(moves))]
			if threats = attacks(s); owed < 0 && slices.Contains(threats, move) {
				owed = 2
			}
			s, _ = s.Play(move)
			assert.Empty(t, filter(s.Flipped(), func(c engine.Cell) bool { return slices.Contains(safe, c) }), s)
			safe = append(stable(s, engine.Black), stable(s, engine.White)...)
			inner += len(safe) - len(filter(safe, isEdge))
		}
	}
	assert.Positive(t, inner)
	assert.Positive(t, attacked)
}
