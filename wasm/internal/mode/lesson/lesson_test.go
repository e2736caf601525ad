package lesson

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/static/src/texts"
)

func TestEachStepShowsWhatItSays(t *testing.T) {
	shows := map[string]func(after engine.State) bool{
		"capture": func(after engine.State) bool { return len(after.Flipped()) == 1 },
		"corner":  func(after engine.State) bool { return after.Last() == 0 },
		"pass":    func(after engine.State) bool { return after.Passed() == engine.White },
		"lines": func(after engine.State) bool {
			const f4, e5, f5 = 29, 36, 37 // seen from g5: a diagonal, and the row
			return slices.Equal([]engine.Cell{f4, e5, f5}, after.Flipped())
		},
	}
	for _, language := range texts.Languages() {
		catalog, err := texts.Load(language)
		require.NoError(t, err)
		for _, step := range steps {
			game, err := engine.Replay(engine.Size8, step.opening)
			require.NoError(t, err)
			require.Equal(t, engine.Black, game.State().Player())
			for answer := range strings.FieldsSeq(step.answers) {
				assert.Contains(t, catalog["lesson."+step.name+".task"], answer)
				after, err := game.PlayTranscript(answer)
				require.NoError(t, err)
				assert.True(t, shows[step.name](after.State()), step.name)
			}
		}
	}
}
