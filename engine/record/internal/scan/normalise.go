package scan

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// This file undoes what keyboards, browsers and mail do to a line, so that the
// rules for words need to know only plain text.

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// lookalikes are discs, dashes and dots as they are drawn, and the Cyrillic
// and Greek letters that cannot be told from a column's.
var (
	lookalikes = map[rune]rune{
		'●': 'X', '⚫': 'X', '×': 'X', '○': 'O', '⚪': 'O', '◯': 'O', '│': '|', '┃': '|', '║': '|', '、': ',',
		'‐': '-', '–': '-', '−': '-', 'ー': '-', '·': '.', '・': '.', '□': '.', '🟩': '.',
	}
	columnLookalikes = map[rune]rune{
		'а': 'a', 'с': 'c', 'е': 'e', 'А': 'A', 'В': 'B', 'С': 'C', 'Е': 'E', 'Н': 'H',
		'Α': 'A', 'Β': 'B', 'Ε': 'E', 'Η': 'H',
	}
)

// Normalise gives full-width and other variant characters their plain form, and
// drops those that cannot be seen.
func Normalise(text string) string {
	if isASCII(text) {
		return text
	}
	text = norm.NFKC.String(text)
	plain := make([]byte, 0, len(text))
	for at, r := range text {
		if column, ok := columnLookalikes[r]; ok && DigitsLength(text[at+2:]) > 0 {
			r = column
		} else if digit, ok := plainDigit(r); ok && at > 0 && isColumn(text[at-1]) && (at == 1 || !IsLetter(text[at-2])) {
			r = digit
		} else if sign, ok := lookalikes[r]; ok && SquareLength(text[at+utf8.RuneLen(r):]) == 2 {
			r = ' ' // a disc that tells whose move follows, or a separator
		} else if ok {
			r = sign
		}
		if !unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			plain = utf8.AppendRune(plain, r)
		}
	}
	return string(plain)
}

// plainDigit returns the digit that another script's stands for.
func plainDigit(r rune) (digit rune, ok bool) {
	if at := strings.IndexRune("一二三四五六七八", r); at >= 0 {
		return '1' + rune(at/len("一")), true
	}
	// Unicode keeps each script's digits together, from zero up.
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10, unicode.IsDigit(r)
}

// partNumbers puts spaces around the move numbers of "1.f52.d63.c3". Digits after
// a square are a number only if they are the next one, and a move follows them.
func partNumbers(text string) string {
	if !hasGluedDigits(text) {
		return text
	}
	var parted []byte
	copied, last := 0, -1
	for at := 0; at < len(text); at++ {
		if !IsDigit(text[at]) {
			continue
		}
		glued := at > 0 && IsLetter(text[at-1])
		if glued {
			at++ // the square's row
		}
		end := at + DigitsLength(text[at:])
		if end == at {
			at--
			continue
		}
		number, _ := strconv.Atoi(text[at:end])
		if !glued {
			last = number
		} else if last > 0 && (number == last+1 || number == last+2) && MoveLength(strings.TrimLeft(text[end:], ".):- ")) > 0 {
			parted = append(parted, text[copied:at]+" "+text[at:end]+" "...)
			copied, last = end, number
		}
		at = end
	}
	if parted == nil {
		return text
	}
	return string(parted) + text[copied:]
}

// hasGluedDigits reports whether two digits follow a letter somewhere in text.
func hasGluedDigits(text string) bool {
	for at := 2; at < len(text); at++ {
		if IsDigit(text[at]) && IsDigit(text[at-1]) && IsLetter(text[at-2]) {
			return true
		}
	}
	return false
}

// Unwrap joins to a line those that a fixed width broke off in the middle of a square.
func Unwrap(text string, in *Source) string {
	var joined []byte
	for len(joined) <= MaxBytes {
		head := strings.TrimRight(text, " -=\\")
		n := len(head)
		if n < 3 || !IsLetter(head[n-1]) || SquareLength(head[n-3:]) != 2 {
			break
		}
		line, next := in.NextLine()
		next = strings.TrimLeft(Normalise(next), "> \t")
		if DigitsLength(next) != 1 || len(next) > 1 && !IsLetter(next[1]) && next[1] != ' ' {
			break
		}
		in.SkipThrough(line)
		joined, text = append(joined, head...), next
	}
	return string(joined) + text
}
