package protocol

import (
	"strings"
	"unicode/utf8"
)

// MaxNameLength is how many Unicode code points a player's name may have.
const MaxNameLength = 24

// CleanName returns a name as the relay keeps it: valid UTF-8 on one line, with
// single spaces, and without the characters that would turn round the text
// beside it. It is not ok if that is longer than [MaxNameLength].
func CleanName(typed string) (name string, ok bool) {
	var text []byte
	spaced := false
	for _, r := range typed {
		switch {
		case r <= ' ' || '\x7f' <= r && r <= '\u00a0' || r == '\u2028' || r == '\u2029':
			spaced = len(text) > 0
		case isDirectionControl(r) || r == '\ufeff':
		default:
			if spaced {
				text = append(text, ' ')
			}
			text, spaced = utf8.AppendRune(text, r), false
		}
	}
	return string(text), utf8.RuneCount(text) <= MaxNameLength
}

func isDirectionControl(r rune) bool {
	return r == '\u061c' || r == '\u200e' || r == '\u200f' || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

const hexDigits = "0123456789ABCDEF"

// text percent-encodes every byte that is not printable ASCII, so that a message
// is valid UTF-8 whatever it carries. net/url would add too much to the page.
func (l line) text(name, value string) line {
	if value == "" {
		return l
	}
	return append(append(append(l, ' '), name...), '=').escaped(value)
}

func (l line) escaped(value string) line {
	for _, b := range []byte(value) {
		if b <= ' ' || b > '~' || b == '%' {
			l = append(l, '%', hexDigits[b>>4], hexDigits[b&15])
		} else {
			l = append(l, b)
		}
	}
	return l
}

func (f *fields) text() string {
	text := make([]byte, 0, len(f.value))
	for rest := f.value; rest != ""; rest = rest[1:] {
		b := rest[0]
		if b == '%' {
			if len(rest) < len("%20") {
				f.malformed = true
				break
			}
			b, rest = f.hexDigit(rest[1])<<4|f.hexDigit(rest[2]), rest[2:]
		}
		text = append(text, b)
	}
	f.require(utf8.Valid(text))
	return string(text)
}

func (f *fields) hexDigit(b byte) byte {
	if 'a' <= b && b <= 'f' {
		b -= 'a' - 'A'
	}
	value := strings.IndexByte(hexDigits, b)
	f.require(value >= 0)
	return byte(value)
}

func (f *fields) personName() string {
	name, ok := CleanName(f.text())
	if !ok {
		f.refusal = NameTooLong
	}
	return name
}
