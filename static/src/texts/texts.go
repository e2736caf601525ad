// Package texts holds the page's sentences, for the bundler and for tests. The
// page itself reads them from index.html.
//
// A file TOPIC.LANGUAGE.txt has a line "key = text" for each; {1}, {2}… are
// filled in. The end of a key can have a meaning:
//
//   - .one and .many go with a count;
//   - .player, .you, .opponent and .computer speak of a player, whose name is {1};
//   - .classic is for the black and white theme;
//   - .other stands in for any name that a later relay may send.
package texts

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed *.txt
var files embed.FS

// Languages returns the tags of the languages, the default first.
func Languages() []string { return []string{"en", "fr"} }

// Load returns a language's texts by key.
func Load(language string) (map[string]string, error) {
	names, err := fs.Glob(files, "*."+language+".txt")
	byKey := map[string]string{}
	for _, name := range names {
		err = errors.Join(err, read(name, byKey))
	}
	return byKey, err
}

func read(name string, byKey map[string]string) error {
	file, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	for i, line := range strings.Split(string(file), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, text, ok := strings.Cut(line, " = ")
		if !ok || byKey[key] != "" {
			return fmt.Errorf("%s:%d: want a new key, then \" = \", then its text", name, i+1)
		}
		byKey[key] = Typeset(text)
	}
	return nil
}

var unbreakable = strings.NewReplacer(" :", "\u00a0:", " ;", "\u00a0;", " ?", "\u00a0?", " !", "\u00a0!", "« ", "«\u00a0", " »", "\u00a0»")

// Typeset keeps French punctuation on the line of its word.
func Typeset(text string) string { return unbreakable.Replace(text) }
