package record

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// unaccented holds the letters that neither lowercase nor Unicode's decomposition makes plain.
var unaccented = strings.NewReplacer("ß", "ss", "ς", "σ", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "æ", "ae", "œ", "oe", "’", "'", "-", " ")

// Fold gives all the spellings of a name, whatever their accents and case, one form.
func Fold(text string) string {
	return unaccented.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, strings.ToLower(norm.NFKD.String(text))))
}
