package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// commandResult is what a command line printed, and its exit status.
type commandResult struct {
	stdout, stderr string
	status         int
}

func runLine(ctx context.Context, line, stdin string) commandResult {
	var stdout, stderr strings.Builder
	status := run(ctx, strings.Fields(line), console{strings.NewReader(stdin), &stdout, &stderr})
	return commandResult{stdout.String(), stderr.String(), status}
}

// runForJSON decodes what a command line prints, and fails the test if it does not succeed.
func runForJSON[T any](t *testing.T, line, stdin string) (printed T) {
	t.Helper()
	got := runLine(t.Context(), line, stdin)
	require.Zero(t, got.status, got.stderr)
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &printed))
	return printed
}

func TestHelpListsEveryCommandAndEachHasItsOwn(t *testing.T) {
	help := runLine(t.Context(), "help", "")
	for name, cmd := range commands {
		assert.Contains(t, help.stdout, cmd.summary)
		own := runLine(t.Context(), "help "+name, "")
		assert.Zero(t, own.status)
		assert.Contains(t, own.stdout, "Usage: reversi "+name)
		assert.Equal(t, own, runLine(t.Context(), name+" -h", ""))
	}
}

func TestTheVersionIsPrinted(t *testing.T) {
	assert.Regexp(t, `^reversi \S+\n$`, runLine(t.Context(), "-version", "").stdout)
}

func TestAWrongCommandLineIsExplainedOnStandardError(t *testing.T) {
	for line, want := range map[string]string{
		"":                      "Usage: reversi COMMAND",
		"play":                  `unknown command "play"`,
		"help play":             `unknown command "play"`,
		"convert":               "name a FILE",
		"convert - -to pgn":     "after the flags",
		"convert -from pgn -":   "flag provided but not defined",
		"convert -to wthor -":   "-to takes transcript, pgn",
		"review -effort most -": "-effort takes quick",
	} {
		got := runLine(t.Context(), line, "f5")
		assert.Equal(t, exitUsage, got.status, line)
		assert.Contains(t, got.stderr, want)
		assert.Empty(t, got.stdout)
	}
}

func TestAnInterruptedCommandSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Equal(t, commandResult{"", "reversi review: interrupted\n", exitInterrupted}, runLine(ctx, "review -", "f5"))
}
