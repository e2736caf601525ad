package record_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"reversi/engine"
	"reversi/engine/record"
)

// layouts are ways to type a game: each gives the text of move i, counted from 0.
var layouts = map[string]func(i int, square string) string{
	"run together":    func(_ int, s string) string { return s },
	"capitals":        func(_ int, s string) string { return strings.ToUpper(s) },
	"spaces":          func(_ int, s string) string { return s + " " },
	"commas":          func(_ int, s string) string { return s + ", " },
	"hyphens":         func(_ int, s string) string { return s + "-" },
	"semicolons":      func(_ int, s string) string { return s + ";" },
	"tabs":            func(_ int, s string) string { return "\t" + s },
	"no-break spaces": func(_ int, s string) string { return s + "\u00a0– " },
	"numbers":         func(i int, s string) string { return fmt.Sprintf("%d.%s ", i+1, s) },
	"one a line":      func(_ int, s string) string { return s + "\n" },
	"double spaced":   func(_ int, s string) string { return s + "\n\n" },
	"numbered lines":  func(i int, s string) string { return fmt.Sprintf("%d) %s\n", i+1, s) },
	"remarks":         func(i int, s string) string { return fmt.Sprintf("Move %d: %s! (or a1?) nicely done\n", i+1, s) },
	"wrapped":         func(i int, s string) string { return s + " \n"[i%10/9:][:1] },
	"numbered pairs": func(i int, s string) string {
		if i%2 == 0 {
			return fmt.Sprintf("%d. %s ", i/2+1, s)
		}
		return s + "\n"
	},
}

func typeOut(transcript string, layout func(int, string) string) string {
	var text strings.Builder
	for at := 0; at < len(transcript); at += 2 {
		text.WriteString(layout(at/2, transcript[at:at+2]))
	}
	return text.String() + "\n"
}

// savings are ways to save a text.
var savings = map[string]func(string) string{
	"as it is":        func(s string) string { return s },
	"no last newline": strings.TrimSpace,
	"Windows":         func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"old Mac":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"titled":          func(s string) string { return "Club night, group A1 (2024)\n==========\n\n" + s + "\n\n" },
	"indented":        func(s string) string { return "\n \t" + strings.ReplaceAll(s, "\n", " \n  ") },
	"UTF-16": func(s string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return encoded
	},
}

func TestAGameReadsTheSameHoweverItIsTypedAndSaved(t *testing.T) {
	for _, game := range []string{"f5", "f5d6", withPass, wipeout, drawn, smallBoard} {
		for layout, lay := range layouts {
			for saving, save := range savings {
				assert.Equal(t, []string{game}, brief(t, save(typeOut(game, lay))), "%s, %s", layout, saving)
			}
		}
	}
}

func TestEveryFormatReadsTheSameHoweverItIsSaved(t *testing.T) {
	for _, format := range record.Formats() {
		text := encode(readOne(t, withPass), format) + encode(readOne(t, smallBoard), format)
		want := brief(t, text)
		require.Len(t, want, 2)
		for saving, save := range savings {
			assert.Equal(t, want, brief(t, save(text)), "%s, %s", format, saving)
		}
		assert.Equal(t, want, brief(t, strings.ReplaceAll(text, "\n", "\n\n")), "%s with empty rows", format)
	}
}

func TestGamesTypedOneAfterAnotherStayApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	start, _ := engine.NewGame(engine.Size8)
	for layout, lay := range layouts {
		var want []string
		var text string
		for range 40 {
			want = append(want, playRandomly(random, start, 20+random.IntN(80)).Transcript())
			text += "Next game\n" + typeOut(want[len(want)-1], lay)
		}
		assert.Equal(t, want, brief(t, text), layout)
	}
}

func TestAnIllegalMoveIsNamedInEveryLayoutAndTheOtherGamesComeThrough(t *testing.T) {
	for layout, lay := range layouts {
		for move := 1; move <= 60; move++ {
			broken := drawn[:2*move-2] + "d4" + drawn[2*move:]
			got := brief(t, typeOut(wipeout, lay)+"\n"+typeOut(broken, lay)+"\n"+typeOut(withPass, lay))
			for i := range got {
				got[i] = strings.ToLower(got[i])
			}
			assert.Equal(t, []string{wipeout, fmt.Sprintf("occupied 2 %d d4", move), withPass}, got, "%s, move %d", layout, move)
		}
	}
}

func TestTextAroundTheMovesIsNotPlayed(t *testing.T) {
	for _, text := range []string{
		"Game 1: f5d6c3", "Ann vs Bob f5 d6 c3 Black resigns", "17,1,f5d6c3", `"f5d6c3"`, "[f5, d6, c3]",
		"f5d6c3 # then d3", "# after e6\nf5d6c3", "f5 {not e6} d6 (f6 e6) c3", "B f5 W d6 B c3",
		"Black: f5\nWhite: d6\nBlack: c3", "Move,Black,White\n1,f5,d6\n2,c3,", "Moves, round 1\nf5, d6, c3",
		"No;Moves\n1;f5;d6;c3", "My f5 games\nf5d6c3", "Q3 report\nf5d6c3\nPage 1 of 1", "f5d6c3 33-31",
		usualStart + " f5d6c3", usualStart + "; f5d6c3", usualStart + "\nf5\nd6\nc3",
	} {
		assert.Equal(t, []string{"f5d6c3"}, brief(t, text), text)
	}
}

func TestShortGamesOneALineStayApart(t *testing.T) {
	games := []string{"f5d6", "f5f6", "f5f4e3", "e6f4e3", "d3c5f6f5", "c2b2a2", "c4e3f6"}
	assert.Equal(t, games, brief(t, strings.Join(games, "\n")))
}

func TestPassesMayBeWrittenOrLeftOut(t *testing.T) {
	for _, pass := range []string{"", "pa", "PA", "PS", "pass", " pass ", " -- ", " passe "} {
		assert.Equal(t, []string{withPass}, brief(t, "d3c3b3b2f5a3a1c1"+pass+"e3"), pass)
		assert.Equal(t, engine.White, readOne(t, "d3c3b3b2f5a3a1c1"+pass).Game.State().Player(), pass)
	}
	assert.Equal(t, []string{withPass}, brief(t, strings.Replace(encode(readOne(t, withPass), record.SGF), ";W[e3]", ";B[PA];W[e3]", 1)))
	for _, format := range []record.Format{record.PGN, record.GGF} {
		text := encode(readOne(t, withPass), format)
		without := strings.NewReplacer(" -- ", " ", "B[PA]", "").Replace(text)
		require.NotEqual(t, text, without)
		assert.Equal(t, []string{withPass}, brief(t, without), without)
	}
}

func TestPositionsLoadInEverySetOfSymbols(t *testing.T) {
	for _, symbols := range []string{"XO-", "*O-", "BW.", "xo.", "bw-"} {
		text := strings.NewReplacer("X", symbols[:1], "O", symbols[1:2], "-", symbols[2:]).Replace(afterF5)
		for _, ending := range []string{"", ";", "; D6:+0; F4:-8;", " % a note", "; d6"} {
			assert.Equal(t, []string{afterF5 + ";"}, brief(t, text+ending), text+ending)
		}
		assert.Equal(t, []string{afterF5 + " d6c3"}, brief(t, text+" d6 c3"), text)
	}
	assert.Equal(t, []string{afterF5 + ";"}, brief(t, afterF5[:64]+",White"))
}

func TestATableGivesNamesDatesAndResults(t *testing.T) {
	for _, separator := range []string{",", ";", "\t"} {
		text := strings.ReplaceAll("Club games\n|||\nGame|Moves|Black player|White|Date|Opening|Result\n"+
			"1|"+wipeout+"|a1|\"Zoé \"\"Z\"\"\nMüller\"|2024/3/7|e6f4|64-0\n||||||\n"+
			"2|\"f5, d6\"|||01/02/2024||\n3|f5 zz||||\n", "|", separator)
		got := read(t, text)
		require.Equal(t, []string{wipeout, "f5d6", "notation 3 2 zz"}, brief(t, text))
		got[0].Game = engine.Game{}
		assert.Equal(t, record.Record{
			Black: "a1", White: `Zoé "Z" Müller`, Date: "2024-03-07", Stated: "64-0", Number: 1, Line: 4,
			UnreadFields: "Game, Opening", UnreadText: "Club games",
		}, got[0].Record)
		assert.Equal(t, "01/02/2024", got[1].Date)
	}
}

func TestADateIsUnderstoodUnlessItIsAmbiguous(t *testing.T) {
	for written, want := range map[string]string{
		"2024.3.17": "2024-03-17", "20240317": "2024-03-17", "17/03/2024": "2024-03-17", "3/17/2024": "2024-03-17",
		"17.03.2024": "2024-03-17", "17 Mar 2024": "2024-03-17", "2024.??.??": "2024", "????.??.??": "", "01/02/2024": "01/02/2024",
	} {
		assert.Equal(t, want, readOne(t, `[Date "`+written+`"] f5`).Date, written)
	}
}

func TestVariationsAndCommentsAreNotPlayed(t *testing.T) {
	for _, text := range []string{
		"[Event \"x\"]\n1. f5 {a1 (\n[%clk 1]} d6 $1 (1... f6 (1... f4) {)} 2. e6) ; a1 is bad\n% h8\n2. c3 *",
		"[Event \"x\"] [Black \"A \"B\" C\"] 1. f5; d6; 2. c3",
		`(;GM[2]C[a \] B[a1\] (;GM[1\])];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6]))`,
		"(\n;FF[4]GM[2]SZ[8]\n;B[fe]\n;W[df]\n;B[cc]\n)",
		`(;GM[Othello]PB[back\]KB[a1]B[f5//1]W[D6/2/3]B[c3];)`,
	} {
		assert.Equal(t, []string{"f5d6c3"}, brief(t, text), text)
	}
}

func TestAnSGFHandicapIsAddedToTheUsualDiscs(t *testing.T) {
	assert.Equal(t, []string{"XX" + usualStart[2:] + " f5"}, brief(t, "(;GM[2]AB[aa:ba];B[f5])"))
}

func TestAStatedResultIsComparedWithTheReplay(t *testing.T) {
	moves := readOne(t, wipeout)
	for _, c := range []struct {
		format             record.Format
		written            string
		agree, disagreeing []string
	}{
		{record.PGN, "13-0", []string{"13-0", "64-0", "1-0", "*"}, []string{"0-1", "0-64", "14-0", "1/2-1/2"}},
		{record.GGF, "+13.000", []string{"+13", "64.00", "10.5]KM[2.5", "-64:r"}, []string{"-13", "+12", "0"}},
		{record.SGF, "B+13", []string{"B+13", "B+64", "B+", "W+R"}, []string{"W+13", "B+2", "0", "W+"}},
	} {
		for disagrees, results := range map[bool][]string{false: c.agree, true: c.disagreeing} {
			for _, result := range results {
				text := strings.ReplaceAll(encode(moves, c.format), c.written, result)
				assert.Equal(t, disagrees, readOne(t, text).Disagrees, text)
			}
		}
	}
	assert.False(t, readOne(t, "[Result \"0-1\"]\nf5").Disagrees, "an unfinished game has no discs to compare")
}
