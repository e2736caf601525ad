package scan

import (
	"strings"
	"unicode"
)

// OneLine makes a text safe to put on a line of a file or of a terminal.
func OneLine(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text))
}

// Excerpt shortens a piece of the input to so many characters, for a message.
func Excerpt(text string, longest int) string {
	runes := 0
	for at := range text {
		if runes++; runes > longest {
			return OneLine(text[:at]) + "…"
		}
	}
	return OneLine(text)
}
