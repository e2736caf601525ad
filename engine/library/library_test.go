package library_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/library"
	"reversi/engine/opening"
	"reversi/engine/record"
)

func textOf(t testing.TB, file string) string {
	t.Helper()
	var w library.Writer
	for game, err := range record.Numbered().Read(strings.NewReader(file)) {
		if err == nil {
			w.Add(game)
		}
	}
	return w.String()
}

func libraryOf(t testing.TB, edits map[string]library.Edit, texts ...string) *library.Library {
	t.Helper()
	var volumes []*library.Volume
	for _, text := range texts {
		volume, err := library.Parse(text)
		require.NoError(t, err)
		volumes = append(volumes, volume)
	}
	return library.New(volumes, edits)
}

func gameOf(t testing.TB, l *library.Library, index int32) library.Game {
	t.Helper()
	game, err := l.Game(index)
	require.NoError(t, err)
	return game
}

const (
	wipeOut = "e6f4e3f6g5d6e7f5c5"
	club    = "black,white,event,date,moves\n" +
		"Émile Roy,Bob,Paris,2019-05-01,f5d6c3d3c4\n" +
		"Ann,Émile Roy,Lyon,2021," + wipeOut + "\n" +
		"Ann,Bob,Lyon,2022,f5a1\n" +
		"emile roy,Anna,Paris,2023," + wipeOut + "\n" +
		"Bob,Anna,,,d3c5f6f5e6e3\n"
)

func TestAGameComesBackWithAllThatItsFileSaid(t *testing.T) {
	file := "(;GM[2]PB[Zoé & <b>]PW[100%]EV[a.b]DT[2024-03-17]RO[3]BR[1800.5]RE[W+R];B[f5]C[Usual](;W[d6])(;W[f6]))\n" +
		"[Result \"40-24\"]\n1. f5 d6\n\n[Result \"1-63\"]\n" + wipeOut + "\n\n(;GM[2]SZ[6];B[c2];W[b2])\n--------------OX----XO-------------- O b4\n"
	text := textOf(t, file)
	assert.NotRegexp(t, `[^!-~]|[%&]`, text)
	l, index := libraryOf(t, nil, text), int32(0)
	for want, err := range record.Read(strings.NewReader(file)) {
		require.NoError(t, err)
		got := gameOf(t, l, index)
		index++
		assert.Equal(t, want.Tree().String(), got.Tree().String())
		assert.Equal(t, want.Outcome(), got.Result)
		facts := func(r record.Record) []any {
			return []any{r.Number, r.Black, r.White, r.Event, r.Date, r.Round, r.Ratings, r.Disagrees, r.CutOff, r.UnreadText}
		}
		assert.Equal(t, facts(want), facts(got.Record))
	}
	assert.Equal(t, 5, l.Len())
}

func TestEachPartOfAFilterNarrowsTheGames(t *testing.T) {
	l := libraryOf(t, nil, textOf(t, club))
	tiger, _ := engine.Replay(engine.Size8, "f5d6c3d3c4")
	for name, c := range map[string]struct {
		library.Filter
		numbers []int
	}{
		"none, and a refused game keeps its number": {library.Filter{}, []int{1, 2, 4, 5}},
		"any spelling":                {library.Filter{Players: []string{"EMILE-ROY"}}, []int{1, 2, 4}},
		"a whole name is that alone":  {library.Filter{Players: []string{"ann"}}, []int{2}},
		"a part is all that hold it":  {library.Filter{Players: []string{"nn"}}, []int{2, 4, 5}},
		"two spellings":               {library.Filter{Players: []string{"Ann", "Anna"}, NotAs: [2]bool{true, false}}, []int{4, 5}},
		"an event is no player":       {library.Filter{Players: []string{"Paris"}}, nil},
		"years":                       {library.Filter{FromYear: 2020, ToYear: 2022}, []int{2}},
		"no year is not an early one": {library.Filter{ToYear: 2020}, []int{1}},
		"an opening, turned too":      {library.Filter{Opening: "tiger"}, []int{1, 5}},
		"no such opening":             {library.Filter{Opening: "zebra"}, nil},
		"words":                       {library.Filter{Words: "paris anna"}, []int{4}},
		"a number":                    {library.Filter{Words: "4"}, []int{4}},
		"moves":                       {library.Filter{Words: "F5 d6 c3 d3 c4"}, []int{1, 5}},
		"ids":                         {library.Filter{IDs: []string{gameOf(t, l, 1).ID, "?"}}, []int{2}},
		"a position":                  {library.Filter{Through: tiger.State().Position(), Players: []string{"Anna"}}, []int{5}},
	} {
		var numbers []int
		for _, index := range l.Select(c.Filter).Games {
			numbers = append(numbers, gameOf(t, l, index).Number)
		}
		assert.Equal(t, c.numbers, numbers, name)
	}
	s := l.Select(library.Filter{Players: []string{"roy"}})
	assert.Equal(t, []int{1, 0, 1}, []int{s.Wins, s.Draws, s.Losses})
	assert.Equal(t, engine.White, s.Side(1))
	assert.Equal(t, []library.Player{{"Anna", 2}, {"Ann", 1}}, l.Players(library.Filter{Players: []string{"ann"}}))
}

func TestGamesSortByEachColumn(t *testing.T) {
	s := libraryOf(t, nil, textOf(t, club)).Select(library.Filter{})
	assert.Equal(t, []int32{1, 3, 0, 2}, s.Sorted(library.ByBlack, false))
	assert.Equal(t, []int32{2, 3, 0, 1}, s.Sorted(library.ByWhite, false))
	assert.Equal(t, []int32{3, 1, 0, 2}, s.Sorted(library.ByEvent, false))
	assert.Equal(t, []int32{2, 1, 0, 3}, s.Sorted(library.ByDate, true))
	assert.Equal(t, []int32{2, 1}, s.Sorted(library.ByResult, true)[:2])
}

func TestTheSameGamesInAnotherFileAreListedOnce(t *testing.T) {
	other := "[Black \"ANN\"]\n[White \"Emile Roy\"]\n[Date \"2021.??.??\"]\n" + wipeOut + "\n\n[Black \"Cy\"]\n[White \"Emile Roy\"]\n" + wipeOut
	assert.Equal(t, 5, libraryOf(t, nil, textOf(t, club), textOf(t, other), textOf(t, club)).Len())
	assert.Equal(t, 3, libraryOf(t, nil, textOf(t, "f5d6\nf5d6"), textOf(t, "f5d6\nf5d6\nf5d6")).Len(), "a file's own repeats are games")
}

func TestWTHORPlayersHaveNumbersUntilTheirNamesComeAndTheirGamesKeepIdsAndEdits(t *testing.T) {
	const header = "\x14\x18\x01\x01\x01\x00\x00\x00\x00\x00\xe8\x07\x08\x00\x00\x00"
	year := textOf(t, header+"\x07\x00\x00\x00\x09\x00\x40\x40"+string([]byte{65, 46, 35, 66, 57, 64, 75, 56, 53})+strings.Repeat("\x00", 51))
	var names record.Names
	require.True(t, names.Add([]byte(header[:8]+"\x01"+header[9:]+"\xc9mile"+strings.Repeat("\x00", 15))))
	bare := gameOf(t, libraryOf(t, nil, year), 0)
	assert.Equal(t, []any{"#0", "#9", "", [2]int{64, 0}}, []any{bare.Black, bare.White, bare.Event, bare.Scores})

	l := libraryOf(t, map[string]library.Edit{bare.ID: {White: new("Bo"), Scores: &[2]int{20, 44}}}, year, library.WriteNames(&names))
	game := gameOf(t, l, 0)
	assert.Equal(t, []any{bare.ID, "Émile", "Bo", engine.White}, []any{game.ID, game.Black, game.White, game.Result.Winner})
	assert.Equal(t, 1, l.Select(library.Filter{Players: []string{"bo"}}).Wins)
}

func FuzzNoTextBreaksALibrary(f *testing.F) {
	text := textOf(f, club)
	for at := range text {
		f.Add(text[:at])
		f.Add(text[:at] + "o" + text[at+1:])
	}
	start, _ := engine.Initial(engine.Size8)
	f.Fuzz(func(t *testing.T, text string) {
		volume, err := library.Parse(text)
		if err != nil {
			require.ErrorIs(t, err, library.ErrDamaged)
			return
		}
		l := library.New([]*library.Volume{volume}, nil)
		for _, index := range l.Select(library.Filter{Through: start.Position()}).Sorted(library.ByResult, false) {
			if _, err := l.Game(index); err != nil {
				require.ErrorIs(t, err, library.ErrDamaged)
			}
		}
	})
}

// manyVolumes returns volumes of 10,000 games, each a named opening and then seeded legal moves.
func manyVolumes(games int) (texts []string) {
	random := rand.New(rand.NewPCG(1, 2))
	for year := 2000; len(texts)*10_000 < games; year++ {
		var w library.Writer
		for range 10_000 {
			game := opening.All()[random.IntN(len(opening.All()))].Game
			for s := game.State(); !s.Over(); s = game.State() {
				legal := s.LegalMoves(s.Player())
				game, _ = game.Play(legal[random.IntN(len(legal))])
			}
			player := func() string { return "Player " + strconv.Itoa(random.IntN(3000)) }
			w.Add(record.Record{Game: game, Black: player(), White: player(), Date: strconv.Itoa(year)})
		}
		texts = append(texts, w.String())
	}
	return texts
}

func BenchmarkLibrary(b *testing.B) {
	start, _ := engine.Replay(engine.Size8, "f5d6")
	all := manyVolumes(200_000)
	for _, texts := range [][]string{all[:2], all} {
		l := libraryOf(b, nil, texts...)
		b.Run(strconv.Itoa(l.Len())+"/open", func(b *testing.B) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				libraryOf(b, nil, texts...)
			}
			runtime.ReadMemStats(&after)
			b.ReportMetric(float64(len(strings.Join(texts, "")))/float64(l.Len()), "stored-B/game")
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*l.Len()), "index-B/game")
		})
		for name, filter := range map[string]library.Filter{"player": {Players: []string{"player 1"}}, "explorer": {Through: start.State().Position()}, "all": {}} {
			b.Run(strconv.Itoa(l.Len())+"/"+name, func(b *testing.B) {
				for b.Loop() {
					if sorted := l.Select(filter).Sorted(library.ByBlack, false); !slices.ContainsFunc(sorted, func(i int32) bool { return i > 0 }) {
						b.Fatal("nothing was found")
					}
				}
			})
		}
	}
}

func TestADateThatCouldBeTwoDaysSortsWithItsYear(t *testing.T) {
	file := "date,moves\n01/02/2024,f5\nspring,f5d6\n2023-12-31,f5f6\n2024,f5f4\n25/12/2024,d3\n"
	assert.Equal(t, []int32{1, 2, 0, 3, 4}, libraryOf(t, nil, textOf(t, file)).Select(library.Filter{}).Sorted(library.ByDate, false))
}
