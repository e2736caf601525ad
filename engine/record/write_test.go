package record_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/record"
)

var formatsWithNames = []record.Format{record.PGN, record.GGF, record.SGF}

func requireRoundTrip(t *testing.T, game record.Record) {
	t.Helper()
	for _, format := range record.Formats() {
		text := encode(game, format)
		got := readOne(t, text)
		require.False(t, got.Disagrees, text)
		if format == record.OBF {
			requireSamePosition(t, game.Game.State(), got.Game.State(), text)
		} else {
			requireSameGame(t, game.Game, got.Game, text)
		}
	}
}

func TestRandomGamesSurviveEveryFormat(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		requireRoundTrip(t, record.Record{Game: randomGame(random)})
	}
}

func TestAFileOfRandomGamesSurvivesEveryFormat(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, format := range record.Formats() {
		var want []string
		for len(want) < 1000 {
			// A bare line of one or two moves may just as well continue the game above it.
			if game := randomGame(random); format != record.Transcript || game.Len() == 0 || game.Len() > 2 {
				want = append(want, encode(record.Record{Game: game}, format))
			}
		}
		got := read(t, strings.Join(want, ""))
		for i := range min(len(got), len(want)) {
			require.Equal(t, want[i], encode(got[i].Record, format), "after %s", want[max(i-1, 0)])
		}
		require.Len(t, got, len(want))
	}
}

func TestNamesAndDatesCarryOver(t *testing.T) {
	game := readOne(t, withPass)
	game.Black, game.White, game.Event = "Zoé Müller", "高橋 <b>&", "Open: round 1; table (2)"
	for _, format := range formatsWithNames {
		for _, game.Date = range []string{"", "2024", "2024-03", "2024-03-07", "01/02/2024"} {
			got := readOne(t, encode(game, format))
			assert.Equal(t, []string{game.Black, game.White, game.Event, game.Date}, []string{got.Black, got.White, got.Event, got.Date}, format)
		}
	}
}

func TestNamesStayTextInEveryFormat(t *testing.T) {
	for _, name := range []string{`x]B[a1]`, `x"] [FEN "8`, `x\`, `x\"]`, `;)(;GM[Othello]`, "{x", "x\n\n[Event \"y\"]\nf5", "\x1b[2J\x00"} {
		game := readOne(t, withPass)
		game.Black, game.White, game.Event, game.Date = name, name, name, name
		requireRoundTrip(t, game)
		for _, format := range formatsWithNames {
			assert.NotContains(t, encode(game, format), "\x1b")
			if format != record.GGF && !strings.ContainsAny(name, "\n\x1b") {
				assert.Equal(t, name, readOne(t, encode(game, format)).Black, format)
			}
		}
		assert.Equal(t, 1, strings.Count(encode(game, record.GGF), ";)"), "other programs split GGF there")
	}
}

func TestARulingIsTheResultOfAPGNThatCanBeReadAgain(t *testing.T) {
	for _, ruling := range []string{"40-24", "0-0"} {
		text, err := readOne(t, "d3c3").Encode(record.PGN, record.Options{Ruling: ruling})
		require.NoError(t, err)
		require.Contains(t, text, `[Termination "adjudication"]`)
		again := readOne(t, text)
		require.Equal(t, []any{"d3c3", ruling, false}, []any{again.Game.Transcript(), again.Stated, again.Forfeit.Forfeit()})
	}
}

func Example() {
	for game, err := range record.Read(strings.NewReader("Club night\n1. F5 d6 2. C3 d3\nf5f6a1\n")) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(game.Game.Transcript())
	}
	// Output:
	// f5d6c3d3
	// game 2, line 3, move 3 (a1): illegal move: it flips nothing
}

func ExampleRecord_Encode() {
	game, _ := engine.Replay(engine.Size6, "c2b2a2")
	for _, format := range record.Formats() {
		text, _ := record.Record{Game: game, Black: "Ann", White: "Bob"}.Encode(format, record.Options{})
		fmt.Print(text)
	}
	// Output:
	// c2b2a2
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [Black "Ann"]
	// [White "Bob"]
	// [Result "*"]
	// [Time "??:??:??"]
	// [BlackElo "0"]
	// [WhiteElo "0"]
	// [SetUp "1"]
	// [FEN "6/6/2pP2/2Pp2/6/6 b - - 0 1"]
	//
	// 1. c2 b2 2. a2
	// *
	//
	// (;GM[Othello]PB[Ann]PW[Bob]TY[6]RE[?]BO[6 ------ ------ --O*-- --*O-- ------ ------ *]B[c2]W[b2]B[a2];)
	// (;FF[4]GM[2]CA[UTF-8]SZ[6]PB[Ann]PW[Bob]AB[d3][c4]AW[c3][d4]PL[B];B[c2];W[b2];B[a2])
	// ------XXX-----OX----XO-------------- O;
}
