package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

func dropping(t *testing.T, file string) *scenario.Tab {
	t.Helper()
	tab := scenario.NewTab(t)
	tab.Send(ui.FileChosen{Size: len(file), Content: file})
	return tab.Run("worker answers-once")
}

func TestEveryExportAndLinkOpensAsTheSameGame(t *testing.T) {
	for _, record := range []string{lopsidedGame, "d3c3b3b2f5a3a1c1", "--------------OX----XO-------------- O b4"} {
		for _, format := range []string{"transcript", "pgn", "ggf", "sgf", "obf"} {
			tab := dropping(t, record).Run("press Export game", "fill Format = "+format)
			for tab.Field("Record") == "" {
				tab.Run("worker answers-once")
			}
			other := dropping(t, tab.Field("Record"))
			if format == "obf" { // a position has no last move
				assert.Equal(t, tab.Marked("data-disc=0"), other.Marked("data-disc=0"), record)
				assert.Equal(t, tab.Marked("data-disc=1"), other.Marked("data-disc=1"), record)
				continue
			}
			assert.Equal(t, tab.Position(), other.Position(), "%s as %s", record, format)
			link := tab.Field("Link to review it")
			assert.Equal(t, link, other.Run("press Export game").Field("Link to review it"), "%s as %s", record, format)
			assert.Equal(t, tab.Position(), scenario.NewTab(t).Run("open "+link, "worker answers-once").Position(), link)
		}
	}
}

func TestAFileOfManyGamesGivesAListThatCanBeNarrowed(t *testing.T) {
	var file strings.Builder
	for n := range 40 {
		fmt.Fprintf(&file, "[Black \"Ann %d\"]\n[White \"Bo\"]\n1. f5 d6\n\n", n%2)
	}
	tab := dropping(t, file.String())
	listed := func() int { return strings.Count(tab.Shown(), " – Bo") }
	assert.Equal(t, 30, listed())
	tab.Run("press Show more")
	assert.Equal(t, 40, listed())
	tab.Run("fill Find by number or name = ANN 1")
	assert.Equal(t, 20, listed())
	tab.Run("fill Find by number or name = 38")
	assert.Equal(t, 1, listed())
	tab.Run("press 38. Ann 1 – Bo · 3–3 · 2 moves", "in player-0 Ann 1")
}

func TestFilesPastALimitAreRefusedInWords(t *testing.T) {
	dropping(t, "(;GM[2]"+strings.Repeat("(;", 2000)).Run("in dialog nested too deep")
	tab := dropping(t, "(;GM[2]C["+strings.Repeat("x", 2<<20)+"])").Run("in dialog the record is too long")
	tab.Send(ui.FileChosen{Size: ui.MaxFileSize + 1})
	tab.Run("in dialog over 8 MB", "asked -")
}

func TestAFileWithAByteOrderMarkAndATitleOpens(t *testing.T) {
	dropping(t, "\ufeffMy best game\r\n\r\nd3\r\nc3\r\nb3\r\n").Run("board 8 d3c3b3")
}
