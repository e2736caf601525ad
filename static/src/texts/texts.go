// Package texts holds the page's sentences, for the bundler and for tests. The
// page itself reads them from index.html.
package texts

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed *.txt
var files embed.FS

// Languages returns the tags of the languages, the default first.
func Languages() []string { return []string{"en", "fr"} }

// Load returns a language's texts by key.
func Load(language string) (map[string]string, error) {
	name := language + ".txt"
	file, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	byKey := map[string]string{}
	for i, line := range strings.Split(string(file), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, text, ok := strings.Cut(line, " = ")
		if !ok || byKey[key] != "" {
			return nil, fmt.Errorf("%s:%d: want a new key, then \" = \", then its text", name, i+1)
		}
		byKey[key] = Typeset(text)
	}
	return byKey, nil
}

var unbreakable = strings.NewReplacer(" :", "\u00a0:", " ;", "\u00a0;", " ?", "\u00a0?", " !", "\u00a0!", "« ", "«\u00a0", " »", "\u00a0»")

// Typeset keeps French punctuation on the line of its word.
func Typeset(text string) string { return unbreakable.Replace(text) }
