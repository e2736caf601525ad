package typed

import (
	"encoding/base64"
	"net/url"
	"strings"
	"unicode/utf8"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
	"reversi/engine/tree"
)

// WithoutLinks puts in place of each address the position and moves that it carries.
func WithoutLinks(text string) string {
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
	return strings.Contains(field, "://") || strings.HasPrefix(field, "www.") || strings.Contains(field, "%2") && scan.SquareLength(field) > 0 ||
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
		words := scan.AppendWords(nil, value)
		// Ids look like squares too: moves go by their name, or by being legal.
		if draft.LooksLikeBoard(value) {
			position = value + " "
		} else if count := scan.CountSquares(words); count > most && (draft.FieldNamed(name) == draft.MovesField || new(draft.Replay).Try(words).Opened() > 1) {
			moves, most = value, count
		}
	}
	return position + moves
}

// readPageLink reads an address that holds a whole tree, and the fields after it.
func readPageLink(text string, line int) (d draft.Draft, ok bool) {
	for _, name := range []string{"#game=", "#analysis=", "#exercise="} {
		_, value, found := strings.Cut(text, name)
		if !found {
			continue
		}
		value, _, _ = strings.Cut(value, " ")
		value, fields, _ := strings.Cut(value, "&")
		t, err := tree.Parse(strings.ReplaceAll(value, "%20", " "))
		if err != nil {
			continue
		}
		d = draft.New(line)
		d.Game, d.Notes.Given, d.Details.Imposed = t.Game(), t, t.Imposed()
		if t.Outcome().Forfeit() {
			d.Result.Forfeit = t.Outcome()
		}
		for field := range strings.SplitSeq(fields, "&") {
			name, encoded, _ := strings.Cut(field, "=")
			if decoded, err := base64.RawURLEncoding.DecodeString(encoded); err == nil && utf8.Valid(decoded) {
				d.ReadField(draft.FieldNamed(name), name, string(decoded))
			} else {
				d.Unread.AddField(name)
			}
		}
		return d, true
	}
	return d, false
}
