package keep_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

func newMemory() (*keep.Memory, *ui.Context) {
	page := &ui.Context{Now: ui.Second}
	return keep.New(page), page
}

func moves(transcript string) keep.Fields { return keep.Fields("").With(keep.MovesField, transcript) }

func TestAnyTextSurvivesAFieldAndAFile(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(1, 2)), []string{"%", "%26", "&", "=", "&name=", "\t", "\n", "\r", " ", "é", "<b>", "end "}
	for range 200 {
		name := ""
		for range 1 + random.IntN(6) {
			name += pieces[random.IntN(len(pieces))]
		}
		from, _ := newMemory()
		from.Put("key", keep.Fields("").With("name", "old").With("surname", "x").With("name", name).WithNumber("level", 7))
		entries, refusal := keep.ParseFile(from.File())
		require.Empty(t, refusal, name)
		to, _ := newMemory()
		to.Merge(entries)
		got := to.Get("key")
		assert.Equal(t, []any{name, "x", 7, ""}, []any{got.Get("name"), got.Get("surname"), got.Number("level"), got.Get("absent")})
	}
}

func TestNothingIsStoredUntilAskedAndThenOnlyChanges(t *testing.T) {
	m, page := newMemory()
	m.Put("a", "x=1")
	m.Put("b", "x=1")
	assert.Empty(t, page.Effects)
	assert.Equal(t, 1, m.Open([]ui.Stored{{Key: "b", Value: "x=2&at=2000"}, {Key: "c", Value: "rubbish"}}))
	assert.Equal(t, []ui.Effect{ui.Store{Entries: []ui.Stored{{Key: "a", Value: "x=1&at=1000"}}}}, page.Effects)
	page.Effects = nil
	m.Put("b", "x=2")
	assert.Empty(t, page.Effects)
	m.Unsaved([]ui.Stored{{Key: "a"}})
	m.Put("b", "")
	assert.ElementsMatch(t, []ui.Stored{{Key: "a", Value: "x=1&at=1000"}, {Key: "b"}}, page.Effects[0].(ui.Store).Entries)
}

func TestKeysComeLatestFirst(t *testing.T) {
	m, page := newMemory()
	for _, second := range rand.New(rand.NewPCG(3, 4)).Perm(300) {
		page.Now = ui.Duration(second+1) * ui.Second
		m.Put("past/"+strconv.Itoa(second), "x=1")
	}
	m.Put("other", "x=1")
	keys := m.Keys("past/")
	require.Len(t, keys, 300)
	for i, key := range keys {
		assert.Equal(t, "past/"+strconv.Itoa(299-i), key)
	}
}

func TestAFileIsRefusedWithItsCauseOrForgivenWhatEditorsDo(t *testing.T) {
	m, _ := newMemory()
	m.Put("game/1", moves("f5d6"))
	m.Put("game/2", moves("c4"))
	file := m.File()
	for text, want := range map[string]keep.FileError{
		"\ufeff\r\n" + strings.ReplaceAll(file, "\n", "\r\n\r\n"): "", strings.TrimSpace(file): "",
		"": keep.NotSavedFile, "f5d6c3": keep.NotSavedFile, strings.Replace(file, "saved 1", "saved 2", 1): keep.Newer,
		strings.Replace(file, "f5d6", "f5f6", 1): keep.Damaged, strings.Replace(file, "saved 1", "saved x", 1): keep.Damaged,
	} {
		_, refusal := keep.ParseFile(text)
		assert.Equal(t, want, refusal, text)
	}
	for length := range len(file) - 1 {
		_, refusal := keep.ParseFile(file[:length])
		assert.NotEmpty(t, refusal, "cut at %d", length)
	}
}

func TestMergingLosesNoGameAndDoublesNone(t *testing.T) {
	here, page := newMemory()
	for key, transcript := range map[string]string{"game/ahead": "f5d6", "game/behind": "f5", "game/apart": "f5d6", "past/ended": "f5d6c3"} {
		here.Put(key, moves(transcript))
	}
	page.Now *= 5
	here.Put("choice/level", "value=4")
	var file []ui.Stored
	for key, transcript := range map[string]string{"game/ahead": "f5", "game/behind": "f5d6", "game/apart": "f5f6", "game/ended": "f5", "game/new": "c4"} {
		file = append(file, ui.Stored{Key: key, Value: "at=3000&moves=" + transcript})
	}
	file = append(file, ui.Stored{Key: "choice/level", Value: "value=9&at=3000"})

	assert.Equal(t, 3, here.Merge(file))
	assert.Zero(t, here.Merge(file))
	var games []string
	for _, key := range here.Keys(keep.GamePrefix) {
		games = append(games, here.Get(key).Get(keep.MovesField))
	}
	assert.ElementsMatch(t, []string{"f5d6", "f5d6", "f5d6", "f5f6", "c4"}, games)
	assert.Equal(t, 4, here.Get("choice/level").Number("value"))
}
