package record_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/shareddata"
	"reversi/engine/record"
)

func referenceFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(shareddata.Path(t, name))
	require.NoError(t, err)
	return string(content)
}

func TestEveryRealGameIsReadAsExpected(t *testing.T) {
	for _, folder := range []string{"ggf", "pgn", "sgf", "transcripts", "wthor"} {
		files, rows := map[string][]outcome{}, map[string]int{}
		for _, row := range shareddata.ReadTSV(t, shareddata.Path(t, "records/"+folder+"/expected.tsv")) {
			file := row["file"]
			if rows[file]++; rows[file] == 1 {
				files[file] = read(t, referenceFile(t, "records/"+folder+"/"+file))
			}
			require.LessOrEqual(t, row.Int(t, "game"), len(files[file]), row)
			checkRow(t, row, files[file][row.Int(t, "game")-1])
		}
		for file, games := range files {
			assert.Len(t, games, rows[file], file)
		}
	}
}

func checkRow(t *testing.T, row shareddata.Row, got outcome) {
	t.Helper()
	if row["size"] == "4" {
		require.Equal(t, &record.Refusal{Kind: "size", Game: 1, Line: 1, Text: "4 × 4"}, got.refusal)
		return
	}
	require.Nil(t, got.refusal, row)
	start, end := row["start"], got.Game.State()
	if start == "standard" {
		start = usualStart
	}
	require.Equal(t, start+";\n", encode(record.Record{Game: got.Game.Prefix(0)}, record.OBF), row)
	require.Equal(t, row["moves"], got.Game.Transcript(), row)
	require.Equal(t, row.Int(t, "game"), got.Number)
	require.Equal(t, [2]int{row.Int(t, "black"), row.Int(t, "white")}, end.Scores(), row)
	require.Equal(t, row["finished"] == "yes", end.Over(), row)
	if row["stated"] != "-" {
		require.Equal(t, row["stated"], got.Stated, row)
	}
	// Edax names the wrong winner of the three games that end with one cell empty.
	wrong := strings.HasPrefix(row["file"], "edax") && filepath.Ext(row["file"]) != ".txt" &&
		slices.Contains([]int{17, 19, 21}, got.Number)
	require.Equal(t, wrong, got.Disagrees, row)
}

func TestNamesAndDatesOfRealFilesAreKept(t *testing.T) {
	for file, want := range map[string][3]string{
		"pgn/flyordie_2025.pgn": {"Player A", "Player B", "2025-01-30"},
		"pgn/edax-export.pgn":   {"", "", "2026"},
		"ggf/ggs-synchro.ggf":   {"edax", "Roxane", "2009-07-01"},
		"sgf/edax-export.sgf":   {"", "", "2026-12-25"},
		"wthor/WTH_1980.wtb":    {"", "", "1980"},
	} {
		got := read(t, referenceFile(t, "records/"+file))[0]
		assert.Equal(t, want, [3]string{got.Black, got.White, got.Date}, file)
	}
	assert.Equal(t, "1999-10-22", read(t, referenceFile(t, "records/ggf/ggs-variants.ggf"))[1].Date)
}

func TestEachLineOfAListOfOpeningsIsAGame(t *testing.T) {
	list := referenceFile(t, "openings/xot-small.txt")
	assert.Equal(t, strings.Fields(list), brief(t, list))
}

func TestScoresAfterPublishedPositionsAreNotPlayed(t *testing.T) {
	for _, name := range []string{"1-19", "20-39", "40-59"} {
		suite := referenceFile(t, "endgame/fforum-"+name+".obf")
		lines, got := strings.Split(strings.TrimSpace(suite), "\n"), read(t, suite)
		require.Len(t, got, len(lines))
		for i, line := range lines {
			assert.Equal(t, line[:engine.Size8.Cells()+3]+"\n", encode(got[i].Record, record.Transcript), name+" "+strconv.Itoa(i))
			assert.Equal(t, i+1, got[i].Line)
		}
	}
}
