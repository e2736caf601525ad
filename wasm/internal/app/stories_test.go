package app_test

import (
	"fmt"
	"testing"

	"reversi/wasm/internal/scenario"
)

func TestStories(t *testing.T) { scenario.RunFiles(t, "../../../testdata/page/*/*.txt") }

func TestNoSequenceOfEventsBreaksThePage(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			scenario.NewTab(t).Run([]string{"open", "host", "press Play the computer | 6 × 6 | Start new game"}[seed%3]).PlayRandomly(seed, 150)
		})
	}
}
