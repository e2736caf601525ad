package record

import (
	"bufio"
	"bytes"
	"io"
)

// lookahead is enough to tell how a record begins.
const lookahead = 48

// source reads text by bytes or by lines, and counts the lines. A line ends
// with LF, CR LF or CR.
type source struct {
	text     *bufio.Reader
	line     int  // of the next byte
	overlong bool // the rest of a line that was too long is still to be skipped
	buffer   []byte
}

func newSource(text io.Reader) *source {
	return &source{text: bufio.NewReaderSize(text, 32<<10), line: 1}
}

// peek returns up to n of the next bytes, valid until the next read.
func (s *source) peek(n int) []byte {
	ahead, _ := s.text.Peek(n)
	return ahead
}

// next returns one byte, with any line end as '\n', or false at the end.
func (s *source) next() (byte, bool) {
	b, err := s.text.ReadByte()
	if b == '\r' {
		if ahead := s.peek(1); len(ahead) == 1 && ahead[0] == '\n' {
			s.skip(1)
		}
		b = '\n'
	}
	if b == '\n' {
		s.line++
	}
	return b, err == nil
}

// skip drops n bytes that were peeked at, none of them a line end.
func (s *source) skip(n int) { _, _ = s.text.Discard(n) }

// skipSpace moves past spaces and empty lines, and reports whether any text is
// left. It stops at a tab, which may stand for an empty cell of a table.
func (s *source) skipSpace() bool {
	for s.overlong {
		s.overlong = !s.readToLineEnd()
	}
	for {
		ahead := s.peek(1)
		if len(ahead) == 0 {
			return false
		}
		switch ahead[0] {
		case ' ', '\r', '\n':
			s.next()
		case 0xef:
			// Files put end to end keep their byte-order marks.
			if !bytes.Equal(s.peek(3), []byte("\ufeff")) {
				return true
			}
			s.skip(3)
		default:
			return true
		}
	}
}

// readLine returns the rest of the line, or false as soon as that is known to
// be longer than MaxBytes.
func (s *source) readLine() (string, bool) {
	s.overlong = !s.readToLineEnd()
	if len(s.buffer) > MaxBytes {
		return "", false
	}
	return string(s.buffer), true
}

// readToLineEnd fills the buffer, and gives up once it is past MaxBytes.
func (s *source) readToLineEnd() bool {
	s.buffer = s.buffer[:0]
	for len(s.buffer) <= MaxBytes {
		if len(s.peek(1)) == 0 {
			return true
		}
		chunk := s.peek(min(s.text.Buffered(), 512))
		end := len(chunk)
		for _, lineEnd := range []byte{'\n', '\r'} {
			if at := bytes.IndexByte(chunk[:end], lineEnd); at >= 0 {
				end = at
			}
		}
		s.buffer = append(s.buffer, chunk[:end]...)
		s.skip(end)
		if end < len(chunk) {
			s.next()
			return true
		}
	}
	return false
}
