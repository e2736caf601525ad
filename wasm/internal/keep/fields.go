package keep

import (
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// fields are a value in its stored form, name=value&name=value. A reader passes over
// names that it does not know, so a new field needs no new version.
type fields string

// A field's text holds no separator of fields, rows or files, nor a space that an editor could trim.
const escaped, hexDigits = "%&\t\n\r ", "0123456789ABCDEF"

// with adds a field, unless its text is empty.
func (f fields) with(name, text string) fields {
	if text == "" {
		return f
	}
	longer := make([]byte, 0, len(f)+len(name)+len(text)+2)
	if f != "" {
		longer = append(append(longer, f...), '&')
	}
	longer = append(append(longer, name...), '=')
	for _, b := range []byte(text) {
		if strings.IndexByte(escaped, b) < 0 {
			longer = append(longer, b)
		} else {
			longer = append(longer, '%', hexDigits[b>>4], hexDigits[b&15])
		}
	}
	return fields(longer)
}

// withNumber adds a number, unless it is zero or less.
func (f fields) withNumber(name string, n int) fields {
	if n <= 0 {
		return f
	}
	return f.with(name, strconv.Itoa(n))
}

func (f fields) withFlag(name string, set bool) fields {
	if !set {
		return f
	}
	return f.with(name, "1")
}

// text returns a field's text, or "".
func (f fields) text(name string) string {
	for rest := string(f); rest != ""; {
		var field string
		field, rest, _ = strings.Cut(rest, "&")
		if len(field) > len(name) && field[len(name)] == '=' && field[:len(name)] == name {
			return unescape(field[len(name)+1:])
		}
	}
	return ""
}

func unescape(text string) string {
	if strings.IndexByte(text, '%') < 0 {
		return text
	}
	var plain []byte
	for i := 0; i < len(text); i++ {
		b := text[i]
		if b == '%' && i+2 < len(text) {
			code, _ := strconv.ParseUint(text[i+1:i+3], 16, 8) // a row's checksum has caught any damage
			b, i = byte(code), i+2
		}
		plain = append(plain, b)
	}
	return string(plain)
}

// number returns a field's number, or zero.
func (f fields) number(name string) int {
	return ui.Number(f.text(name))
}

func (f fields) flag(name string) bool { return f.text(name) != "" }

// checksum is 32-bit FNV-1a, in decimal.
func checksum(text string) string {
	sum := fnv.New32a()
	_, _ = sum.Write([]byte(text)) // a hash cannot fail
	return strconv.Itoa(int(sum.Sum32()))
}

// highestFirst sorts ids by a rank.
func highestFirst(ids []string, rank func(id string) int) []string {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = sortable(math.MaxInt-rank(id)) + id
	}
	slices.Sort(keys)
	for i, key := range keys {
		keys[i] = key[len(sortable(0)):]
	}
	return keys
}

// sortable writes a number so that texts sort as their numbers do.
func sortable(n int) string {
	const padding = "0000000000000000000"
	digits := strconv.Itoa(n)
	return padding[len(digits):] + digits
}
