// Package lines reads text a line at a time, and goes on after a line that is too
// long, where bufio.Scanner would stop.
package lines

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// ErrTooLong refuses one line. The next can still be read.
var ErrTooLong = errors.New("line longer")

// Reader reads lines that end with LF, CR LF or CR.
type Reader struct {
	input   *bufio.Reader
	longest int
	afterCR bool
}

// NewReader returns a reader of lines of at most longest bytes.
func NewReader(input io.Reader, longest int) *Reader {
	return &Reader{input: bufio.NewReader(input), longest: longest}
}

// Next returns a line without its end, or [io.EOF]. It reads nothing past that
// end, so it can serve a dialogue.
func (r *Reader) Next() (string, error) {
	var line []byte
	for {
		b, err := r.input.ReadByte()
		secondHalf := r.afterCR && b == '\n'
		switch r.afterCR = b == '\r'; {
		case secondHalf:
		case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case err == nil && b != '\n' && b != '\r':
			if len(line) <= r.longest {
				line = append(line, b)
			}
		case len(line) > r.longest:
			return "", fmt.Errorf("%w than %d bytes", ErrTooLong, r.longest)
		default:
			return string(line), nil
		}
	}
}
