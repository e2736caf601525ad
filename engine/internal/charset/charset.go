// Package charset decodes the encodings of the WHATWG standard, by any of their names.
package charset

// Decoder returns the text of some bytes, with U+FFFD for any that are damaged or
// are only the beginning of a character.
type Decoder func([]byte) string
