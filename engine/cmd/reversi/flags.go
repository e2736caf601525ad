package main

import (
	"flag"
	"fmt"
	"strings"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/internal/search"
)

// defineScore declares -score, which sets official.
func defineScore(flags *flag.FlagSet, official *bool) {
	flags.Func("score", "the `count`: discs (the default), or official, which gives empty cells to the winner", func(count string) error {
		if *official = strings.EqualFold(count, "official"); !*official && !strings.EqualFold(count, "discs") {
			return fmt.Errorf("cannot count %q: -score takes discs or official", count)
		}
		return nil
	})
}

// checkThreads refuses a value of -threads.
func checkThreads(threads int) error {
	if threads < 1 || threads > search.MaxThreads {
		return usageError(fmt.Sprintf("-threads takes a number from 1 to %d", search.MaxThreads))
	}
	return nil
}

// loadKnowledge returns what is built in for a board, as -no-book asks.
func loadKnowledge(size engine.Size, noBook bool) (*ai.Knowledge, error) {
	if !noBook {
		return knowledge.For(size)
	}
	weights, _ := knowledge.Files(size)
	return ai.Load(size, weights, nil)
}
