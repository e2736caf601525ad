package record

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"reversi/engine/internal/charset"
)

const (
	// rootBytes is how far into an SGF game its charset is looked for.
	rootBytes = 2048
	// rawBytes is the size of the buffer that a decoder looks ahead in.
	rawBytes = 16 << 10
)

// decoder gives the input as UTF-8. An SGF game may declare its own charset, so the
// input is decoded in sections, and each ends where a game declares another.
type decoder struct {
	raw *bufio.Reader
	// text is the current section, or nil between two.
	text io.Reader
}

func (d *decoder) Read(p []byte) (int, error) {
	for {
		if d.text == nil {
			ahead, err := d.raw.Peek(rootBytes)
			if len(ahead) == 0 {
				return 0, err
			}
			declared, _ := declaredCharset(ahead)
			d.text = charset.NewReader(&section{raw: d.raw, declared: declared}, declared)
		}
		n, err := d.text.Read(p)
		if err == io.EOF {
			d.text, err = nil, nil
		}
		if n > 0 || err != nil {
			return n, err
		}
	}
}

// section reads raw bytes up to the next game that declares a different charset.
type section struct {
	raw      *bufio.Reader
	declared string
}

func (s *section) Read(p []byte) (int, error) {
	ahead, _ := s.raw.Peek(min(len(p)+rootBytes, rawBytes)) // a failure is kept by watchedReader
	end := min(len(p), len(ahead))
	for at := 0; at < end; at++ {
		next := bytes.IndexByte(ahead[at:end], '(')
		if next < 0 {
			break
		}
		at += next
		if declared, isGame := declaredCharset(ahead[at:]); isGame && declared != s.declared {
			end = at
		}
	}
	if end == 0 {
		return 0, io.EOF
	}
	return s.raw.Read(p[:end])
}

// declaredCharset returns the CA of the game that text begins with. It may follow the
// names that it applies to. It is empty for Unicode, which needs no declaring.
func declaredCharset(text []byte) (name string, isGame bool) {
	root, ok := afterOpening(text[:min(len(text), rootBytes)])
	if !ok || text[0] != '(' || bytes.HasPrefix(root, []byte("B[")) || bytes.HasPrefix(root, []byte("W[")) {
		return "", false
	}
	for _, end := range []string{";B[", ";W[", ";)", "])"} {
		root, _, _ = bytes.Cut(root, []byte(end))
	}
	_, value, declares := bytes.Cut(root, []byte("CA["))
	value, _, _ = bytes.Cut(value, []byte("]"))
	if name = strings.ToUpper(string(value)); strings.HasPrefix(name, "UTF") {
		name = ""
	}
	return name, declares || startsGame(text)
}
