package app_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/scenario"
)

func TestQuickStepsStayWithinWebKitsRationAndTheLastIsWritten(t *testing.T) {
	tab, writes := scenario.NewTab(t).Run("open #game=f5d6c3"), 0
	for range 250 { // ten seconds
		for _, step := range []string{"press Previous move", "press Next move"} {
			if _, wrote := scenario.Checks["effect"](tab.Run(step), "SetFragment"); wrote {
				writes++
			}
			if _, wrote := scenario.Checks["effect"](tab.Run("wait 20ms"), "SetFragment"); wrote {
				writes++
			}
		}
	}
	assert.Less(t, writes, 100)
	tab.Run("press First position", "pick 1", "wait 250ms", "reload", "board 8 f5")
}
