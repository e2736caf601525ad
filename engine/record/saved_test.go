package record_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/record"
)

// These are samples of files as other programs save them, one or two for each rule.

// snapshots is the start and the position after f5, as Egaroucid saves them.
const snapshots = `{"4":{"board_player":34628173824,"board_opponent":68853694464,"player":0,"value":0},` +
	`"5":{"board_player":68719476736,"board_opponent":34829500416,"player":1},"black_player":"Ann","date":"2024_03_05_18_30_00"}`

// requireTree checks the whole of what each text gives, however the text is saved.
func requireTree(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		for saving, save := range savings {
			assert.Equal(t, want, readOne(t, save(text+"\n")).Tree().String(), "%s: %s", saving, text)
		}
	}
}

func TestJSONPlaysASetOpeningBeforeItsMoves(t *testing.T) {
	requireTree(t, "f5d6c3d3~i2",
		`{"position":{"moves":[{"t":9,"m":"c3"},{"m":"D3"}],"startPos":"f5d6"}}`,
		`{"start":"F5 D6","moves":"f5d6c3d3"}`, "start;moves\nf5d6;c3d3")
	requireTree(t, afterF5+" d6", `{"position":{"startPos":"`+afterF5+`","moves":[{"m":"d6"}]}}`)
	requireTree(t, withPass, `{"moves":["d3c3b3b2f5a3a1c1",{"m":"-"},{"m":"e3"}]}`)
}

func TestJSONNamesItsPlayersInAListOrByColourAtAnyLevel(t *testing.T) {
	for _, text := range []string{
		`{"players":[{"id":"p1","name":"Ann","oldR":1500},{"name":"Bob"}],"created":"2024-03-05T10:00:00Z","position":{"moves":[{"m":"f5"}]}}`,
		`{"players":[{"color":"white","username":"Bob"},{"color":"black","name":"Ann","rating":1500}],"date":20240305,"moves":"f5"}`,
		`{"players":{"black":{"name":"Ann","elo":1500},"white":"Bob"},"meta":{"date":"2024.03.05"},"score":{"black":4},"game":{"moves":["f5"]}}`,
	} {
		game := readOne(t, text)
		assert.Equal(t, []any{"Ann", "Bob", 1500.0, "2024-03-05"}, []any{game.Black, game.White, game.Ratings[0], game.Date}, text)
	}
	games := read(t, `{"event":"Open","games":[{"moves":"f5"},{"moves":"d3","event":"Final"}]}`)
	require.Len(t, games, 2)
	assert.Equal(t, []string{"Open", "Final"}, []string{games[0].Event, games[1].Event})
}

func TestAResignationMayStandWhereAMoveWould(t *testing.T) {
	requireTree(t, "f5d6c3~r0",
		`{"moves":["f5d6c3",{"t":4,"s":"LOSE:RESIGN"}]}`, `{"moves":["f5","d6","c3","resign"]}`, `{"moves":"f5d6c3","termination":"resignation"}`,
		"(;GM[2];B[f5];W[d6];B[c3];W[Resign])", "(;GM[Othello]B[f5]W[d6]B[c3]W[resign//3];)", "1. f5 d6 2. c3 1-0")
	requireTree(t, "f5d6c3~r1", "(;GM[2];B[f5];W[d6];B[c3];B[resign])")
	requireTree(t, "f5~t0", `{"moves":[{"m":"f5"},{"s":"LOSE:TIMEUP"}]}`)
	requireTree(t, "f5~t1", `{"moves":[{"m":"f5"},{"s":"WIN:TIMEOUT"}]}`)
	requireTree(t, wipeout, `{"moves":["`+wipeout+`",{"s":"SCORE:64"}]}`)
	requireTree(t, "f5d6(f6)~end", "(;GM[2];B[f5](;W[d6])(;W[f6];B[resign]))")
	requireEach(t, []string{"after-end 1 2 d6"}, "(;GM[2];B[f5];W[resign];W[d6])", `{"moves":["f5","resign","d6"]}`)
}

func TestSavedPositionsAreAGameIfEachFollowsFromTheLast(t *testing.T) {
	game := readOne(t, snapshots)
	assert.Equal(t, []string{"f5", "Ann", "2024-03-05", "value"}, []string{game.Game.Transcript(), game.Black, game.Date, game.UnreadFields})
	_, second, _ := strings.Cut(snapshots, "},")
	requireEach(t, []string{afterF5 + ";"}, "{"+second)
	assert.Equal(t, []string{"position 1 1"}, brief(t, strings.Replace(snapshots, "68719476736", "68719476737", 1)))
}

func TestJSONOfAnUnknownShapeIsRefusedByName(t *testing.T) {
	for text, keys := range map[string]string{
		`{"data":{"line":"` + six + `"}}`:           "data",
		`{"legal_moves":["f5"],"turn":"black"}`:     "legal_moves, turn",
		`{"moves":[{"x":5,"y":4,"best":"f5"}]}`:     "moves",
		`{"moves":[37,43]}`:                         "moves",
		"{\n\t\"game\": \"Othello\",\n\t\"f5\": 1}": "f5, game",
	} {
		requireEach(t, []string{"json 1 " + keys, six}, text+"\n"+six)
	}
	requireEach(t, []string{"f5", "json 2 error"}, `{"games":[{"moves":"f5"},{"error":"gone"}]}`)
}

func TestPGNNeedsNoTags(t *testing.T) {
	requireTree(t, "f5d6(f6e6)c3.dHdvCmxpbmVz.d3",
		"1. f5 d6 (1... f6\n2. e6) 2. c3 {two\nlines} 2... d3 *", "1.F5 D6\n(1...F6 2.E6)\n2.C3\n{two\nlines}\nD3", "f5 d6 (f6 e6) c3 {two&#10;lines} d3")
	requireTree(t, ".SGk.f5d6", "{Hi}\n1. f5 d6 *", "{Hi} 1. f5\nd6")
	requireEach(t, []string{"f5d6c3", "f5f6", six, "no-flip 4 3 a1", "d3"}, "1. f5 {a} d6\n2. c3\n1. f5 f6 (d6) *\n"+six+"\n1. f5 {b} d6\n2. a1\n1. d3 {c}")
	game := readOne(t, "Black: Ann\n1. f5 {a} d6\n2. c3 nice\nWhite resigns")
	assert.Equal(t, []string{"Ann", "f5.YQ.d6c3~r0"}, []string{game.Black, game.Tree().String()})
}

func TestMarksAreReadInEveryNotationAndWrittenAgain(t *testing.T) {
	const want = "f5_1d6_2(f6_4)c3_3d3_4c4_5b5_6"
	pgn, sgf := "1. f5! d6? (1... f6??) 2. c3!! d3?? 3. c4!? b5?!", ";B[f5]TE[1](;W[d6]BM[1];B[c3]TE[2];W[d3]BM[2];B[c4]IT[];W[b5]DO[])(;W[f6]BM[2])"
	requireTree(t, want, pgn, "[Event \"x\"]\nf5 $1 d6$2 (f6 $4) c3 $14 $3 d3 ?? c4\n$5 b5 $6 *", "(;GM[2]"+sgf+")")
	assert.Contains(t, encode(readOne(t, pgn), record.PGN), pgn)
	assert.Contains(t, encode(readOne(t, pgn), record.SGF), sgf)
	requireTree(t, "f5d6_4c3", "f5d6??c3", "f5\nd6??\nc3", "id,moves\n1,f5 d6?? c3", `{"moves":["f5","d6??","c3"]}`)
	requireTree(t, "f5d6c3", "Have you seen f5d6c3?")
}

func TestAHeaderIsKnownWhateverWordsStandAroundItsName(t *testing.T) {
	for _, header := range []string{
		"tournamentName,blackPlayerName,whitePlayerName,transcript", "Nom du tournoi,Joueur noir,Nom du joueur blanc,Coups",
		"EVENT_TITLE,player_black,white_username,move_list",
	} {
		game := readOne(t, header+"\nOpen,Ann,Bob,f5d6c3")
		assert.Equal(t, []string{"Open", "Ann", "Bob", ""}, []string{game.Event, game.Black, game.White, game.UnreadFields + game.UnreadText}, header)
	}
}

func TestABoardMayHaveNotesBesideItsRows(t *testing.T) {
	cells := strings.Split(afterF5[:64], "")
	for name, style := range rowStyles {
		for _, gap := range []string{"\t", "   "} {
			board := func(notes map[int]string) string {
				return drawBoard(engine.Size8, func(row int, cells []string) string {
					first, frame, _ := strings.Cut(style(row, cells), "\n")
					return first + gap + notes[row] + "\n" + frame
				}, cells)
			}
			game := readOne(t, board(map[int]string{2: "O to move", 4: "BLACK: 4 WHITE: 1"}))
			assert.Equal(t, []string{afterF5, "BLACK: 4 WHITE: 1"}, []string{game.Game.State().String(), game.UnreadText}, name)
			assert.Equal(t, []string{afterF5 + ";"}, brief(t, board(map[int]string{1: "ply 2 White to move (level 3)"})), name)
			assert.Equal(t, "position 1 2", brief(t, board(map[int]string{1: "White to move", 8: "Black to move"}))[0], name)
		}
	}
}

func TestWindows1252IsReadInEveryFormat(t *testing.T) {
	for _, text := range []string{
		"[Black \"Andr\xe9\"]\nf5", "Noir;R\xe9sultat;Coups\nAndr\xe9;*;f5", "(;GM[2]PB[Andr\xe9];B[f5])", "{\"black\":\"Andr\xe9\",\"moves\":\"f5\"}",
		strings.Repeat("\n", 9000) + "Black: Andr\xe9\nf5",
	} {
		assert.Equal(t, "André", readOne(t, text).Black, text)
	}
}

func TestEachSGFGameOfAFileHasItsOwnCharset(t *testing.T) {
	var names []string
	games := "(;GM[2]PB[Zoë];B[f5])\n(;CA[Shift_JIS]GM[2]PB[\x94\x5c];B[f5](;W[d6])(;W[f6]))(;GM[2]CA[KOI8-R]PB[\xf1];B[f5])"
	for _, game := range read(t, strings.Repeat(games, 200)) {
		names = append(names, game.Black)
	}
	assert.Equal(t, strings.Repeat("Zoë能Я", 200), strings.Join(names, ""))
}

func TestARecordSaysWhatWasLeftOutOfIt(t *testing.T) {
	for text, want := range map[string][2]string{
		"Ann,Bob,2024-03-05,f5d6c3":                            {"", "Ann Bob 2024 03 05"},
		"Club night\nf5d6c3 # a good start\nThe end":           {"", "Club night | # a good start | The end"},
		"Game 4: f5 d6 c3 (or a1)":                             {"", "Game | (or a1)"},
		"blackId,black,moves\n7,Ann,f5d6c3,late":               {"blackId", "late"},
		"[Site \"Lyon\"][ECO \"?\"]\nf5 $14 d6 *\nSee you":     {"Site, $14", "See you"},
		"(;GM[2]AP[x]PC[Lyon]BR[3d];B[f5]LB[d6:a])":            {"BR, PC, LB", ""},
		"(;GM[Othello]TI[5:00]B[f5//2];)":                      {"TI, …/eval/time", ""},
		`{"id":7,"moves":[{"m":"f5","t":9},{"s":"LOSE:OFF"}]}`: {"id, moves.t", "LOSE:OFF"},
		afterF5 + "; D6:+0;":                                   {"", "D6:+0;"},
		"1. Black f5\n2. White d6\nBlack resigns":              {},
		"https://example.org/#game=f5_1&black=QW5u":            {},
	} {
		game := readOne(t, text)
		assert.Equal(t, want, [2]string{game.UnreadFields, game.UnreadText}, text)
	}
	for _, format := range record.Formats() {
		game := readOne(t, encode(readOne(t, "Black: Ann\n"+smallBoard), format))
		assert.Empty(t, game.UnreadFields+game.UnreadText, "our own %s", format)
	}
}

func TestAResultInWordsGoesToThePlayerThatItNames(t *testing.T) {
	// White is to move, so a reader that only blames the side to move gives these games to Black.
	const table = "termination,winner,result,black,white,moves\n"
	requireTree(t, "f5d6c3~r1",
		table+"resignation,Ann Lee,,Ann,Ann Lee,f5d6c3", table+"Bob won by resignation,,,Ann,Bob,f5d6c3", table+"Ann resigned,,,Ann,Bob,f5d6c3",
		table+",,W+R,Ann,Bob,f5d6c3", table+",,Noir abandonne,Ann,Bob,f5d6c3", table+"resignation,,White wins,Ann,Bob,f5d6c3",
		`{"moves":"f5d6c3","result":"Black resigns"}`, "Result: Black resigns\nf5d6c3", "(;GM[2]RE[Black resigned];B[f5];W[d6];B[c3])",
		"f5d6c3 Resignation, White wins")
	requireTree(t, "f5d6c3~t1", "[Termination \"White wins on time\"]\nf5 d6 c3 *")
}

func TestAResultThatIsNotKeptIsReported(t *testing.T) {
	for text, field := range map[string]string{
		"winner,termination,moves\np2,resignation,f5d6c3": "winner",
		"[Termination \"abandoned\"]\nf5 d6 *":            "Termination",
		"(;GM[2]RE[W+F];B[f5])":                           "RE",
		"(;GM[Othello]RE[+4:s]B[f5];)":                    "RE",
	} {
		game := readOne(t, text)
		assert.Equal(t, field, game.UnreadFields, text)
		assert.False(t, game.Forfeit.Over(), text)
	}
	assert.True(t, readOne(t, "1. f5 d6 2. c3 1/2-1/2").CutOff)
}

func TestACellOfMovesMayHoldPGN(t *testing.T) {
	const moves = "1. f5 d6?? (1... f6) 2. c3 {Hi} 0-1"
	requireTree(t, "f5d6_4(f6)c3.SGk.~r1", "id,moves\n1,"+moves, `{"moves":"`+moves+`"}`)
	requireTree(t, "f5d6c3d3", "id;moves\n1;(f5, d6) (c3, d3)")
}

func TestAMoveOfJSONMayHaveItsMarkUnderAKey(t *testing.T) {
	requireTree(t, "f5_2d6_4c3", `{"moves":[{"m":"f5","mark":"?"},{"m":"d6","quality":"??"},{"m":"c3","eval":"?"}]}`)
}
