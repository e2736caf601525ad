package record

import (
	"net/url"
	"strings"
)

// withoutLinks puts in place of each address the position and moves that it carries.
func withoutLinks(text string) string {
	if !strings.ContainsAny(text, "/=%") {
		return text
	}
	fields := strings.Split(text, " ")
	for i, field := range fields {
		if isLink(field) {
			fields[i] = gameInLink(field, mostWraps)
		}
	}
	return strings.Join(fields, " ")
}

func isLink(field string) bool {
	return strings.Contains(field, "://") || strings.HasPrefix(field, "www.") || strings.Contains(field, "%2") && squareLength(field) > 0 ||
		strings.Contains(field, "=") && strings.ContainsAny(field, "?#&")
}

const mostWraps = 2

func gameInLink(link string, wraps int) string {
	position, moves, most := "", "", 0
	for part := range strings.FieldsFuncSeq(link, func(r rune) bool { return strings.ContainsRune("/?&#", r) }) {
		name, value, named := strings.Cut(part, "=")
		if !named {
			name, value = "", part
		}
		if plain, err := url.QueryUnescape(value); err == nil && plain != value {
			// Mail and search sites wrap a link in one of their own.
			if value = plain; wraps > 0 && isLink(value) {
				value = gameInLink(value, wraps-1)
			}
		}
		words := appendWords(nil, value)
		// Ids look like squares too: moves go by their name, or by being legal.
		if looksLikeBoard(value) {
			position = value + " "
		} else if count := countSquares(words); count > most && (fieldNamed(name) == movesField || tryWords(draft{}, words).opened() > 1) {
			moves, most = value, count
		}
	}
	return position + moves
}
