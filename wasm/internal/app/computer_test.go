package app_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/engine/ai"
	"reversi/wasm/internal/scenario"
)

func TestTheDialogOffersTheEnginesLevels(t *testing.T) {
	tab := scenario.NewTab(t).Run("press Play the computer", "field Level = 3")
	for level := 1; level <= int(ai.MaxLevel); level++ {
		tab.Run("fill Level = "+strconv.Itoa(level)+" | Side = second", "press Start new game")
		assert.Equal(t, level, tab.Requests()[0].Level)
		tab.Run("press Play the computer")
	}
}

func TestAWholeGameIsPlayedAgainstTheRealComputer(t *testing.T) {
	for _, size := range []string{"6 × 6", "8 × 8"} {
		for _, side := range []string{"first", "second"} {
			tab := scenario.NewTab(t).Run("press Show legal moves | Play the computer | "+size, "fill Side = "+side, "press Start new game")
			for !strings.Contains(tab.Shown(), "Play again") {
				if legal := tab.Marked("data-legal"); len(legal) > 0 {
					tab.Run("play " + legal[0])
				} else {
					tab.Run("worker answers", "wait 1s")
				}
				tab.Run("not effect Dial | KeepSeat | SetFragment")
			}
			tab.Run("attribute board data-result", "not asked choose")
		}
	}
}
