package keep

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/ui"
)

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
