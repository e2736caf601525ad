package app_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../../testdata/remembered/" + name)
	require.NoError(t, err)
	return string(text)
}

// rowsOf reads lines of a key, a tab and a value. A file of version 1 holds its storage's rows so.
func rowsOf(text string) (rows []ui.Stored) {
	for line := range strings.SplitSeq(text, "\n") {
		if key, value, isRow := strings.Cut(line, "\t"); isRow {
			rows = append(rows, ui.Stored{Key: key, Value: value})
		}
	}
	return rows
}

const rememberedGames = `
	board 6 c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6
	checked Show legal moves | Coach
	field Discs = classic
	shows Level 7
	press My games
	games 2 playing, 1 finished
	shows Against the computer, level 7 * Two players on this device * 1 position from your games * Black wins, 13–0.
	press Practise my mistakes
	in panel You played a2 here
	press Stop | Two players on this device
	board 8 d3c3c4
	in player-0 2:32`

const rememberedRoomsAndProgress = `
	press My games
	shows Online with Bo * You win * Zoé – Bo
	press Close | Play online
	field Your name = Zoé & co
	press Back to your game with Bo
	connects
	sent resume v=1 key=S7YEDPACTF1Y677BVVZ3W11Y4A code=$code
	press Lessons
	offers The rules: done
	follow #puzzles=2,4
	in panel Homework, 2 of 2
	press All puzzles
	shows 1 of 1
	follow #analysis=f5
	checked Tournament count
	not checked Show values`

// opensWhole checks a sample from the storage, from a file, and from the file that is then saved.
func opensWhole(t *testing.T, storage, file, checks string) {
	t.Helper()
	load := func(file string) *scenario.Tab {
		tab := scenario.NewTab(t).Run("press My games")
		tab.Send(ui.SavedFileChosen{Size: len(file), Content: file})
		return tab.Run("hears The file is loaded.", "open ?")
	}
	scenario.NewTab(t).Remember(rowsOf(storage)).Run("not shows damaged", checks)
	scenario.NewTab(t).Remember(rowsOf(storage)).Run("open ?", "open ?", checks)
	load(file).Run(checks)
	load(scenario.NewTab(t).Remember(rowsOf(storage)).Run("press My games | Save to a file").Downloaded()).Run(checks)
}

func TestWhatEachVersionRememberedOpensWhole(t *testing.T) {
	for name, checks := range map[string]string{"": rememberedGames, "-rooms-and-progress": rememberedRoomsAndProgress} {
		t.Run("v1"+name, func(t *testing.T) { opensWhole(t, sample(t, "v1"+name+".txt"), sample(t, "v1"+name+".txt"), checks) })
		t.Run("v2"+name, func(t *testing.T) {
			opensWhole(t, sample(t, "v2"+name+"-storage.txt"), sample(t, "v2"+name+".txt"), checks)
		})
	}
}

func TestRememberedEventsOpenWhole(t *testing.T) {
	storage := sample(t, "v2-events-storage.txt")
	opensWhole(t, storage, sample(t, "v2-events.txt"), `
		press My games
		shows Cup You organise it * Season Zoé
		press Library
		in place Mine`)
	// No file holds a pupil's place, or what has yet to be sent.
	scenario.NewTab(t).Remember(rowsOf(storage)).Run(`
		wait 2m
		in notices Cup: Your score for board 1 may not have gone through.
		press My games
		shows 4B Ann
		follow #event=4N91Y78W0N1N
		in place 1 of 2 done * 1 mark is not sent yet.`)
}

func TestASeatInTheTabsStorageOfEachVersionOpensWhole(t *testing.T) {
	for _, name := range []string{"v1-tab.txt", "v2-tab.txt"} {
		scenario.NewTab(t).WithTabStorage(sample(t, name)).Run(`
			board 8 d3c3b3b2f5a3a1c1e3
			other-socket
			connects
			sent resume v=1 key=XA8RMMDEPFDXRKCMJYNF3XB34P code=$code
			room rev=11 first=guest moves=d3c3b3b2f5a3a1
			sent move id=1 rev=9 square=c1
			room rev=12 ack=1 first=guest moves=d3c3b3b2f5a3a1c1
			sent move id=2 rev=12 square=e3
			press My games
			shows Online with Cy
			remembered -`)
	}
}
