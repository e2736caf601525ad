package draft

import (
	"strings"
	"unicode/utf8"

	"reversi/engine/record/internal/scan"
)

// longestUnread is how many characters of each list a record keeps: enough to
// recognise what was left out.
const longestUnread = 120

// Unread lists what a reader left out of a record, so that the user can be told.
type Unread struct {
	// Fields are the names of columns, tags, properties and keys. Text is anything else.
	Fields, Text string
}

// AddField notes a field by its name.
func (u *Unread) AddField(name string) { u.Fields = listed(u.Fields, ", ", name) }

// AddText notes some words.
func (u *Unread) AddText(text string) { u.Text = listed(u.Text, " | ", text) }

// listed adds an item to a list that has room and does not hold it yet.
func listed(list, separator, item string) string {
	if item == "" || utf8.RuneCountInString(list) > longestUnread {
		return list
	}
	if item = scan.Excerpt(item, longestUnread); item == "" || strings.Contains(separator+list+separator, separator+item+separator) {
		return list
	}
	if list == "" {
		return item
	}
	return scan.Excerpt(list+separator+item, longestUnread)
}
