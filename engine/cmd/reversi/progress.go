package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// terminalBar returns a progress bar of so many steps, or a spinner for -1. It
// draws only on a terminal, so that a log of errors stays readable.
func terminalBar(stderr io.Writer, steps int, description string) *progressbar.ProgressBar {
	if file, isFile := stderr.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return progressbar.NewOptions(max(1, steps), progressbar.OptionSetVisibility(false))
	}
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription(description),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
}
