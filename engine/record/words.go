package record

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"reversi/engine"
)

// This file cuts a line into words, for every format whose moves are free text.
// Whatever is neither a letter nor a digit separates words.

type wordKind int

const (
	prose   wordKind = iota
	number           // a move number, a score, a time
	label            // "Black", "move": says nothing that the replay does not
	squares          // squares and passes run together, maybe with a slip among them
)

type word struct {
	text    string
	kind    wordKind
	squares int
}

func isProse(w word) bool { return w.kind == prose }

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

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

// appendWords appends the words of a line.
func appendWords(words []word, line string) []word {
	start := 0
	for at := 0; at <= len(line); {
		width := 1
		if at < len(line) {
			inWord := isLetter(line[at]) || isDigit(line[at])
			if line[at] >= utf8.RuneSelf {
				var r rune
				r, width = utf8.DecodeRuneInString(line[at:])
				inWord = unicode.IsLetter(r) || unicode.IsDigit(r)
			}
			if inWord {
				at += width
				continue
			}
		}
		if at > start {
			words = append(words, classify(line[start:at]))
		}
		at += width
		start = at
	}
	return words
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
	case "black", "white", "noir", "blanc", "move", "coup":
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
		if w.kind == prose && !isColourMark(words, i) {
			d.refuseMove(Notation, move{text: w.text, line: line})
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

// asides follows {comments} and (variations), which may span lines.
type asides struct {
	inComment      bool
	depth, deepest int
	// In PGN a semicolon begins a comment too, unless only moves follow it.
	semicolons bool
}

func (a *asides) open() bool { return a.inComment || a.depth > 0 }

// strip returns a line without its asides.
func (a *asides) strip(line string) string {
	if !a.open() && !a.semicolons && strings.IndexByte(line, '{') < 0 && strings.IndexByte(line, '(') < 0 {
		return line
	}
	kept := make([]byte, 0, len(line))
	semicolons := a.semicolons
	for at, b := range []byte(line) {
		switch {
		case a.inComment:
			a.inComment = b != '}'
		case b == ';' && semicolons:
			if !onlyMoves(appendWords(nil, line[at:])) {
				return string(kept)
			}
			kept, semicolons = append(kept, ' '), false
		case b == '{':
			a.inComment = true
			kept = append(kept, ' ')
		case b == '(':
			a.depth++
			a.deepest = max(a.deepest, a.depth)
		case b == ')' && a.depth > 0:
			a.depth--
			kept = append(kept, ' ')
		case a.depth == 0:
			kept = append(kept, b)
		}
	}
	return string(kept)
}
