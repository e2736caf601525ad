// Package locale picks a language and fills in the texts that static/src/texts
// holds.
package locale

import (
	"strconv"
	"strings"
)

// Language is a language that the page speaks.
type Language string

// The languages, as their tags.
const (
	English Language = "en"
	French  Language = "fr"
)

// Pick returns the first of the wishes, such as "fr-CA", that the page speaks,
// or English.
func Pick(wishes ...string) Language {
	for _, wish := range wishes {
		if l := Parse(wish); l != "" {
			return l
		}
	}
	return English
}

// Parse returns the language of a tag such as "fr-CA", or "" if the page does not speak it.
func Parse(wish string) Language {
	if tag, _, _ := strings.Cut(wish, "-"); len(tag) == 2 {
		// By hand, because strings.ToLower pulls Unicode's tables into the page.
		const lowercaseBit = 'a' - 'A'
		if l := Language([]byte{tag[0] | lowercaseBit, tag[1] | lowercaseBit}); l == English || l == French {
			return l
		}
	}
	return ""
}

// Other returns the language that the page's switch leads to.
func (l Language) Other() Language {
	if l == French {
		return English
	}
	return French
}

// Catalog holds the texts of one language.
type Catalog struct {
	language Language
	texts    map[string]string
}

// NewCatalog returns a catalog of texts by key.
func NewCatalog(language Language, texts map[string]string) Catalog {
	return Catalog{language, texts}
}

// Language returns the language of the texts.
func (c Catalog) Language() Language { return c.language }

// Has reports whether there is a text for the key.
func (c Catalog) Has(key string) bool { return c.texts[key] != "" }

// Reason is Text for the key family.name, where the name comes from the wire. One
// that a later relay has added gets the text family.other.
func (c Catalog) Reason(family, name string, values ...string) string {
	if !c.Has(family + "." + name) {
		name = "other"
	}
	return c.Text(family+"."+name, values...)
}

// Text returns a text with {1}, {2}… replaced by the values. A key without a
// text comes back in brackets, so that the gap shows.
func (c Catalog) Text(key string, values ...string) string {
	rest, found := c.texts[key]
	if !found {
		return "[" + key + "]"
	}
	// One pass, so that braces inside a value stay text.
	filled := ""
	for {
		at := strings.IndexByte(rest, '{')
		if at < 0 || at+2 >= len(rest) {
			return filled + rest
		}
		filled += rest[:at]
		if n := int(rest[at+1] - '1'); n < len(values) {
			filled += values[n]
		}
		rest = rest[at+len("{1}"):]
	}
}

// Count is Text for a key that has the forms key.one and key.many. The number
// is {1}, and the values follow it.
func (c Catalog) Count(key string, n int, values ...string) string {
	form := ".many"
	if n == 1 || n == 0 && c.language == French {
		form = ".one"
	}
	return c.Text(key+form, append([]string{strconv.Itoa(n)}, values...)...)
}
