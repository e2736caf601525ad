package record_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"reversi/engine/internal/treetest"
	"reversi/engine/record"
)

// fuzz feeds one parser: head, which leads to it, then anything. Whatever comes
// out is a worded refusal or a game that every format can carry.
func fuzz(f *testing.F, head string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		outcomes := read(t, head+text)
		require.NotEmpty(t, outcomes)
		for _, o := range outcomes {
			if o.refusal == nil {
				if strings.ContainsRune(encode(o.Record, record.PGN), utf8.RuneError) {
					continue // the sign of a damaged character is itself decoded as Windows-1252
				}
				requireRoundTrip(t, o.Record)
				for _, format := range []record.Format{record.PGN, record.SGF} {
					require.Equal(t, treetest.Lines(o.Tree()), treetest.Lines(readOne(t, encode(o.Record, format)).Tree()))
				}
			} else {
				require.True(t, slices.Contains(kinds(), o.refusal.Kind))
				require.Less(t, len(o.refusal.Error()), 300)
			}
		}
	})
}

func FuzzTranscript(f *testing.F) {
	fuzz(f, "", withPass, smallBoard, "Title\n1. F5 d6 {x}\n2. c3 pass (e6) # y\nGame 2: f5f6")
}

func FuzzJSON(f *testing.F) {
	fuzz(f, `{"moves":`, `[{"m":"f5","comment":"x"},{"m":"-"},{"s":"LOSE:RESIGN"}],"startPos":"f5","players":[{"name":"A","color":"w"},"B"],"size":8}`,
		`0,`+snapshots[1:], `"f5d6","black":"A","start":"`+usualStart+`"},{"games":[{"moves":[{"at":"f5"}]}]}`)
}

func FuzzTyped(f *testing.F) {
	fuzz(f, "", "Black: A\n1.f52.d6\nNotes: c3", "1. f5 d6 3. c4\n2. c3 d3", "ｆ５d6c\n3 パス", "https://x/?m=f5%2Cd6#game=f5(d3)", "Ann plays f5\nBob d6\nresigns",
		"28 9 8 7 31 32\n22 14 1 4 17 16\n27 13 6 15\n19 2 5 12\n24 23 3 10 26 29\n21 18 20 11 25 30", "|-|-|\n------\n------\n--OX--\n--XO--\n------\n6 ------\nX")
}

func FuzzUntaggedPGN(f *testing.F) {
	fuzz(f, "1. f5", "!? d6 $2 {a\nb} (1... f6?? 2. e6)\n2. c3 1-0\n1. d3 *", "\n{x} d6\nWhite resigns")
}

func FuzzDiagram(f *testing.F) {
	fuzz(f, "1 - - - - - -", "  X to move\n2 ------ 2 |\n3 --OX--\tBlack: 2\n4 --XO--\n5 ------\n6 ------")
}

func FuzzCSV(f *testing.F) {
	fuzz(f, "black,date,moves,winner,start\n", "\"A\n\"\"B\"\"\",2024-1-2,"+wipeout+",1,", "a,,d6,,"+afterF5)
}

func FuzzOBF(f *testing.F) {
	fuzz(f, usualStart[:29], usualStart[29:]+"; F5:+0;", afterF5[29:]+" d6\nc3", "------- white")
}

func FuzzPGN(f *testing.F) {
	fuzz(f, `[Event "`, "x\"]\n[Result \"1-0\"]\n[Date \"2024.1.?\"]\n1. f5 {a} (e6) d6 -- 1-0", "\"][FEN \"6/6/2pP2/2Pp2/6/6 w\"] b4 *")
}

func FuzzGGF(f *testing.F) {
	fuzz(f, "(;GM[Othello]", "DT[940607137]PB[a]TY[8]KM[1]RE[+2]BO[8 "+afterF5+"]W[d6/1/2]B[PA];)")
}

func FuzzSGF(f *testing.F) {
	fuzz(f, "(;GM[2]", `SZ[6]PB[a\]]AB[aa:bb]AE[f6]PL[W]RE[B+2];W[b4](;B[])(;B[cb]))`, "CA[Shift_JIS];B[f5]TE[2]C[\x94\x5c];W[resign])(;GM[2]PB[\xe9])")
}

func FuzzWTHOR(f *testing.F) {
	fuzz(f, "\x14\x18\x01\x01", wthorFile(2, 8, []byte{56, 64}, []byte{56, 99})[4:])
}
