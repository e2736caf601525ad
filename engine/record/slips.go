package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file finds the words that hold no square and yet must not be skipped: a move
// that is mistyped, or taken back.

// isSlip reports whether a word may be a mistyped square: it holds one and little
// else, as "d77" does, or it is no longer than one and the moves stand apart.
func isSlip(w word, apart bool) bool {
	// A script without capitals fits a whole word in as few characters.
	length, caseless := utf8.RuneCountInString(w.text), func(r rune) bool { return unicode.Is(unicode.Lo, r) }
	if !isProse(w) || length > 4 || strings.ContainsFunc(w.text, caseless) {
		return false
	}
	for at := range len(w.text) - 1 {
		if isColumn(w.text[at]) && isDigit(w.text[at+1]) {
			return true
		}
	}
	return length <= 2 && (apart || isDigit(w.text[0]) || isDigit(w.text[len(w.text)-1]))
}

// isHalved reports whether words are a letter or two and a digit, as "c 2" and "ф2" are.
func isHalved(words []word) bool {
	return len(words) == 2 && isSlip(words[0], true) && words[1].kind == number && len(words[1].text) == 1
}

// takebacks are what a log says when a move above no longer counts.
var takebacks = strings.Fields("undo undone takeback annuler annulé 待った")

func isTakeback(w word) bool {
	return isProse(w) && slices.Contains(takebacks, strings.ToLower(w.text))
}

// interrupts reports whether a line without a square, right under an unfinished game,
// is a mistyped move or takes one back. Neither may be skipped as a title.
func (t *typedGames) interrupts(words []word) bool {
	if !t.playing() || t.gap > t.spacing {
		return false
	}
	fewALine, last := t.game.moves() <= 2*t.lines, len(words)-1
	switch {
	case fewALine && slices.ContainsFunc(words, isTakeback):
		return true
	case countProse(words) != 1:
		return false
	case isProse(words[last]):
		return isSlip(words[last], false) || fewALine && len(words[last].text) <= 3
	}
	return isHalved(words[last-1:]) && utf8.RuneCountInString(words[last-1].text) == 1
}
