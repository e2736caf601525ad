package charset_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/charset"
)

func TestTextIsDecodedAsDeclaredOrElseAsUnicodeOrWindows1252(t *testing.T) {
	late := strings.Repeat("plain ", 2000)
	for _, c := range []struct{ declared, encoded, want string }{
		{"", "André Zo\xeb \x80", "André Zoë €"},
		{"", late + "Andr\xe9", late + "André"},
		{"", "\xff\xfeZ\x00o\x00\xeb\x00", "Zoë"},
		{"", "\ufeffZoë", "Zoë"},
		{"no such charset", "Zo\xeb", "Zoë"},
		{"Shift_JIS", "\x94\x5c]", "能]"},
	} {
		text, err := io.ReadAll(charset.NewReader(iotest.OneByteReader(strings.NewReader(c.encoded)), c.declared))
		require.NoError(t, err)
		assert.Equal(t, c.want, string(text))
	}
}
