// Package charset turns the bytes of a file into UTF-8.
package charset

import (
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// notUTF8 is the set of the one rune that stands for an invalid byte.
type notUTF8 struct{}

func (notUTF8) Contains(r rune) bool { return r == utf8.RuneError }

// undeclared reads UTF-16 that has a byte-order mark, UTF-8, and as Windows-1252 any byte that is not UTF-8.
func undeclared() transform.Transformer {
	return unicode.BOMOverride(runes.If(notUTF8{}, charmap.Windows1252.NewDecoder(), nil))
}

// NewReader decodes input. declared is the name of its charset in the WHATWG standard.
// Any other name, or none, reads UTF-8, UTF-16 and Windows-1252.
func NewReader(input io.Reader, declared string) io.Reader {
	if declared != "" {
		if text := readNamed(input, declared); text != nil {
			return text
		}
	}
	return transform.NewReader(input, undeclared())
}

// Decode returns the text of some bytes that declare no charset.
func Decode(encoded []byte) string {
	text, _, _ := transform.Bytes(undeclared(), encoded) // damage is replaced, not reported
	return string(text)
}
