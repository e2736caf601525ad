// Package scan cuts the text of a record into lines and words. It knows what a square
// looks like, and nothing of the rules or of any format.
package scan

import (
	"bytes"
	"io"
	"iter"
	"slices"
)

// What one record may hold. A real game takes a few kilobytes.
const (
	MaxBytes = 1 << 20 // of text
	MaxDepth = 1000    // of variations within variations
)

// Lookahead is enough to tell how a record begins.
const Lookahead = 48

// Source reads text by bytes or by lines, and counts the lines. A line ends
// with LF, CR LF or CR.
type Source struct {
	text     io.Reader // nil once it has ended
	buffer   []byte
	ahead    []byte // the part of buffer that is still to be read
	Line     int    // of the next byte
	overlong bool   // the rest of a line that was too long is still to be skipped
}

func NewSource(text io.Reader) *Source { return &Source{text: text, Line: 1} }

// Peek returns up to n of the next bytes, valid until the next call.
func (s *Source) Peek(n int) []byte {
	if len(s.ahead) < n && s.text != nil {
		s.fill(n)
	}
	return s.ahead[:min(n, len(s.ahead))]
}

func (s *Source) fill(n int) {
	const chunk = 8 << 10
	s.buffer = slices.Grow(append(s.buffer[:0], s.ahead...), n+chunk-len(s.ahead))
	got, err := io.ReadAtLeast(s.text, s.buffer[len(s.buffer):n+chunk], n-len(s.buffer))
	if s.ahead = s.buffer[:len(s.buffer)+got]; err != nil {
		s.text = nil
	}
}

// Next returns one byte, with any line end as '\n', or false at the end.
func (s *Source) Next() (byte, bool) {
	if len(s.ahead) > 0 && s.ahead[0] > '\r' { // nearly every byte
		b := s.ahead[0]
		s.ahead = s.ahead[1:]
		return b, true
	}
	ahead := s.Peek(2)
	if len(ahead) == 0 {
		return 0, false
	}
	b := ahead[0]
	if b == '\r' || b == '\n' {
		s.skip(LineEndLength(ahead))
		s.Line++
		return '\n', true
	}
	s.skip(1)
	return b, true
}

func LineEndLength(text []byte) int {
	if bytes.HasPrefix(text, []byte("\r\n")) {
		return 2
	}
	return 1
}

// skip drops n bytes that were peeked at, none of them a line end.
func (s *Source) skip(n int) { s.ahead = s.ahead[n:] }

// SkipSpace moves past spaces and empty lines, and reports whether any text is
// left. It stops at a tab, which may stand for an empty cell of a table.
func (s *Source) SkipSpace() bool {
	for s.overlong {
		s.ReadLine()
	}
	for {
		ahead := s.Peek(3)
		switch {
		case len(ahead) == 0:
			return false
		case ahead[0] == ' ' || ahead[0] == '\r' || ahead[0] == '\n':
			s.Next()
		case string(ahead) == "\ufeff": // files put end to end keep their byte-order marks
			s.skip(3)
		default:
			return true
		}
	}
}

// lineEnd returns where the line that begins so many bytes ahead ends, or gives
// up once that is past MaxBytes.
func (s *Source) lineEnd(from int) int {
	const step = 256
	for from <= MaxBytes {
		chunk := s.Peek(from + step)[from:]
		end := len(chunk)
		for _, lineEnd := range []byte{'\n', '\r'} {
			if at := bytes.IndexByte(chunk[:end], lineEnd); at >= 0 {
				end = at
			}
		}
		if from += end; end < step {
			break
		}
	}
	return from
}

// ReadLine returns the rest of the line, or false as soon as that is known to
// be longer than MaxBytes.
func (s *Source) ReadLine() (string, bool) {
	end := s.lineEnd(0)
	if s.overlong = end > MaxBytes; s.overlong {
		s.skip(end)
		return "", false
	}
	text := string(s.Peek(end))
	s.skip(end)
	s.Next()
	return text, true
}

// Upcoming yields the lines ahead that are not empty, within the next limit bytes,
// without reading them. With each comes its number, for [source.skipThrough].
func (s *Source) Upcoming(limit int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for from, line := 0, s.Line; from < limit && len(s.Peek(from+1)) > from; line++ {
			end := s.lineEnd(from)
			if text := bytes.Trim(s.Peek(end)[from:], " "); end > MaxBytes || len(text) > 0 && !yield(line, string(text)) {
				return
			}
			from = end + LineEndLength(s.Peek(end + 2)[end:])
		}
	}
}

// NextLine returns the first of [source.upcoming], or "".
func (s *Source) NextLine() (line int, text string) {
	for line, text := range s.Upcoming(Lookahead) {
		return line, text
	}
	return 0, ""
}

// SkipThrough reads up to the end of a line that was looked at ahead.
func (s *Source) SkipThrough(line int) {
	for s.Line <= line && len(s.Peek(1)) > 0 {
		s.ReadLine()
	}
}
