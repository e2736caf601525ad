package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGTPPlaysOnStandardInputAndOutput(t *testing.T) {
	assert.Regexp(t, `^= \n\n= (F4|D6|F6)\n\n$`, runLine(t.Context(), "gtp -level 2 -time 5ms", "play b f5\ngenmove w\n").stdout)
}

func TestGTPRefusesBadFlags(t *testing.T) {
	for _, flags := range []string{"-level 0", "-level 11", "-time -1s", "-time 100", "extra"} {
		assert.Equal(t, exitUsage, runLine(t.Context(), "gtp "+flags, "").status, flags)
	}
}

func TestGTPCanLeaveTheBookOut(t *testing.T) {
	commands := strings.Repeat("genmove b\ngenmove w\n", 6)
	opening := func(flags string) string {
		got := runLine(t.Context(), "gtp -level 9 -time 1m -seed 1 "+flags, commands)
		require.Regexp(t, `^(= [A-H][1-8]\n\n){12}$`, got.stdout)
		return got.stdout
	}
	withBook := opening("")
	assert.Equal(t, withBook, opening(""), "a seed repeats its choices")
	assert.NotEqual(t, withBook, opening("-no-book"))
}
