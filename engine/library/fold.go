package library

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// unaccented holds the letters that neither lowercase nor Unicode's decomposition makes plain.
var unaccented = strings.NewReplacer("ß", "ss", "ς", "σ", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "æ", "ae", "œ", "oe", "’", "'")

// Fold gives all the spellings of a name, whatever their accents, case and hyphens, one form.
func Fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = unaccented.Replace(strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return r
		}, strings.ToLower(norm.NFKD.String(text))))
	}
	return strings.TrimSpace(strings.ReplaceAll(strings.ToLower(text), "-", " "))
}

func holdsAll(text string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// named marks the folded names that a search stands for: those that it spells in full, or
// else all that hold its words.
func named(search string, names []string, marks []bool) {
	search = Fold(search)
	words := strings.Fields(search)
	whole := func(name string) bool { return name == search || strings.TrimPrefix(name, "#") == search }
	exact := slices.ContainsFunc(names, whole)
	for i, name := range names {
		marks[i] = marks[i] || len(words) > 0 && (whole(name) || !exact && holdsAll(name, words))
	}
}
