package lines_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/engine/internal/lines"
)

func TestEveryLineEndIsReadAndALongLineCostsOnlyItself(t *testing.T) {
	var got []string
	for reader := lines.NewReader(strings.NewReader("one\r\n\r\ntwo\rtoo long\nfour\nlast"), 4); ; {
		line, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			line = err.Error()
		}
		got = append(got, line)
	}
	assert.Equal(t, []string{"one", "", "two", "line longer than 4 bytes", "four", "last"}, got)
}
