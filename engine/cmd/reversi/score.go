package main

import (
	"flag"
	"fmt"
	"strings"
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
