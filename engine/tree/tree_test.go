package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/treetest"
	"reversi/engine/tree"
)

func parse(t *testing.T, text string) tree.Tree {
	t.Helper()
	parsed, err := tree.Parse(text)
	require.NoError(t, err, text)
	return parsed
}

func TestANewMoveBecomesTheLastVariationAndAKnownOneIsFollowed(t *testing.T) {
	before := parse(t, "f5d6(f4)c3")
	after, err := before.Add("f5f6")
	require.NoError(t, err)
	assert.Equal(t, "f5d6(f4)(f6)c3", after.String())
	assert.Equal(t, "f5d6(f4)c3", before.String())

	same, err := after.Add("f5d6")
	require.NoError(t, err)
	assert.Same(t, after.Root(), same.Root())
}

func TestPromotingKeepsThePlayedLineFromDeletion(t *testing.T) {
	promoted := parse(t, "f5d6(f4)(f6e6(d3))c3").Promote("f5f6d3")
	assert.Equal(t, "f5f6(d6c3)(f4)d3(e6)~pf5d6c3", promoted.String())
	assert.Equal(t, "f5d6c3", promoted.Game().Transcript())
	for _, path := range []tree.Path{"", "f5", "f5d6", "f5d6c3"} {
		_, err := promoted.Delete(path)
		require.ErrorContains(t, err, "cannot be deleted")
	}
	pruned, err := promoted.Delete("f5f6")
	require.NoError(t, err)
	assert.Equal(t, "f5d6(f4)c3", pruned.String())
	assert.Equal(t, 4, pruned.Len())
}

func TestOnAFreeBoardTheGameIsTheMainLine(t *testing.T) {
	free, err := parse(t, "f5d6(f6)").WithPlayed("")
	require.NoError(t, err)
	assert.Equal(t, "f5f6", free.Promote("f5f6").Game().Transcript())
	free, err = free.Delete("f5")
	require.NoError(t, err)
	assert.Zero(t, free.Len())
}

func TestARefusedEditLeavesTheTreeAlone(t *testing.T) {
	before := parse(t, "f5d6")
	for line, want := range map[tree.Path]error{"f5a1": engine.ErrNoFlip, "f5D6": engine.ErrNotation, "f5d": engine.ErrNotation} {
		after, err := before.Add(line)
		require.ErrorIs(t, err, want)
		assert.Equal(t, before, after)
	}
	after, err := before.WithComment("f5", strings.Repeat("a", tree.MaxCommentBytes+1))
	require.ErrorIs(t, err, tree.ErrTooLarge)
	assert.Equal(t, before, after)
	_, err = before.WithComment("d3", "a")
	require.ErrorContains(t, err, "no such line")
}

func TestATreeStopsGrowingAtItsLimitAndOutgrowsALinkSooner(t *testing.T) {
	grown := parse(t, "f5")
	var err error
	for queue := []tree.Path{""}; err == nil; queue = queue[1:] {
		state := grown.At(queue[0]).Game().State()
		for _, cell := range state.LegalMoves(state.Player()) {
			path := queue[0] + tree.Path(state.Size().Square(cell))
			grown, err = grown.Add(path)
			queue = append(queue, path)
		}
	}
	require.ErrorIs(t, err, tree.ErrTooLarge)
	assert.Equal(t, tree.MaxMoves, grown.Len())
	text, fits := grown.Link()
	assert.False(t, fits)
	assert.Equal(t, tree.MaxMoves, parse(t, text).Len())
}

func TestAMarkStaysWithItsMove(t *testing.T) {
	marked, err := parse(t, "f5d6").WithMark("f5d6", tree.ParseMark("??"))
	require.NoError(t, err)
	assert.Equal(t, "f5d6_4", marked.String())
	assert.True(t, marked.Annotated())
	assert.Equal(t, "??", parse(t, "f5d6_4.SGk.c3").At("f5d6").Mark().String())

	unmarked, err := marked.WithMark("f5d6", tree.NoMark)
	require.NoError(t, err)
	assert.False(t, unmarked.Annotated())
	pruned, err := parse(t, "f5d6(f6_1e6_2)").Delete("f5f6")
	require.NoError(t, err)
	assert.False(t, pruned.Annotated())
	_, err = marked.WithMark("", tree.Good)
	require.ErrorContains(t, err, "no such line")
}

func TestACommentIsPlainText(t *testing.T) {
	commented, err := parse(t, "f5").WithComment("f5", " a\x1b[2J\r\nb\xff \n")
	require.NoError(t, err)
	assert.Equal(t, "a [2J\nb\ufffd", commented.At("f5").Comment())
}

func TestTranscriptsAndPositionsAreTheirOwnText(t *testing.T) {
	const afterF5 = "---------------------------OX------XXX-------------------------- O"
	for _, text := range []string{"f5d6c3", "c2b2a2", afterF5, afterF5 + " d6c3", "--------------OX----XO-------------- X"} {
		assert.Equal(t, text, parse(t, text).String())
		assert.False(t, parse(t, text).Annotated())
	}
}

func TestSeededTreesSurviveALink(t *testing.T) {
	for seed := range uint64(300) {
		want := treetest.Random(seed)
		got := parse(t, want.String())
		require.Equal(t, treetest.Lines(want), treetest.Lines(got))
		require.Equal(t, []any{want.Played(), want.Outcome(), want.Imposed()}, []any{got.Played(), got.Outcome(), got.Imposed()})
		require.Regexp(t, `^[-\w ().~]*[a-zA-Z0-9]$`, want.String())
	}
}

func TestADamagedTextIsRefused(t *testing.T) {
	for _, text := range []string{"", "a1", "f5d", "f5(", "f5)", "(f5)", "f5d6(f6", "f5.SGk", "f5.!.", "f5~x", "f5_", "f5_7", "f5_d6", "_1f5", "f5~i2", "f5~pd3", "XO X", "1. f5"} {
		_, err := tree.Parse(text)
		assert.Error(t, err, text)
	}
}

func FuzzParse(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(treetest.Random(seed).String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if first, err := tree.Parse(text); err == nil {
			require.Equal(t, treetest.Lines(first), treetest.Lines(parse(t, first.String())))
		}
	})
}

func Example() {
	game, _ := engine.Replay(engine.Size8, "f5d6c3")
	t, _ := tree.New(game).Add("f5f6e6")
	fmt.Println(t)

	t = t.Promote("f5f6e6")
	_, err := t.Delete("f5d6")
	fmt.Println(t.End(""), t.Played(), err)
	// Output:
	// f5d6(f6e6)c3
	// f5f6e6 f5d6c3 the played game cannot be deleted
}
