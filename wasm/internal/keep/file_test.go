package keep

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

const someSeat = SeatID("ABCDEFGH2345" + "10000000000000000000000000")

func newStore() *Store {
	random := rand.NewChaCha8([32]byte{})
	return New(&ui.Context{Now: ui.Second, Random: func(bytes []byte) { _, _ = random.Read(bytes) }}, func(ui.Event) {})
}

func loaded(t require.TestingT, files ...string) *Store {
	s := newStore()
	for _, file := range files {
		_, refusal := s.Load(file)
		require.Empty(t, refusal)
	}
	return s
}

func anyFile(t *rapid.T) string {
	s := newStore()
	s.Games.Add(one(t, "1", "2"), anyGame(t))
	s.Choices.Choose(PlayerName, anyText(t))
	s.Levels.Add(PuzzleLevel, Level{few(t)})
	s.Seats.Add(string(someSeat), Seat{Hold(few(t)), true, anyText(t), few(t), one(t, false, true)})
	s.Rooms.Add(string(someSeat), Room{Latest: anySnapshot(t), Order: few(t)})
	return s.File()
}

func TestFilesLoadTheSameInAnyOrderAndTwiceAsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyFile(t), anyFile(t)
		both := loaded(t, a, b)
		assert.Equal(t, both.File(), loaded(t, b, a).File())
		for _, again := range []string{a, b, both.File()} {
			added, refusal := both.Load(again)
			assert.Empty(t, refusal)
			assert.Zero(t, added)
		}
	})
}

func TestAFileIsRefusedWithItsCauseOrForgivenWhatEditorsDo(t *testing.T) {
	s := newStore()
	s.Games.Add("1", Game{[]Line{{Moves: "f5d6"}}})
	s.Levels.Add(PuzzleLevel, Level{})
	file, unknownKind := s.File(), "painting/1\tname=x\n"
	for text, want := range map[string]FileError{
		"\ufeff\r\n" + strings.ReplaceAll(file, "\n", " \r\n\r\n"): "", strings.ReplaceAll(file, "\n", "\r"): "", strings.TrimSpace(file): "",
		strings.ReplaceAll(file, "\t\n", "\n"): "",
		"":                                     NotSavedFile, "f5d6c3": NotSavedFile, strings.Replace(file, "saved 2", "saved 3", 1): Newer,
		"reversi-saved 2\n" + unknownKind + "end " + checksum(unknownKind): Newer,
		strings.Replace(file, "f5d6", "f5f6", 1):                           Damaged, strings.Replace(file, "saved 2", "saved x", 1): Damaged,
	} {
		into := newStore()
		_, refusal := into.Load(text)
		assert.Equal(t, want, refusal, text)
		assert.Equal(t, want == "", into.Games.Has("1"), text)
	}
	for length := range len(file) - 1 {
		_, refusal := newStore().Load(file[:length])
		assert.NotEmpty(t, refusal, "cut at %d", length)
	}
}

func TestAFileOfTwoLargeOnesLoadsAgain(t *testing.T) {
	const games = 22_000
	var files []string
	for _, device := range []string{"a", "b"} {
		s := newStore()
		for n := range games {
			line := Line{Moves: strings.Repeat("f5", 60), Finished: true, Mode: "computer", Level: 3, Seed: 1 << 30, At: 20_000 * ui.Day, Order: n}
			s.Games.Add(device+strconv.Itoa(n), Game{[]Line{line}})
		}
		files = append(files, s.File())
	}
	both := loaded(t, files...).File()
	require.Greater(t, len(both), ui.MaxFileSize)
	assert.Len(t, loaded(t, both).Games.IDs(), 2*games)
}

func TestAFileCarriesNoCommandAndNoSeatThatWasLeft(t *testing.T) {
	s := newStore()
	s.AddSeat(someSeat, ForGood, true)
	s.AddPromise(someSeat, Promise{Command: protocol.Command{Verb: protocol.Resign, ID: 1, Revision: 1}})
	elsewhere := loaded(t, s.File())
	assert.True(t, elsewhere.HasSeat(someSeat))
	assert.Empty(t, elsewhere.AllPromises())

	s.AddPromise(someSeat, Promise{Command: protocol.Command{Verb: protocol.Quit, Version: 1, Key: someSeat.Key(), ID: 2}})
	assert.False(t, loaded(t, s.File()).HasSeat(someSeat))
}

func TestADamagedEntryInAnOlderFileIsSetAsideAndSavedAgain(t *testing.T) {
	body := "game/1\tkind=local&moves=f5a1&at=1\ngame/2\tkind=local&moves=f5&at=1\n"
	s := loaded(t, loaded(t, "reversi-saved 1\n"+body+"end "+checksum(body)).File())
	assert.Equal(t, []string{"2"}, s.Games.IDs())
	assert.Contains(t, s.File(), "moves=f5a1")
}

func FuzzLoad(f *testing.F) {
	f.Add("game/1\tmoves=f5&&moves=d3&finished=1\n", 2)
	f.Add("room/"+string(someSeat)+"\tlatest=room%20rev=1%20size=8\n", 2)
	f.Add("seat/ABCDEFGH2345\tkey=1&at=1\n", 1)
	f.Fuzz(func(t *testing.T, body string, version int) {
		s := newStore()
		if _, refusal := s.Load("reversi-saved " + strconv.Itoa(version) + "\n" + body + "end " + checksum(body)); refusal == "" {
			s.Games.List()
			loaded(t, s.File())
		}
	})
}
