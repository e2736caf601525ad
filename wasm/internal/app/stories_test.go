package app_test

import (
	"testing"

	"reversi/wasm/internal/scenario"
)

func TestStories(t *testing.T) { scenario.RunFiles(t, "../../../testdata/page/*/*.txt") }
