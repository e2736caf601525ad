package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"reversi/engine"
)

// This file cuts a line into words, for every format whose moves are free text.
// Whatever is neither a letter nor a digit separates words.

type wordKind int

const (
	prose    wordKind = iota
	number            // a move number, a score, a time
	label             // "Black", "move": says nothing that the replay does not
	squares           // squares and passes run together, maybe with a slip among them
	doubtful          // a square that may be a move or the first word of a remark
)

type word struct {
	text    string
	kind    wordKind
	squares int
}

func isProse(w word) bool { return w.kind == prose }

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func isColumn(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'h' }

func digitsLength(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// squareLength returns the length of the square that text begins with, on the
// board or not, or 0.
func squareLength(text string) int {
	if len(text) < 2 || !isLetter(text[0]) || !isDigit(text[1]) {
		return 0
	}
	if len(text) > 2 && text[1] == '1' && isDigit(text[2]) {
		return 3
	}
	return 2
}

// moveLength is squareLength for a square or a pass.
func moveLength(text string) int {
	if n := squareLength(text); n > 0 {
		return n
	}
	for _, n := range []int{len("passe"), len("pass"), len("pa")} {
		// In "passe3" the e belongs to the square.
		if n <= len(text) && isPass(text[:n]) && (n == len(text) || !isDigit(text[n])) {
			return n
		}
	}
	return 0
}

// appendWords appends the words of a line. Scripts that put no space between words
// part from a square where they touch it.
func appendWords(words []word, line string) []word {
	const between, latin, otherScript = 0, 1, 2
	line = partNumbers(normalise(line))
	first, start, within := len(words), 0, between
	for at := 0; at <= len(line); {
		class, width := between, 1
		switch {
		case at == len(line):
		case isLetter(line[at]) || isDigit(line[at]):
			class = latin
		case line[at] >= utf8.RuneSelf:
			var r rune
			if r, width = utf8.DecodeRuneInString(line[at:]); unicode.Is(unicode.Latin, r) {
				class = latin
			} else if unicode.IsLetter(r) || unicode.IsDigit(r) {
				class = otherScript
			}
		}
		if class != within {
			if within != between {
				words = append(words, classify(line[start:at]))
			}
			start, within = at, class
		}
		at += width
	}
	return append(words[:first], joinHalves(words[first:])...)
}

// joinHalves reads "f 5 d 6", in a line that holds nothing else.
func joinHalves(words []word) []word {
	if len(words) < 4 || len(words)%2 == 1 {
		return words
	}
	var joined []word
	for half := range slices.Chunk(words, 2) {
		if len(half[0].text) != 1 || len(half[1].text) != 1 || half[0].kind != prose || half[1].kind != number {
			return words
		}
		joined = append(joined, word{half[0].text + half[1].text, squares, 1})
	}
	return joined
}

func classify(text string) word {
	digits := digitsLength(text)
	if digits == len(text) {
		return word{text: text, kind: number}
	}
	moves := text
	if digits <= 2 {
		moves = text[digits:] // "1f5"
	}
	count, stray := 0, 0
	for rest := moves; rest != ""; {
		n := moveLength(rest)
		if n == 0 {
			stray, n = stray+1, 1
		} else if isDigit(rest[1]) {
			count++
		}
		rest = rest[n:]
	}
	// A slip among the squares must be refused, not skipped as a title would be.
	opensWithSquares := squareLength(moves) == 2 && squareLength(moves[2:]) == 2
	if stray == 0 && (count > 0 || isPass(moves)) || count >= 2 && (stray <= count || opensWithSquares) {
		return word{moves, squares, count}
	}
	switch strings.ToLower(text) {
	case "passes", "パス":
		return word{text: "pass", kind: squares}
	case "black", "white", "noir", "blanc", "黒", "白", "move", "coup", "手", "手目", "plays", "played", "joue", "then", "puis":
		return word{text: text, kind: label}
	}
	return word{text: text, kind: prose}
}

func countSquares(words []word) int {
	count := 0
	for _, w := range words {
		count += w.squares
	}
	return count
}

// onlyMoves reports whether words hold a move and no prose.
func onlyMoves(words []word) bool {
	found := false
	for i, w := range words {
		if w.kind == prose && !isColourMark(words, i) {
			return false
		}
		found = found || w.kind == squares
	}
	return found
}

// isColourMark reports whether a word is the B of "B f5" or the like.
func isColourMark(words []word, i int) bool {
	return len(words[i].text) == 1 && strings.ContainsAny(words[i].text, "BWNXObwnxo") &&
		i+1 < len(words) && words[i+1].kind == squares
}

// playWords plays words among which prose is a fault.
func (d *draft) playWords(words []word, line int) {
	for i, w := range words {
		// Where the rules force a pass, a word that is no slip can only be one, in whatever language.
		if w.kind == prose && !isColourMark(words, i) && (!d.mustPass() || isSlip(w, false) || isTakeback(w) || len(w.text) == 2 && i == len(words)-1) {
			d.refuseMove(Notation, move{text: w.text, line: line})
		}
		if w.kind == doubtful {
			d.refuseMove(Ambiguous, move{text: w.text, line: line})
		}
		for rest := w.text; w.kind == squares && rest != ""; {
			n := moveLength(rest)
			if n == 0 {
				for n = 1; n < len(rest) && squareLength(rest[n:]) == 0; {
					n++
				}
			}
			d.play(move{rest[:n], engine.Nobody, line})
			rest = rest[n:]
		}
	}
}

func hasSquares(w word) bool { return w.squares > 0 }

// cutAfterMoves parts the words up to the last square from those after it.
func cutAfterMoves(words []word) (moves, after []word) {
	end := len(words)
	for end > 0 && !hasSquares(words[end-1]) {
		end--
	}
	return words[:end], words[end:]
}

func countProse(words []word) (count int) {
	for _, w := range words {
		count += boolToInt(isProse(w))
	}
	return count
}

func squaresOf(words []word) []word {
	return slices.DeleteFunc(slices.Clone(words), func(w word) bool { return !hasSquares(w) })
}
