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
	tab.Drop(ui.File{Content: file})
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
	tab := dropping(t, file.String()).Run("worker answers")
	listed := func() int { return strings.Count(tab.Shown(), "Bo 3–3") }
	assert.Equal(t, 20, listed())
	tab.Run("press Next games", "worker answers", "hears Games 21 to 40 of 40", "offers 40. Ann 1 – Bo · 3–3 · 2 moves", "disabled Next games")
	tab.Run("fill Find by name, moves or number = ANN 1", "worker answers")
	assert.Equal(t, 20, listed())
	tab.Run("fill Find by name, moves or number = 38", "worker answers")
	assert.Equal(t, 1, listed())
	tab.Run("press 38. Ann 1 – Bo · 3–3 · 2 moves", "in player-0 Ann 1")
}

func TestFilesPastALimitAreRefusedInWords(t *testing.T) {
	dropping(t, "(;GM[2]"+strings.Repeat("(;", 2000)).Run("in dialog nested too deep")
	tab := dropping(t, "(;GM[2]C["+strings.Repeat("x", 2<<20)+"])").Run("in dialog the record is too long")
	tab.Send(ui.FilesChosen{Size: ui.MaxFileSize + 1})
	tab.Run("in dialog over 8 MB", "asked -")
}

func TestAFileWithAByteOrderMarkAndATitleOpens(t *testing.T) {
	dropping(t, "\ufeffMy best game\r\n\r\nd3\r\nc3\r\nb3\r\n").Run("board 8 d3c3b3")
}

func TestWTHORFilesOpenTogetherWithTheirNamesAndTheTournamentCountIsTheirsAlone(t *testing.T) {
	const header = "\x14\x18\x01\x01\x02\x00\x00\x00\x00\x00\xe8\x07\x08\x00\x00\x00"
	wipeout := "\x00\x00\x00\x00\x01\x00\x40\x40" + string([]byte{65, 46, 35, 66, 57, 64, 75, 56, 53}) + strings.Repeat("\x00", 51)
	games := ui.File{Name: "WTH_2024.wtb", Content: header + wipeout + wipeout}
	players := ui.File{Name: "WTH.JOU", Content: header[:8] + "\x02" + header[9:] + "\xc9mile" + strings.Repeat("\x00", 15) + "Bob" + strings.Repeat("\x00", 17)}

	for name, drops := range map[string][][]ui.File{"together": {{games, players}}, "names first": {{players}, {games}}, "names last": {{games}, {players}}} {
		t.Run(name, func(t *testing.T) {
			tab := scenario.NewTab(t)
			for _, files := range drops {
				tab.Drop(files...)
				for range files {
					tab.Run("worker answers-once")
				}
				if files[0] == games {
					tab.Run("hears Tournament count is on")
				}
				tab.Run("worker answers-quick")
			}
			tab.Run("press 2. Émile – Bob · 64–0 · 2024", "checked Tournament count", "press Export game", "fill Format = pgn", "worker answers-quick")
			assert.Contains(t, tab.Field("Record"), "[Black \"Émile\"]\n[White \"Bob\"]\n[Result \"64-0\"]")

			tab.Run("press Close | Tournament count | Tournament count", "checked Tournament count")
			tab.Run("follow #game=f5d6c3", "not checked Tournament count")
		})
	}
}

func TestANameFileThatNamesNoneOfTheOpenGamesSaysSo(t *testing.T) {
	const header = "\x14\x18\x01\x01\x02\x00\x00\x00\x00\x00\xe8\x07\x08\x00\x00\x00"
	game := "\x00\x00\x05\x00\x06\x00\x00\x00\x38" + strings.Repeat("\x00", 59) // between players 5 and 6
	onePlayer := ui.File{Name: "WTHOR.JOU", Content: header[:8] + "\x01" + header[9:] + "Ann" + strings.Repeat("\x00", 17)}
	for _, games := range []string{header + game + game, "f5d6c3\nf5f6e6"} {
		tab := scenario.NewTab(t)
		tab.Drop(ui.File{Name: "games", Content: games})
		tab.Run("worker answers-quick")
		tab.Drop(onePlayer)
		tab.Run("worker answers-once", "hears belong to no game of the library", "not hears now have their names")
	}
}

func TestARefusalAmongSeveralFilesNamesItsFile(t *testing.T) {
	tab := scenario.NewTab(t)
	tab.Drop(ui.File{Name: "a.txt", Content: "f5d6c3"}, ui.File{Name: "b.txt", Content: "f5a1c3"}, ui.File{Name: "c.txt", Content: "f5f6e6"})
	tab.Run("worker answers", "in place In b.txt: * Game 1, move 2 * 2 games were read.", "pick 2", "board 8 f5f6e6")
}

func TestATreeTooLargeForALinkSaysSoAndOffersAFile(t *testing.T) {
	comment := strings.Repeat("word ", 2000) + "end"
	tab := dropping(t, "(;GM[2];B[f5]C["+comment+"])").Run("press Export game", "in dialog too many variations and comments for a link",
		"not offers Copy link", "field Format = pgn", "worker answers-quick", "control Download: data-lead", "press Download", "effect Download reversi.pgn")
	assert.Contains(t, tab.Field("Record"), comment)
}
