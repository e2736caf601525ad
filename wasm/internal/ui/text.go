package ui

import "strconv"

// Either stands in for the conditional expression that Go lacks.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Join puts a separator between the texts that are not empty.
func Join(separator string, texts ...string) (joined string) {
	for _, text := range texts {
		joined += Either(joined != "" && text != "", separator, "") + text
	}
	return joined
}

// Signed writes a difference with its sign.
func Signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return Either(n > 0, "+", "") + strconv.Itoa(n)
}

// Number reads up to 15 digits, and gives zero for anything else.
func Number(digits string) int {
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || n >= 1e15 {
		return 0
	}
	return int(n)
}

// Lowercase knows only A to Z: Unicode's tables are too heavy for the page.
func Lowercase(text string) string {
	letters := []byte(text)
	for i, letter := range letters {
		if 'A' <= letter && letter <= 'Z' {
			letters[i] += 'a' - 'A'
		}
	}
	return string(letters)
}

// Shorten cuts a text that came from outside to a number of characters.
func Shorten(text string, longest int) string {
	for at := range text {
		if longest--; longest < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
