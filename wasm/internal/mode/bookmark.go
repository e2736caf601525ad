package mode

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// Bookmark tells how far the player is within a screen, such as the step of a lesson. It
// is kept in the tab's history and never in a link, so it gives nothing away to others.
// It may come from another release, so its reader checks every field.
type Bookmark string

// Resumable is a part whose screens have bookmarks.
type Resumable interface {
	// Resume is called in place of [Part.Follow]. A bookmark that is empty, or does not
	// fit the link, opens the screen at its beginning.
	Resume(name, value string, at Bookmark) bool
}

// NewBookmark joins fields, which hold no line break.
func NewBookmark(fields ...string) Bookmark { return Bookmark(strings.Join(fields, "\n")) }

// BookmarkOf joins what fields hold now. It is the opposite of [Bookmark.Read].
func BookmarkOf(fields ...*string) Bookmark {
	texts := make([]string, len(fields))
	for i, field := range fields {
		texts[i] = *field
	}
	return NewBookmark(texts...)
}

// Read fills in the first fields, and returns the others. Those that it lacks are empty.
func (b Bookmark) Read(fields ...*string) (rest Bookmark) {
	text := string(b)
	for _, field := range fields {
		*field, text, _ = strings.Cut(text, "\n")
	}
	return Bookmark(text)
}

// Flag writes a field that is empty unless it is set.
func Flag(set bool) string { return ui.Either(set, "1", "") }
