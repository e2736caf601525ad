package puzzle_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/puzzle"
)

const line = "8880888e8aa8d880516f77717557277f X 1 edge"

func Example() {
	puzzles, err := puzzle.Read([]byte(line + "\n"))
	if err != nil {
		panic(err)
	}
	p := puzzles[0]
	fmt.Println(p.Number, p.Band, p.Theme)
	fmt.Println(p.Position)
	// Output:
	// 1 1 edge
	// OOOOOOOXOOOXXOXXOOOXOXOXOXOXOOOXOXXXOOOXOOOXOOOXOOOO-OOXO--XO-OX X
}

func TestTheShippedFileIsWrittenBackAsItIsRead(t *testing.T) {
	file, err := os.ReadFile("puzzles.txt")
	require.NoError(t, err)
	puzzles, err := puzzle.Read(file)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, len(puzzles), 2000)
	var text strings.Builder
	for i, p := range puzzles {
		require.Equal(t, i+1, p.Number)
		fmt.Fprintln(&text, p)
	}
	assert.Equal(t, string(file), text.String())
}

func TestLineEndsMakeNoDifference(t *testing.T) {
	for _, file := range []string{line + "\n" + line, line + "\r\n" + line + "\r\n\r\n"} {
		puzzles, err := puzzle.Read([]byte(file))
		require.NoError(t, err)
		assert.Len(t, puzzles, 2)
	}
}

func TestABadLineIsRefusedByNumber(t *testing.T) {
	for name, bad := range map[string]string{
		"empty":                   "",
		"short":                   line[1:],
		"not a digit":             "g" + line[1:],
		"a cell of both colours":  "f" + line[1:],
		"no side":                 strings.Replace(line, "X", "Z", 1),
		"both sides":              strings.Replace(line, "X", "XO", 1),
		"band 0":                  strings.Replace(line, " 1 ", " 0 ", 1),
		"band 6":                  strings.Replace(line, " 1 ", " 6 ", 1),
		"no theme":                strings.TrimSuffix(line, "edge"),
		"a finished game":         "00000000000000010000000000000000 X 1 edge",
		"a side that cannot move": "00000000000000010000000000000002 O 1 edge",
	} {
		_, err := puzzle.Read([]byte(line + "\n" + bad + "\n" + line))
		assert.ErrorContains(t, err, "line 2 ", name)
	}
}
