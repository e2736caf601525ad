package record_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/treetest"
	"reversi/engine/record"
	"reversi/engine/tree"
)

func TestSeededTreesSurvivePGNAndSGF(t *testing.T) {
	for seed := range uint64(300) {
		want := treetest.Random(seed)
		game := record.Record{Event: "Open", Round: "3", Ratings: [2]float64{1937.5, 800}}.WithTree(want)
		for _, format := range formatsWithNames {
			text := encode(game, format)
			got := read(t, text+text)
			require.Len(t, got, 2, text)
			require.Nil(t, got[0].refusal, text)
			require.Equal(t, []any{game.Event, game.Round, game.Ratings, want.Outcome(), want.Imposed(), want.Game().Transcript(), false},
				[]any{got[0].Event, got[0].Round, got[0].Ratings, got[0].Outcome(), got[0].Imposed, got[0].Game.Transcript(), got[0].Pruned || got[0].CutOff}, text)
			if format != record.GGF {
				require.Equal(t, treetest.Lines(want), treetest.Lines(got[0].Tree()), text)
			}
		}
	}
}

func TestVariationsAndCommentsOfOtherProgramsAreKept(t *testing.T) {
	want, err := tree.Parse("f5d6(f6(f4)e6)c3")
	require.NoError(t, err)
	want, _ = want.WithMark("f5d6", tree.Good)
	want, _ = want.WithComment("", "Start")
	want, _ = want.WithComment("f5f6", "Diagonal")
	want, _ = want.WithComment("f5d6c3", "The\nTiger")
	for _, text := range []string{
		"[Event \"x\"]\n{Start} 1. f5 d6!? $1 ({Diagonal} 1... F6 (1... f4)\n2. e6) 2. c3 (The) ; Tiger\n*",
		"(;GM[2]GC[Start];B[fe](;TE[1]W[df];C[The\r\nTi\\\nger]B[cc])(;W[f6]C[Diagonal];B[e6])(;W[f4]))",
	} {
		assert.ElementsMatch(t, treetest.Lines(want), treetest.Lines(readOne(t, text).Tree()), text)
	}
}

func TestAnIllegalVariationOrAnOversizedCommentDoesNotCostTheGame(t *testing.T) {
	for _, text := range []string{
		"[Event \"x\"]\nf5 d6 (f6 a1) c3 *", "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];B[a1]))",
		"[Event \"x\"]\nf5 d6 c3 {" + strings.Repeat("x", tree.MaxCommentBytes+1) + "} *",
	} {
		game := readOne(t, text)
		assert.Equal(t, "f5d6c3", game.Game.Transcript())
		assert.True(t, game.Pruned)
	}
	assert.Equal(t, "f6 a1", readOne(t, "[Event \"x\"]\nf5 d6 (f6 a1) c3 *").Tree().At("f5d6").Comment())
}

func TestAnotherGamePutInARecordLeavesTheOldVariationsBehind(t *testing.T) {
	game := readOne(t, "[Event \"x\"]\nf5 d6 (f6) c3 *")
	game.Game = game.Game.Prefix(1)
	assert.Equal(t, "f5", readOne(t, encode(game, record.PGN)).Tree().String())
}

func TestResignationsAndLossesOnTimeAreRead(t *testing.T) {
	for want, texts := range map[engine.Outcome][]string{
		{Winner: engine.Black, Ending: engine.Resignation}: {
			"[Event \"x\"]\nf5 d6 c3\nWhite resigns", "[Event \"x\"]\nf5 d6 c3 resigns 1-0", "[Result \"1-0\"]\nf5 d6 1-0",
			"f5d6c3d3 Blanc abandonne", "(;GM[2]RE[B+Resign];B[f5])", "(;GM[Othello]RE[+64.00:r]B[f5];)",
		},
		{Winner: engine.White, Ending: engine.OutOfTime}: {
			"[Result \"0-64\"][Termination \"Time forfeit\"]\nf5", "f5d6c3\nWhite wins on time", "f5 d6 c3\nBlack lost on time",
			"(;GM[2]RE[W+T];B[f5])", "(;GM[Othello]RE[-2:t]B[f5];)",
		},
	} {
		for _, text := range texts {
			game := readOne(t, text)
			assert.Equal(t, want, game.Outcome(), text)
			assert.False(t, game.CutOff, text)
		}
	}
}

func TestAFinalResultWithoutItsMovesIsMarkedAsCutOff(t *testing.T) {
	for _, text := range []string{"[Result \"33-31\"]\nf5 d6", "[Result \"1-0\"]\nf5 d6", "[Event \"x\"]\nf5 d6 40-24", "(;GM[2]RE[B+2];B[f5])"} {
		game := readOne(t, text)
		assert.True(t, game.CutOff, text)
		assert.Zero(t, game.Outcome(), text)
	}
	assert.False(t, readOne(t, "[Result \"*\"]\nf5 d6").CutOff)
}

func TestAnXOTGameHasEightImposedMovesAndItsRatings(t *testing.T) {
	game := readOne(t, "[Variant \"XOT\"][BlackElo \"1331\"][WhiteRating \"?\"][Round \"-\"]\n"+drawn)
	assert.Equal(t, []any{8, [2]float64{1331, 0}, ""}, []any{game.Imposed, game.Ratings, game.Round})
}

func TestTheTournamentCountIsWrittenOnRequest(t *testing.T) {
	for format, want := range map[record.Format]string{record.PGN: `[Result "64-0"]`, record.GGF: "RE[+64.000]", record.SGF: "RE[B+64]"} {
		text, err := readOne(t, wipeout).Encode(format, record.Options{Official: true})
		require.NoError(t, err)
		assert.Contains(t, text, want)
	}
}

func TestWhatCannotBeWrittenIsAnError(t *testing.T) {
	_, err := readOne(t, wipeout).Encode("csv", record.Options{})
	require.ErrorContains(t, err, "formats that can be written")
	_, err = record.Record{}.Encode(record.PGN, record.Options{})
	require.ErrorContains(t, err, "no game")
}

func TestExportsHoldWhatEdaxAndNBoardRequire(t *testing.T) {
	game := readOne(t, withPass)
	game.Event, game.Round, game.Imposed, game.Date = "Open", "2", 2, "2024"
	assert.Contains(t, encode(game, record.SGF), ";W[c1];W[e3])", "Edax takes a pass for a move")
	for _, tag := range []string{"Site", "Date", "Time", "Black", "White"} {
		assert.Regexp(t, `(?m)^\[`+tag+` ".+"\]$`, encode(game, record.PGN))
	}
	assert.Contains(t, encode(game, record.PGN), "[BlackElo \"0\"]\n[WhiteElo \"0\"]\n", "NBoard wants numbers")
	assert.Regexp(t, `^\(;((GM|PC|DT|PB|PW|RB|RW|TY|BO|RE|CO|B|W)\[[^]]*\])+;\)\n$`, encode(game, record.GGF), "NBoard refuses any other property")
}

func TestWTHORGamesTakeTheirNamesFromTheTwoOtherFiles(t *testing.T) {
	list := func(width int, names ...string) []byte {
		file := []byte{20, 24, 1, 31, 0, 0, 0, 0, byte(len(names)), 0, 0, 0, 0, 0, 0, 0}
		for _, name := range names {
			file = slices.Concat(file, []byte(name), make([]byte, width-len(name)))
		}
		return file
	}
	games := []byte(wthorFile(2, 8, []byte{56}, []byte{56}))
	games[16+4], games[16+68+2] = 1, 9

	var names record.Names
	require.True(t, names.Add(list(20, "\xc9mile", "Bob")))
	require.True(t, names.Add(list(26, "Paris")))
	assert.False(t, names.Add(games) || names.Add(list(20, "Ann")[:30]) || names.Add([]byte(six)))
	var got []string
	for game, err := range names.Read(strings.NewReader(string(games))) {
		require.NoError(t, err)
		assert.True(t, game.Official)
		got = append(got, game.Event, game.Black, game.White)
	}
	assert.Equal(t, []string{"Paris", "Émile", "Bob", "Paris", "", "Émile"}, got)
}
