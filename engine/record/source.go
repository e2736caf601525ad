package record

import (
	"bytes"
	"io"
	"iter"
	"slices"
)

// lookahead is enough to tell how a record begins.
const lookahead = 48

// source reads text by bytes or by lines, and counts the lines. A line ends
// with LF, CR LF or CR.
type source struct {
	text     io.Reader // nil once it has ended
	buffer   []byte
	ahead    []byte // the part of buffer that is still to be read
	line     int    // of the next byte
	overlong bool   // the rest of a line that was too long is still to be skipped
}

func newSource(text io.Reader) *source { return &source{text: text, line: 1} }

// peek returns up to n of the next bytes, valid until the next call.
func (s *source) peek(n int) []byte {
	if len(s.ahead) < n && s.text != nil {
		s.fill(n)
	}
	return s.ahead[:min(n, len(s.ahead))]
}

func (s *source) fill(n int) {
	const chunk = 8 << 10
	s.buffer = slices.Grow(append(s.buffer[:0], s.ahead...), n+chunk-len(s.ahead))
	got, err := io.ReadAtLeast(s.text, s.buffer[len(s.buffer):n+chunk], n-len(s.buffer))
	if s.ahead = s.buffer[:len(s.buffer)+got]; err != nil {
		s.text = nil
	}
}

// next returns one byte, with any line end as '\n', or false at the end.
func (s *source) next() (byte, bool) {
	ahead := s.peek(2)
	if len(ahead) == 0 {
		return 0, false
	}
	b := ahead[0]
	if b == '\r' || b == '\n' {
		s.skip(lineEndLength(ahead))
		s.line++
		return '\n', true
	}
	s.skip(1)
	return b, true
}

func lineEndLength(text []byte) int {
	if bytes.HasPrefix(text, []byte("\r\n")) {
		return 2
	}
	return 1
}

// skip drops n bytes that were peeked at, none of them a line end.
func (s *source) skip(n int) { s.ahead = s.ahead[n:] }

// skipSpace moves past spaces and empty lines, and reports whether any text is
// left. It stops at a tab, which may stand for an empty cell of a table.
func (s *source) skipSpace() bool {
	for s.overlong {
		s.readLine()
	}
	for {
		ahead := s.peek(3)
		switch {
		case len(ahead) == 0:
			return false
		case ahead[0] == ' ' || ahead[0] == '\r' || ahead[0] == '\n':
			s.next()
		case string(ahead) == "\ufeff": // files put end to end keep their byte-order marks
			s.skip(3)
		default:
			return true
		}
	}
}

// lineEnd returns where the line that begins so many bytes ahead ends, or gives
// up once that is past MaxBytes.
func (s *source) lineEnd(from int) int {
	const step = 256
	for from <= MaxBytes {
		chunk := s.peek(from + step)[from:]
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

// readLine returns the rest of the line, or false as soon as that is known to
// be longer than MaxBytes.
func (s *source) readLine() (string, bool) {
	end := s.lineEnd(0)
	if s.overlong = end > MaxBytes; s.overlong {
		s.skip(end)
		return "", false
	}
	text := string(s.peek(end))
	s.skip(end)
	s.next()
	return text, true
}

// upcoming yields the lines ahead that are not empty, within the next limit bytes,
// without reading them. With each comes its number, for [source.skipThrough].
func (s *source) upcoming(limit int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for from, line := 0, s.line; from < limit && len(s.peek(from+1)) > from; line++ {
			end := s.lineEnd(from)
			if text := bytes.Trim(s.peek(end)[from:], " "); end > MaxBytes || len(text) > 0 && !yield(line, string(text)) {
				return
			}
			from = end + lineEndLength(s.peek(end + 2)[end:])
		}
	}
}

// nextLine returns the first of [source.upcoming], or "".
func (s *source) nextLine() (line int, text string) {
	for line, text := range s.upcoming(lookahead) {
		return line, text
	}
	return 0, ""
}

// skipThrough reads up to the end of a line that was looked at ahead.
func (s *source) skipThrough(line int) {
	for s.line <= line && len(s.peek(1)) > 0 {
		s.readLine()
	}
}
