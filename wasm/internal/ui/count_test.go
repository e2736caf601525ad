package ui

import "testing"

func TestKeepCountWhole(t *testing.T) {
	for text, want := range map[string]string{
		"Player 1 wins, 46–18. ":     "46–18. ",
		"Vous gagnez, 46–18\u202f! ": "46–18\u202f! ",
		"A–B wins, 33–31.":           "33–31.",
		"1. Player A – Player B ":    "",
		"Club 2019–20 final ":        "",
	} {
		got := ""
		if parts := Line("strong", "", text).KeepCountWhole().Children; len(parts) == 2 && parts[0].Text+parts[1].Text == text {
			got = parts[1].Text
		}
		if got != want {
			t.Errorf("%q: kept %q whole, want %q", text, got, want)
		}
	}
}
