package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestMoreMemoryThanTheMachineGivesIsRefusedInOneLine(t *testing.T) {
	var limit unix.Rlimit
	require.NoError(t, unix.Getrlimit(unix.RLIMIT_AS, &limit))
	require.NoError(t, unix.Setrlimit(unix.RLIMIT_AS, &unix.Rlimit{Cur: min(limit.Cur, 32<<30), Max: limit.Max}))
	defer func() { require.NoError(t, unix.Setrlimit(unix.RLIMIT_AS, &limit)) }()

	got := runLine(t.Context(), "solve -memory 60000 -", wipeOut6+" X\n")
	assert.Equal(t, exitFailure, got.status)
	assert.Contains(t, got.stderr, "cannot give 60000 MB")
	assert.Equal(t, 1, strings.Count(got.stderr, "\n"))
}
