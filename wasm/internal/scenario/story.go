// Package scenario plays the stories of testdata/page against the whole page, with
// a browser, a worker and a relay that exist only in the test. Only tests import it.
package scenario

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Action does what a line says, given the parts of its rest.
type Action func(tab *Tab, parts []string)

// Check reports whether one part of a line is true, and what it found.
type Check func(tab *Tab, want string) (found string, ok bool)

// The vocabulary, by a line's first word. Each file adds its own words.
var (
	Actions = map[string]Action{}
	Checks  = map[string]Check{}
)

// RunFiles plays every story of the files that match a pattern, each in a new tab.
func RunFiles(t *testing.T, pattern string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no story matches %s: %v", pattern, err)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := filepath.Base(filepath.Dir(path)) + "/" + strings.TrimSuffix(filepath.Base(path), ".txt")
		// What comes before the first title starts every story of the file.
		stories := strings.Split("\n"+string(file), "\n== ")
		if len(stories) == 1 {
			t.Fatalf("%s has no title", path)
		}
		for _, story := range stories[1:] {
			title, lines, _ := strings.Cut(story, "\n")
			t.Run(name+"/"+title, func(t *testing.T) { NewTab(t).Run(stories[0], lines) })
		}
	}
}

// Run plays lines, and ends the test at the first that fails.
func (tab *Tab) Run(texts ...string) *Tab {
	tab.t.Helper()
	for line := range strings.Lines(strings.Join(texts, "\n")) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		at := tab.current()
		at.played = append(at.played, line)
		if word, _, _ := strings.Cut(line, " "); Actions[word] != nil {
			at.roots() // what loading the page does is not this action's doing
			// What a driven tab has spoken waits for [Tab.TakeHeard].
			if at.effects = nil; at.outside == nil {
				at.spoken = nil
			}
		}
		at.do(line)
	}
	return tab
}

func (tab *Tab) do(lines ...string) {
	tab.t.Helper()
	for _, line := range lines {
		line, negated := strings.CutPrefix(line, "not ")
		word, rest, _ := strings.Cut(line, " ")
		parts := strings.Split(rest, " | ")
		for i := range parts {
			parts[i] = os.Expand(strings.ReplaceAll(parts[i], `\n`, "\n"), tab.variable)
		}
		switch {
		case Actions[word] != nil && !negated:
			Actions[word](tab, parts)
			tab.network.settle()
		case Checks[word] != nil:
			for _, want := range parts {
				if found, ok := Checks[word](tab, want); ok == negated {
					tab.Failf("about %q, found %q", want, found)
				}
			}
		default:
			tab.Failf("no line starts with %q", word)
		}
	}
}

func (tab *Tab) variable(name string) string {
	value, known := tab.variables[name]
	if !known {
		tab.Failf("$%s has no value yet", name)
	}
	return value
}

// Failf ends the test, and tells the lines that led there.
func (tab *Tab) Failf(format string, values ...any) {
	tab.t.Helper()
	const told = 4
	tab.t.Fatalf("%s\n=> "+format, append([]any{strings.Join(tab.played[max(0, len(tab.played)-told):], "\n")}, values...)...)
}

// each makes an action of one that takes the parts in turn.
func each(act func(tab *Tab, part string)) Action {
	return func(tab *Tab, parts []string) {
		for _, part := range parts {
			act(tab, part)
			tab.network.settle()
		}
	}
}

// equal makes a check of a reading, which is written "-" if empty.
func equal(read func(*Tab) string) Check {
	return func(tab *Tab, want string) (string, bool) {
		found := read(tab)
		return found, found == want || found == "" && want == "-"
	}
}

// containing makes a check that a reading holds the pieces that " * " separates, in order.
func containing(read func(*Tab) string) Check {
	return func(tab *Tab, want string) (string, bool) {
		found := read(tab)
		rest, ok := found, want != ""
		for piece := range strings.SplitSeq(want, " * ") {
			if ok {
				_, rest, ok = strings.Cut(rest, piece)
			}
		}
		return found, ok
	}
}
