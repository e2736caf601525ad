package keep

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

func TestASavedFileWithAFullLibraryLoadsAgain(t *testing.T) {
	newStore := func() *Store { return New(&ui.Context{Random: func([]byte) {}}, func(ui.Event) {}) }
	full, other := newStore(), newStore()
	volume := Volume(strings.Repeat("U", job.MaxLibrarySize/job.MaxLibraryFiles))
	for n := range job.MaxLibraryFiles {
		full.Files.Add(strconv.Itoa(n), LibraryFile{"a.wtb", job.MaxLibraryGames / job.MaxLibraryFiles, n})
		full.Volumes.Add(strconv.Itoa(n), volume)
	}
	added, refusal := other.Load(full.File())
	assert.Empty(t, refusal)
	assert.Equal(t, 2*job.MaxLibraryFiles, added)
	assert.Equal(t, full.LibraryFiles(), other.LibraryFiles())
	loaded, _ := other.Volumes.Get("7")
	assert.Len(t, loaded, len(volume))
}

func TestAVolumeIsInMemoryOnlyUntilItIsStoredAndWhileItIsWanted(t *testing.T) {
	s := New(&ui.Context{Random: func([]byte) {}}, func(ui.Event) {})
	stored := []ui.Stored{ownRow(formatKey), ownRow(termPrefix + "1")}
	answer := func(want ...Archive) {
		for range 3 {
			for _, archive := range want {
				s.Want(archive)
			}
			for _, effect := range s.Settle() {
				switch e := effect.(type) {
				case ui.OpenStorage:
					s.Update(ui.StorageAnswered{Request: e.Request, Rows: stored})
				case ui.ReadStorage:
					s.Update(ui.StorageAnswered{Request: e.Request, Rows: stored})
				case ui.WriteStorage:
					assert.True(t, s.Volumes.Has("a"), "before it is stored")
					stored = append(stored, e.Rows...)
					s.Update(ui.StorageAnswered{Request: e.Request})
				case ui.WriteTabStorage:
					assert.NotContains(t, e.Text, "games")
				}
			}
		}
	}
	s.Update(ui.Started{})
	answer()
	s.Volumes.Add("a", "games")
	answer()
	assert.Len(t, stored, 3)
	assert.False(t, s.Volumes.Has("a"))
	answer(s.Volumes.ArchiveOf("a"))
	assert.True(t, s.Volumes.Has("a"))
	answer()
	assert.False(t, s.Volumes.Has("a"))
}
