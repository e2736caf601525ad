package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file finds the words that hold no square and yet must not be skipped: a move
// that is mistyped, or taken back.

// IsSlip reports whether a word may be a mistyped square: it holds one and little
// else, as "d77" does, or it is no longer than one and the moves stand apart.
func IsSlip(w Word, apart bool) bool {
	// A script without capitals fits a whole word in as few characters.
	length, caseless := utf8.RuneCountInString(w.Text), func(r rune) bool { return unicode.Is(unicode.Lo, r) }
	if !IsProse(w) || length > 4 || strings.ContainsFunc(w.Text, caseless) {
		return false
	}
	for at := range len(w.Text) - 1 {
		if isColumn(w.Text[at]) && IsDigit(w.Text[at+1]) {
			return true
		}
	}
	return length <= 2 && (apart || IsDigit(w.Text[0]) || IsDigit(w.Text[len(w.Text)-1]))
}

// IsHalved reports whether words are a letter or two and a digit, as "c 2" and "ф2" are.
func IsHalved(words []Word) bool {
	return len(words) == 2 && IsSlip(words[0], true) && words[1].Kind == Number && len(words[1].Text) == 1
}

// takebacks are what a log says when a move above no longer counts.
var takebacks = strings.Fields("undo undone takeback annuler annulé 待った")

func IsTakeback(w Word) bool {
	return IsProse(w) && slices.Contains(takebacks, strings.ToLower(w.Text))
}
