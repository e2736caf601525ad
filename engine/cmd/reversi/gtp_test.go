package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGTPPlaysOnStandardInputAndOutput(t *testing.T) {
	assert.Regexp(t, `^= \n\n= (F4|D6|F6)\n\n$`, runLine(t.Context(), "gtp -level 2 -time 5ms", "play b f5\ngenmove w\n").stdout)
}

func TestGTPRefusesBadFlags(t *testing.T) {
	for _, flags := range []string{"-level 0", "-level 11", "-time -1s", "-time 100", "extra"} {
		assert.Equal(t, exitUsage, runLine(t.Context(), "gtp "+flags, "").status, flags)
	}
}
