package keep

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// Fields are named texts in their stored form, name=value&name=value. A reader
// passes over names that it does not know, so a new field needs no new version.
type Fields string

// A value holds none of the separators of fields, entries and files.
const escaped, hexDigits = "%&\t\n\r", "0123456789ABCDEF"

// With returns the fields with one set, or left out if its value is empty.
func (f Fields) With(name, value string) Fields {
	var fields []byte
	for field := range strings.SplitSeq(string(f), "&") {
		if field != "" && !strings.HasPrefix(field, name+"=") {
			fields = append(append(fields, field...), '&')
		}
	}
	if value != "" {
		fields = append(append(fields, name...), '=')
	}
	for _, b := range []byte(value) {
		if strings.IndexByte(escaped, b) < 0 {
			fields = append(fields, b)
		} else {
			fields = append(fields, '%', hexDigits[b>>4], hexDigits[b&15])
		}
	}
	return Fields(strings.TrimSuffix(string(fields), "&"))
}

// Without returns the fields as they were put, less some more.
func (f Fields) Without(names ...string) Fields {
	for _, name := range names {
		f = f.With(name, "")
	}
	return f.With(changedField, "")
}

// WithNumber is With for a number that is not negative. Zero is left out.
func (f Fields) WithNumber(name string, n int) Fields {
	return f.With(name, ui.Either(n > 0, strconv.Itoa(n), ""))
}

// Get returns a field's value, or "".
func (f Fields) Get(name string) string {
	_, rest, _ := strings.Cut("&"+string(f), "&"+name+"=")
	rest, _, _ = strings.Cut(rest, "&")
	var value []byte
	for i := 0; i < len(rest); i++ {
		b := rest[i]
		if b == '%' && i+2 < len(rest) {
			b, i = byte(strings.IndexByte(hexDigits, rest[i+1])<<4|strings.IndexByte(hexDigits, rest[i+2])), i+2
		}
		value = append(value, b)
	}
	return string(value)
}

// Number returns a field's number, or zero.
func (f Fields) Number(name string) (n int) {
	const longest = 15 // digits, so that nothing overflows
	digits := f.Get(name)
	if len(digits) > longest || strings.Trim(digits, "0123456789") != "" {
		return 0
	}
	for _, digit := range []byte(digits) {
		n = n*10 + int(digit-'0')
	}
	return n
}

// changedField holds when an entry was last put, in milliseconds since 1970.
const changedField = "at"

// Changed returns when the entry was last put.
func (f Fields) Changed() ui.Duration { return ui.Duration(f.Number(changedField)) * ui.Millisecond }
