package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"reversi/engine/tree"
)

// This file cuts a line into words, for every format whose moves are free text.
// Whatever is neither a letter nor a digit separates words.

type WordKind int

const (
	Prose    WordKind = iota
	Number            // a move number, a score, a time
	Label             // "Black", "move": says nothing that the replay does not
	Squares           // squares and passes run together, maybe with a slip among them
	Doubtful          // a square that may be a move or the first word of a remark
)

type Word struct {
	Text    string
	Kind    WordKind
	Squares int
	// Mark is the ! or ? that touches the word's last square.
	Mark tree.Mark
}

func IsProse(w Word) bool { return w.Kind == Prose }

func IsDigit(b byte) bool  { return '0' <= b && b <= '9' }
func IsLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func isColumn(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'h' }

func DigitsLength(text string) int {
	n := 0
	for n < len(text) && IsDigit(text[n]) {
		n++
	}
	return n
}

// SquareLength returns the length of the square that text begins with, on the
// board or not, or 0.
func SquareLength(text string) int {
	if len(text) < 2 || !IsLetter(text[0]) || !IsDigit(text[1]) {
		return 0
	}
	if len(text) > 2 && text[1] == '1' && IsDigit(text[2]) {
		return 3
	}
	return 2
}

// MoveLength is squareLength for a square or a pass.
func MoveLength(text string) int {
	if n := SquareLength(text); n > 0 {
		return n
	}
	for _, n := range []int{len("passe"), len("pass"), len("pa")} {
		// In "passe3" the e belongs to the square.
		if n <= len(text) && IsPass(text[:n]) && (n == len(text) || !IsDigit(text[n])) {
			return n
		}
	}
	return 0
}

// AppendWords appends the words of a line. Scripts that put no space between words
// part from a square where they touch it.
func AppendWords(words []Word, line string) []Word {
	const between, latin, otherScript = 0, 1, 2
	if onlySquares(line) {
		return append(words, Word{Text: line, Kind: Squares, Squares: len(line) / 2})
	}
	line = partNumbers(Normalise(line))
	first, start, within := len(words), 0, between
	for at := 0; at <= len(line); {
		class, width := between, 1
		switch {
		case at == len(line):
		case IsLetter(line[at]) || IsDigit(line[at]):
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
				w := classify(line[start:at])
				if w.Squares > 0 && at < len(line) && (line[at] == '!' || line[at] == '?') {
					w.Mark = tree.ParseMark(line[at : len(line)-len(strings.TrimLeft(line[at:], "!?"))])
				}
				words = append(words, w)
			}
			start, within = at, class
		}
		at += width
	}
	return append(words[:first], joinHalves(words[first:])...)
}

// joinHalves reads "f 5 d 6", in a line that holds nothing else.
func joinHalves(words []Word) []Word {
	if len(words) < 4 || len(words)%2 == 1 {
		return words
	}
	var joined []Word
	for half := range slices.Chunk(words, 2) {
		if len(half[0].Text) != 1 || len(half[1].Text) != 1 || half[0].Kind != Prose || half[1].Kind != Number {
			return words
		}
		joined = append(joined, Word{Text: half[0].Text + half[1].Text, Kind: Squares, Squares: 1})
	}
	return joined
}

// onlySquares spares the commonest text, squares run together, all the other rules.
func onlySquares(text string) bool {
	for at := 1; at < len(text); at += 2 {
		if !isColumn(text[at-1]) || !IsDigit(text[at]) {
			return false
		}
	}
	return text != "" && len(text)%2 == 0
}

func classify(text string) Word {
	if onlySquares(text) {
		return Word{Text: text, Kind: Squares, Squares: len(text) / 2}
	}
	digits := DigitsLength(text)
	if digits == len(text) {
		return Word{Text: text, Kind: Number}
	}
	moves := text
	if digits <= 2 {
		moves = text[digits:] // "1f5"
	}
	count, stray := 0, 0
	for rest := moves; rest != ""; {
		n := MoveLength(rest)
		if n == 0 {
			stray, n = stray+1, 1
		} else if IsDigit(rest[1]) {
			count++
		}
		rest = rest[n:]
	}
	// A slip among the squares must be refused, not skipped as a title would be.
	opensWithSquares := SquareLength(moves) == 2 && SquareLength(moves[2:]) == 2
	if stray == 0 && (count > 0 || IsPass(moves)) || count >= 2 && (stray <= count || opensWithSquares) {
		return Word{Text: moves, Kind: Squares, Squares: count}
	}
	switch strings.ToLower(text) {
	case "passes", "パス":
		return Word{Text: "pass", Kind: Squares}
	case "black", "white", "noir", "blanc", "黒", "白", "move", "coup", "手", "手目", "plays", "played", "joue", "then", "puis":
		return Word{Text: text, Kind: Label}
	}
	return Word{Text: text, Kind: Prose}
}

func CountSquares(words []Word) int {
	count := 0
	for _, w := range words {
		count += w.Squares
	}
	return count
}

// OnlyMoves reports whether words hold a move and no prose.
func OnlyMoves(words []Word) bool {
	found := false
	for i, w := range words {
		if w.Kind == Prose && !IsColourMark(words, i) {
			return false
		}
		found = found || w.Kind == Squares
	}
	return found
}

// IsColourMark reports whether a word is the B of "B f5" or the like.
func IsColourMark(words []Word, i int) bool {
	return len(words[i].Text) == 1 && strings.ContainsAny(words[i].Text, "BWNXObwnxo") &&
		i+1 < len(words) && words[i+1].Kind == Squares
}

func HasSquares(w Word) bool { return w.Squares > 0 }

// CutAfterMoves parts the words up to the last square from those after it.
func CutAfterMoves(words []Word) (moves, after []Word) {
	end := len(words)
	for end > 0 && !HasSquares(words[end-1]) {
		end--
	}
	return words[:end], words[end:]
}

func CountProse(words []Word) (count int) {
	for _, w := range words {
		count += BoolToInt(IsProse(w))
	}
	return count
}

func SquaresOf(words []Word) []Word {
	return slices.DeleteFunc(slices.Clone(words), func(w Word) bool { return !HasSquares(w) })
}

// IsPass reports whether text is a written pass.
func IsPass(text string) bool {
	if len(text) == 2 && IsDigit(text[1]) {
		return false
	}
	switch strings.ToLower(text) {
	case "pa", "ps", "pass", "passe", "--":
		return true
	}
	return false
}

func BoolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}
