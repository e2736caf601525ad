package record_test

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/record"
	"reversi/engine/record/internal/scan"
	"reversi/static/src/texts"
)

var refusedGames = map[string]string{
	"f5d6f5":                                 "occupied 1 3 f5",
	"f5 d6 a1 c3":                            "no-flip 1 3 a1",
	"d5d6c3g7h8":                             "occupied 1 1 d5",
	"f5d6i9":                                 "off-board 1 3 i9",
	"f5 d6 a10":                              "off-board 1 3 a10",
	"c2b2g1":                                 "off-board 1 3 g1",
	wipeout + "a1":                           "after-end 1 10 a1",
	"f5 pass d6":                             "bad-pass 1 2 pass",
	"d3c3b3b2f5a3a1c1papae3":                 "bad-pass 1 9 pa",
	"id,moves\nid,moves\n1,lost":             "notation 1 1 lost",
	"f5d6c":                                  "notation 1 3 c",
	"f5d6zzc3d3":                             "notation 1 3 zz",
	"f5 d6 oops c3":                          "notation 1 3 oops",
	"f5 d6 c3 3d":                            "notation 1 4 3d",
	"f5\nd6\ncc\nc3":                         "notation 1 3 cc",
	"(;GM[2];B[f5];B[d6])":                   "wrong-turn 1 2 d6",
	"(;GM[2];B[f5];Wd6];B[c3])":              "notation 1 2 Wd?",
	"(;GM[Othello]B[f5]W[];)":                "notation 1 2 ",
	"(;GM[2]SZ[10];B[f5])":                   "size 1 10 × 10",
	"(;GM[2]SZ[8:6])":                        "size 1 8 × 6",
	"(;GM[Othello]TY[s10]B[f5];)":            "size 1 10 × 10",
	"[Size \"10\"]\n1. e4 *":                 "size 1 10 × 10",
	"-----OX--XO----- X":                     "size 1 4 × 4",
	"(;GM[1]SZ[19];B[pd])":                   "other-game 1 Go",
	"(;GM[Amazons]BO[10];)":                  "other-game 1 Amazons",
	"(;GM[Othello]TY[8a]B[f5];)":             "other-game 1 Anti-Reversi",
	"[Event \"x\"]\n1. e4 e5 2. Nf3 Nc6 1-0": "other-game 1 Chess",
	"1. e4 e5 2. Nf3 Nc6 3. d4":              "other-game 1 Chess",
	usualStart[1:]:                           "position 1 1",
	usualStart[:64]:                          "position 1 1",
	strings.Replace(usualStart, "-", "Z", 1): "position 1 1",
	"(;GM[2];B[f5]\n;AB[a1])":                "position 1 2",
	"[FEN \"8/8/3Pp3/8 b\"]\n*":              "position 1 1",
	"[Event \"x\"]\n[Black \"A]\nf5 *":       "tag 1 2",
	"(;GM[Othello]B[f5]W[d":                  "truncated 1",
	"(;GM[2];B[f5]":                          "truncated 1",
	"[Event \"x\"]\nf5 { d6":                 "truncated 1",
	"[Event \"x\"]\nf5 ( d6":                 "truncated 1",
}

func TestARefusalNamesItsCauseAndTheNextGameComesThrough(t *testing.T) {
	for text, want := range refusedGames {
		assert.Equal(t, []string{want}, brief(t, text), text)
		next := record.Transcript
		if text[0] == '(' {
			next = record.GGF
		} else if text[0] == '[' {
			next = record.PGN
		}
		assert.Equal(t, []string{want, drawn}, brief(t, text+"\n\n"+encode(readOne(t, drawn), next)), text)
	}
}

func TestARefusalSaysWhereItIs(t *testing.T) {
	got := read(t, wipeout+"\r\n\r\n1. f5 d6\r\n2. c3 a1")
	require.Len(t, got, 2)
	assert.EqualError(t, got[1].refusal, "game 2, line 4, move 4 (a1): illegal move: it flips nothing")
}

func TestInputWithoutAGameIsRefused(t *testing.T) {
	for text, want := range map[string]record.Kind{
		"": record.NoGame, "\n\n": record.NoGame, "Dear Ann,\nsee you soon": record.NoGame, "id,moves\n": record.NoGame,
		"PK\x03\x04\x00\x00f5d6c3": record.NotText,
	} {
		assert.Equal(t, []string{string(want)}, brief(t, text), text)
	}
}

func wthorFile(promised, size byte, games ...[]byte) string {
	file := []byte{20, 24, 1, 31, promised, 0, 0, 0, 0, 0, 0xe8, 0x07, size, 0, 24, 0}
	for _, moves := range games {
		file = slices.Concat(file, make([]byte, 8), moves, make([]byte, 60-len(moves)))
	}
	return string(file)
}

func TestADamagedWTHORFileGivesItsSoundGames(t *testing.T) {
	file := wthorFile(4, 8, []byte{56, 11}, []byte{56, 0, 64}, []byte{56, 64})
	assert.Equal(t, []string{"no-flip 1 2 a1", "notation 2 2 0", "f5d6", "truncated 4"}, brief(t, file))
	assert.Equal(t, []string{"size 1 10 × 10"}, brief(t, wthorFile(1, 10, nil)))
}

// endless repeats a text, and fails the test if much more than one record's worth is read.
type endless struct {
	t    *testing.T
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	require.Less(e.t, e.read, 2*record.MaxBytes, "the refusal is late")
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

func TestARecordPastALimitIsRefusedWithoutReadingItAll(t *testing.T) {
	for _, c := range []struct {
		head, filler string
		want         record.Kind
	}{
		{"", "f5", "too-long"},
		{"(;GM[2]C[", "x", "too-long"},
		{"(;GM[Othello]", "B[f5]", "too-long"},
		{"(;GM[2]", "(;", "too-deep"},
		{"[Event \"x\"]\n{", "words\n", "too-long"},
		{"[Event \"x\"]\n", "(\n", "too-deep"},
		{"id,moves\n1,\"", "f5\n", "too-long"},
	} {
		for _, err := range record.Read(io.MultiReader(strings.NewReader(c.head), &endless{t: t, text: c.filler})) {
			var refusal *record.Refusal
			require.ErrorAs(t, err, &refusal, c.head)
			assert.Equal(t, c.want, refusal.Kind, c.head)
			break
		}
	}
}

func TestLimitsApplyToOneRecordAndTheNextComesThrough(t *testing.T) {
	nest := func(opening string, depth int) string {
		return strings.Repeat(opening, depth) + strings.Repeat(")", depth)
	}
	records := func(bytes, depth int) []string {
		return []string{
			"f5d6c3" + strings.Repeat(" ", bytes),
			"(;GM[2];B[f5];W[d6];B[c3]C[" + strings.Repeat("x", bytes) + "])",
			"[Event \"x\"]\nf5 d6 c3 {" + strings.Repeat("1234567\n", bytes/8) + "} *",
			"f5d6c3 " + nest("(", depth),
			"(;GM[2];B[f5];W[d6];B[c3]" + nest("(;", depth-1) + ")",
			"[Event \"x\"]\nf5 d6 c3 " + nest("(", depth) + " *",
		}
	}
	next := "\n\n" + encode(readOne(t, wipeout), record.PGN)
	for i, text := range records(record.MaxBytes-100, scan.MaxDepth) {
		assert.Equal(t, []string{"f5d6c3", wipeout}, brief(t, text+next), i)
	}
	for i, text := range records(record.MaxBytes, scan.MaxDepth+1) {
		assert.Equal(t, []string{[]string{"too-long 1 1", "too-deep 1 1"}[i/3], wipeout}, brief(t, text+next), i)
	}
	game := readOne(t, wipeout)
	game.Event = strings.Repeat("x", 100_000)
	assert.Len(t, read(t, strings.Repeat(strings.TrimSpace(encode(game, record.GGF)), 12)), 12, "one long line of games")
}

func TestAFailedReadIsReportedAndNoHalfGameIsGiven(t *testing.T) {
	failure := errors.New("the disk is gone")
	var errs []error
	for _, err := range record.Read(io.MultiReader(strings.NewReader(drawn[:40]), iotest.ErrReader(failure))) {
		errs = append(errs, err)
	}
	assert.Equal(t, []error{failure}, errs)
}

func TestEveryRefusalHasItsWordsInBothLanguages(t *testing.T) {
	for _, kind := range kinds() {
		refusal := &record.Refusal{Kind: kind}
		assert.NotEqual(t, string(kind), refusal.Error())
	}
	for _, language := range texts.Languages() {
		sentences, err := texts.Load(language)
		require.NoError(t, err)
		for _, kind := range kinds() {
			sentence, blanks := sentences["record."+string(kind)], (&record.Refusal{Kind: kind}).Blanks()
			require.NotEmpty(t, sentence, kind)
			for blank := 1; blank <= 9; blank++ {
				assert.Equal(t, blank <= len(blanks), strings.Contains(sentence, "{"+strconv.Itoa(blank)+"}"), sentence)
			}
		}
	}
}
