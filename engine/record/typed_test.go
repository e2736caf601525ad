package record_test

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/htmlindex"

	"reversi/engine"
	"reversi/engine/internal/shareddata"
	"reversi/engine/record"
)

const (
	six      = "f5d6c3d3c4b5"
	mirrored = "---------------------------XO------OX--------------------------- X"
)

func requireEach(t *testing.T, want []string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		assert.Equal(t, want, brief(t, text), text)
		assert.Equal(t, want, brief(t, "\ufeffClub night\r\n\r\n"+strings.ReplaceAll(text, "\n", "\r\n")+"\r\n"), "under a title: %s", text)
	}
}

func TestRecordsAsPeopleTypeThemAndProgramsSaveThemAreReadAsExpected(t *testing.T) {
	for _, folder := range []string{"typed/", "saved/"} {
		// Its last column has quotation marks that quote nothing.
		for _, line := range strings.Split(strings.TrimSuffix(referenceFile(t, folder+"expected.tsv"), "\n"), "\n")[1:] {
			cells := strings.Split(line, "\t")
			row := shareddata.Row{"file": folder + cells[0], "games": cells[1], "refused": cells[2], "in_pgn": cells[3]}
			var names record.Names
			if path.Ext(row["file"]) == ".wtb" {
				require.True(t, names.Add([]byte(referenceFile(t, path.Dir(row["file"])+"/WTHOR.JOU"))))
			}
			var games []string
			refused, pgn := 0, ""
			for game, err := range names.Read(strings.NewReader(referenceFile(t, row["file"]))) {
				if err != nil {
					refused++
				} else {
					games, pgn = append(games, strings.TrimSpace(encode(game, record.Transcript))), pgn+encode(game, record.PGN)
				}
			}
			assert.Equal(t, row["games"], strings.Join(games, " / "), row["file"])
			assert.Equal(t, row.Int(t, "refused"), refused, row["file"])
			assert.Contains(t, pgn, row["in_pgn"], row["file"])
		}
	}
}

func TestWhatKeyboardsAndMailDoToMovesIsUndone(t *testing.T) {
	requireEach(t, []string{six},
		"Ｆ５　Ｄ６、Ｃ３、Ｄ３，Ｃ４．Ｂ５", "f5d6c3\nｄ３c４ｂ5", "f5\u200bd\u00ad6c3d3c4b5\u200e", "f5 d6 \u04413 d3 \u04214 b5", "f 5 d 6 c 3 d 3 c 4 b 5", "⚫f5 ⚪d6 ⚫c3 ⚪d3 ⚫c4 ⚪b5",
		"棋譜はf5d6c3d3c4b5です", "黒f5白d6黒c3白d3黒c4白b5", "기보f5d6c3d3c4b5입니다", "1手目f5\n2手目d6\n3手目c3\n4手目d3\n5手目c4\n6手目b5",
		"①f5②d6③c3④d3⑤c4⑥b5", "1f52d63c34d35c46b5", "1.f5d62.c3d33.c4b5", "01)f502)d603)c304)d305)c406)b5",
		"f5d6c\n3d3c4\nb5", "f5d6c3d-\n3c4b5", "> f5d6c3d\n> 3c4b5", "f5d6c3d3c4b\n\n5", "[Event \"x\"]\nf5d6c\n3d3c4b5",
	)
}

func TestAGameWrappedAtAnyWidthIsOneGame(t *testing.T) {
	for width := 5; width < len(drawn); width++ {
		var text string
		for line := range slices.Chunk([]byte(drawn), width) {
			text += string(line) + "\n"
		}
		assert.Equal(t, []string{drawn, drawn}, brief(t, text+text), width)
	}
}

func TestMovesAreFoundInLinksBracketsAndJSON(t *testing.T) {
	requireEach(t, []string{six},
		"("+six+")", "Game 3 {f5 d6 c3 d3 c4 b5}", `["f5","d6","c3","d3","c4","b5"]`, "{'black': 'Ann', 'moves': '"+six+"'}",
		"{\n  \"id\": \"a1b2c3\",\n  \"moves\": [\"f5\", \"d6\", \"c3\",\n \"d3\", \"c4\", \"b5\"],\n  \"best\": \"c2\"\n}",
		`{"games":[{"kifu":"`+six+`"}]}`, `{"data":{"moves":"`+six+`"}}`,
		`{"moves":[{"at":"f5"},{"at":"d6"},{"at":"c3"},{"at":"d3"},{"at":"c4"},{"at":"b5"}]}`,
		`{"moves":["f5","d6","c3","d3","c4",{"move":"b5","best":"f4"}]}`,
		"See https://e4.example.org/g/a1b2c3d4?id=c3&m=F5%20D6+C3%2cD3%2DC4%20B5&v=h2 for more", "example.org/?game="+six+"#move=4",
		"https://example.org/"+six, "f5%2Cd6%2Cc3%2Cd3%2Cc4%2Cb5", "https://example.org/a1b2\n"+six, "id,moves\n1,https://example.org/?moves="+six,
		"https://example.org/url?q=https%3A%2F%2Fexample.net%2F%23game%3D"+six+"&sa=D", "https://example.org/?moves=f5%252Cd6%252Cc3%252Cd3%252Cc4%252Cb5",
	)
	requireEach(t, []string{"f5d6", "no-flip 2 2 a1", six}, "[{\"moves\":\"f5d6\"},\n {\"moves\":\"f5a1\"}, {\"moves\":\""+six+"\"}\n]")
	requireEach(t, []string{"truncated 1", six}, "{\"moves\":\"f5d6\n{\"moves\":\""+six+"\"}")
	game := readOne(t, `{"blackPlayer":"Zo\u00e9","white":"a1","round":2,"moves":"f5"}`)
	assert.Equal(t, []string{"Zoé", "a1", "2"}, []string{game.Black, game.White, game.Round})
	assert.Equal(t, "f5d6(f6)~r1", readOne(t, "https://example.org/#game=f5d6(f6)~r1").Tree().String())
}

func TestASheetIsReadInTheOrderOfItsNumbers(t *testing.T) {
	requireEach(t, []string{six},
		"1. f5   4. d3\n2. d6   5. c4\n3. c3   6. b5", "1 f5 | 3 c3 | 5 c4\n2 d6 | 4 d3 | 6 b5", "1. f5 d6  3. c4 b5\n2. c3 d3",
		"No,Black,White,No,Black,White\n1,f5,d6,3,c4,b5\n2,c3,d3,4,,", "1 f5 30 d6\n2 c3 31 d3\n3 c4 29 b5", "1. f5 d6 3. c3 d3\n5. c4 b5",
		"N°;Coups noirs;Coups blancs\n1;f5;d6\n2;c3;d3\n3;c4;b5", "ply,player,moves\n1,Ann,f5\n2,Bob,d6\n3,Ann,c3\n4,Bob,d3\n5,Ann,c4\n6,Bob,b5",
		"Black moves\tWhite moves\nf5\td6\nc3\td3\nc4\tb5",
	)
	requireEach(t, []string{six, "f5f6e6f4"}, "1. f5 d6   1. f5 f6\n2. c3 d3   2. e6 f4\n3. c4 b5")
	requireEach(t, []string{"f5", "d3", "f5d6"}, "id,moves\n1,f5\n2,d3\n3,f5d6")
}

func TestAWordedLogIsAGame(t *testing.T) {
	for _, format := range []string{"Ann puts a disc on %s\n", "Les noirs jouent en %s.\n", "12:03 Ann: %s\n", "Schwarz zieht %s (3 Steine)\n", "then %s, ", "I went %s and "} {
		log := func(game string) string {
			return typeOut(game, func(_ int, square string) string { return fmt.Sprintf(format, square) })
		}
		requireEach(t, []string{six}, log(six))
		requireEach(t, []string{drawn, wipeout}, log(drawn)+"\n"+log(wipeout))
		requireEach(t, []string{"no-flip 1 5 a1"}, log("f5d6c3d3a1b5"))
	}
	requireEach(t, []string{"no-flip 1 2 a1"}, "Ann plays f5\nBob plays a1\nAnn plays c3")
}

func TestASquareInARemarkIsNeitherAMoveNorAGame(t *testing.T) {
	for _, remark := range []string{
		"Notes: c2 next", "Comment: f5 d6 c3 is the Tiger", "Coach: try c2", "c2 was next", "Better was c2", "d3 était trop lent",
		"I thought d3 was better than c4 or e6, honestly", "Remarque : d3 trop lent", "Table D3", "Table: D3", "Opening: f5d6c3", "Opening: Tiger (f5d6c3d3c4)",
	} {
		requireEach(t, []string{six}, six+"\n"+remark, remark+"\n"+six, "f5\nd6\nc3\nd3\nc4\nb5\n"+remark)
		requireEach(t, []string{drawn, six}, drawn+"\n"+remark+"\n"+six)
	}
	requireEach(t, []string{six}, six+" lost on time, c2 was next")
	requireEach(t, []string{six}, "[Event \"x\"]\n1. f5 d6 2. c3 d3 3. c4 b5\nNoir gagne\nNotes: c2 was next")
	requireEach(t, []string{six, "f5f6e6"}, "Opening: "+six+"\nOpening: f5f6e6")
	requireEach(t, []string{"ambiguous 1 7 c2"}, six+"\nc2 next", six+"\nBest: c2")
}

func TestASlipIsRefusedWhereverItStands(t *testing.T) {
	for _, slip := range []string{"c22", "cc2", "2c", "c2x"} {
		requireEach(t, []string{"notation 1 7 " + slip}, "f5 d6 c3 d3 c4 b5 "+slip, six+" "+slip, six+"\n"+slip, "1. f5 d6\n2. c3 d3\n3. c4 b5\n4. "+slip)
	}
	requireEach(t, []string{"notation 1 7 c"}, six+" c 2")
	requireEach(t, []string{"notation 1 1 f55"}, "f55 d6 c3 d3")
}

func TestAnyWordStandsForAPassThatIsForced(t *testing.T) {
	for _, pass := range []string{"パス", " 패스 ", " пас ", " skip ", " no move ", "\nBlack passes\n", " passt "} {
		requireEach(t, []string{withPass}, "d3c3b3b2f5a3a1c1"+pass+"e3")
	}
	requireEach(t, []string{"bad-pass 1 3 pass"}, "f5 d6 パス c3")
}

func TestAMirroredStartNeedsFourLegalMoves(t *testing.T) {
	requireEach(t, []string{mirrored + " f4d3c6d6"}, "f4d3c6d6", "1. f4 d3\n2. c6 d6", "[Event \"x\"]\n1. f4 d3 2. c6 d6 *")
	requireEach(t, []string{"no-flip 1 5 a1"}, "f4d3c6d6a1")
	requireEach(t, []string{"no-flip 1 1 d6"}, "d6c3d3c4b5", "d6")
}

func TestHeadingsGoToTheGameThatTheyStandBeside(t *testing.T) {
	const first, second = "Black: Ann\nBlanc : Bob\nDate: 45355\n", "Black: Cat\nWhite: Dan\n"
	for _, text := range []string{
		first + six + "\n" + second + wipeout, six + "\n" + first + wipeout + "\n" + second,
		first + "\n" + six + "\n\n" + second + "\n" + wipeout, six + "\n\n" + first + "\n" + wipeout + "\n\n" + second,
		first + six + "\nResult: *\n" + second + wipeout, "Black: Ann\nWhite: Bob\n" + six + "\nDate: 4 March 2024\n\n" + second + wipeout,
	} {
		var got []string
		for _, o := range read(t, text) {
			got = append(got, o.Game.Transcript(), o.Black, o.White, o.Date)
		}
		assert.Equal(t, []string{six, "Ann", "Bob", "2024-03-04", wipeout, "Cat", "Dan", ""}, got, text)
	}
}

func TestAnOpenQuotationMarkCostsOnlyItsRow(t *testing.T) {
	requireEach(t, []string{"truncated 1", "f5f6", "f5f4"}, "black,moves\nAnn,\"f5d6\nBob,f5f6\n\"Cat, Jr\",f5f4", "black;moves\n\"Ann;f5d6\nBob;f5f6\nCat;f5f4")
}

func TestSGFIsReadInTheCharsetThatItDeclares(t *testing.T) {
	for charset, name := range map[string]string{"Shift_JIS": "能ゾ表", "GBK": "乗乚", "Big5": "許功也", "EUC-KR": "김철수", "ISO-8859-1": "Émile", "KOI8-R": "Иван"} {
		encoding, err := htmlindex.Get(charset)
		require.NoError(t, err)
		text, err := encoding.NewEncoder().String("(;GM[2]PB[" + name + "]CA[" + charset + "];B[f5]C[" + name + "];W[d6])")
		require.NoError(t, err)
		game := readOne(t, text)
		assert.Equal(t, []string{"f5d6", name, name}, []string{game.Game.Transcript(), game.Black, game.Tree().At("f5").Comment()})
	}
}

// rowStyles give the text of a row from its number and cells.
var rowStyles = map[string]func(row int, cells []string) string{
	"spaces":   func(_ int, cells []string) string { return strings.Join(cells, " ") },
	"tabs":     func(_ int, cells []string) string { return strings.Join(cells, "\t") },
	"labelled": func(row int, cells []string) string { return fmt.Sprint(row, "  ", strings.Join(cells, " "), " ", row) },
	"CSV":      func(row int, cells []string) string { return fmt.Sprint(row, ",", strings.Join(cells, ",")) },
	"framed": func(row int, cells []string) string {
		return fmt.Sprint(row, " │", strings.Join(cells, "│"), "│\n  +--+--+")
	},
	"barred": func(_ int, cells []string) string { return "| " + strings.Join(cells, " | ") + " |" },
}

func drawBoard(size engine.Size, style func(int, []string) string, cells []string) string {
	text := "a b c d e f g h"[:2*size-1] + "\n"
	for row := range int(size) {
		text += style(row+1, cells[row*int(size):][:size]) + "\n"
	}
	return text
}

func TestANumberedGridIsAGame(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 20 {
		start, _ := engine.NewGame([]engine.Size{engine.Size8, engine.Size6}[random.IntN(2)])
		game, size := playRandomly(random, start, 3+random.IntN(90)), start.State().Size()
		for _, centre := range [][]string{{"--", "##", "()"}, {".", "●", "○"}, {"0", "X", "O"}} {
			var cells []string
			for _, owner := range start.State().Board() {
				cells = append(cells, centre[owner+1])
			}
			for i, cell := range game.Moves() {
				cells[cell] = fmt.Sprintf("%2d", i+1)
			}
			for _, style := range rowStyles {
				requireEach(t, []string{game.Transcript(), six}, drawBoard(size, style, cells)+six)
			}
		}
	}
	const grid = "28 27 26 8 9 31\n20 12 1 4 17 32\n21 13 6 15 0 0\n"
	requireEach(t, []string{six}, strings.Repeat("1 2 3 4 5 6 7 8\n", 8)+six, grid+six)
	small := "28 9 8 7 31 32\n22 14 1 4 17 16\n27 13 6 15\n19 2 5 12\n24 23 3 10 26 29\n21 18 20 11 25 30"
	requireEach(t, []string{smallBoard}, small)
	assert.Equal(t, []string{"grid 1 1"}, brief(t, strings.Replace(small, "28", "27", 1)))
}

func TestAPositionIsReadHoweverItIsDrawn(t *testing.T) {
	position := []string{afterF5 + ";"}
	for _, symbols := range []string{"XO-", "●○・", "*0.", "BW_"} {
		signs := strings.Split(symbols, "")
		cells := strings.Split(strings.NewReplacer("X", signs[0], "O", signs[1], "-", signs[2]).Replace(afterF5[:64]), "")
		for _, style := range rowStyles {
			board := drawBoard(engine.Size8, style, cells)
			requireEach(t, position, board+"White to move", "Trait aux blancs\n"+board, board+"a b c d e f g h\n\nO")
			requireEach(t, []string{afterF5 + " d6c3"}, board+"O\nd6 c3")
			assert.Equal(t, []string{"position 1 2"}, brief(t, board))
		}
		line := strings.Join(cells, "")
		requireEach(t, position, drawBoard(engine.Size8, func(_ int, row []string) string { return strings.Join(row, "") }, cells)+signs[1],
			"8 "+line+" O", "BO[8 "+line+" O]", "Problem 10: "+line+" (White to play)", "setboard "+line+" w", "O "+line, line+"\nO", "White to play: "+line, "40. "+line+" O % 0-0")
	}
	requireEach(t, position, strings.ReplaceAll(afterF5, "-", "0"))
}

func TestASquareInAnotherScriptIsReadOrRefusedButNeverDropped(t *testing.T) {
	requireEach(t, []string{six}, "f5 d6 c3 d3 c4 \u03925", "f5d6c3\nd٣c٤b٥", "f5d6c3\nd三c四b五")
	for slip, named := range map[string]string{"é2": "é2", "cè": "cè", "ф2": "ф"} {
		requireEach(t, []string{"notation 1 7 " + named}, "f5 d6 c3 d3 c4 b5 "+slip)
	}
	requireEach(t, []string{"notation 1 7 c"}, "f5\nd6\nc3\nd3\nc4\nb5\nc 2", six+"\nc 2")
}

func TestALastSquareThatMayBeginARemarkIsRefused(t *testing.T) {
	requireEach(t, []string{"ambiguous 1 7 c2"},
		six+" c2 next", six+" ; c2 was next", "f5 d6 c3 d3 c4 b5 // c2 next", "f5\nd6\nc3\nd3\nc4\nb5\nc2 looks good", "1. f5 d6\n2. c3 d3\n3. c4 b5\nc2 looks good")
	requireEach(t, []string{six}, "f5 d6 c3 d3 c4! b5 nice game", "f5d6c3d3c4 b5 resigns", "f5\nd6\nc3 looks good\nd3\nc4\nb5", "F5 opening\n"+six, "D3 league, round 2\n"+six)
}

func TestALogOfSentencesIsAGameUnlessAMoveIsTakenBack(t *testing.T) {
	log := typeOut(six, func(_ int, square string) string { return "The next move is " + square + "\n" })
	requireEach(t, []string{six}, log, log+"Better was c2")
	assert.Equal(t, "notation 1 4 undo", brief(t, "f5\nd6\nc3\nundo\nc4")[0])
}

func TestALineMissingFromASheetIsNoticedEvenIfTheRestIsLegal(t *testing.T) {
	assert.Equal(t, []string{"skipped-number 1 3"}, brief(t, "1. f5 d6\n2. c3 d3\n4. c2 d2"))
	requireEach(t, []string{"wrong-turn 1 3 c3"}, "Black plays f5\nWhite plays d6\nWhite plays c3")
	requireEach(t, []string{withPass}, typeOut(withPass[:16], layouts["numbered lines"])+"10) e3")
}

func TestATableOfOneMoveARowHoldsSeveralGames(t *testing.T) {
	table := "game,ply,move\n"
	for number, game := range []string{six, wipeout} {
		table += strings.TrimSuffix(typeOut(game, func(i int, square string) string { return fmt.Sprintf("%d,%d,%s\n", number+1, i+1, square) }), "\n")
	}
	requireEach(t, []string{six, wipeout}, table)
}

func TestAPositionThatCouldBeReadTwoWaysIsRefused(t *testing.T) {
	assert.Equal(t, []string{"position 1 1"}, brief(t, "X"+afterF5[:63]+"X O"))
	backwards := strings.Replace(drawBoard(engine.Size8, rowStyles["spaces"], strings.Split(afterF5[:64], "")), "a b c d e f g h", "h g f e d c b a", 1)
	assert.Equal(t, []string{"position 1 2"}, brief(t, backwards+"O"))
}

func TestNamesAndDatesSurviveHowTheyAreTyped(t *testing.T) {
	for _, text := range []string{
		"Black: Ann Lee, White: Bob | Date: 2024-03-04 14:30\n", "Noir : Ann Lee Blanc : Bob\n日付：2024年3月4日\n", "[Black “Ann Lee”]\n[White “Bob”] [Date “2024.03.04”]\n",
	} {
		game := readOne(t, text+six)
		assert.Equal(t, []string{"Ann Lee", "Bob", "2024-03-04"}, []string{game.Black, game.White, game.Date}, text)
	}
}

func TestSGFInAnUndeclaredCharsetKeepsItsMoves(t *testing.T) {
	assert.Equal(t, []string{"f5d6"}, brief(t, "(;GM[2];B[f5]C[\x89\xc2\x94\x5c];W[d6])"))
	assert.Equal(t, []string{"f5d6"}, brief(t, "(;GM[2];B[f5]C[\x95\x5c];W[d6]C[[caf\xe9\\]])"))
}
