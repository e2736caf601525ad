// Package draft holds a record while it is being read, whatever its format: the replay of
// its moves, its details, its result, its variations and comments, and what was left out.
package draft

import (
	"strings"

	"reversi/engine/record/internal/scan"
)

// Draft is a record being read. Its parts know nothing of each other.
type Draft struct {
	Replay
	Details Details
	Result  Result
	Notes   Notes
	Unread  Unread
}

// New returns the draft of a record that begins on a line.
func New(line int) Draft { return Draft{Replay: Replay{Line: line}} }

// Refused returns the draft of a record that cannot be read at all.
func Refused(why Cause, line int, text string) *Draft {
	d := New(line)
	d.Refuse(why, line, text)
	return &d
}

// ReadField takes any field but the moves. What it cannot use is noted as unread,
// under the name that the file gives it.
func (d *Draft) ReadField(f Field, name, value string) {
	if value = strings.TrimSpace(value); IsPlaceholder(value) {
		if f == NotesField && value != "" {
			d.Notes.AddComment(d.Game.Prefix(0), value)
		}
		return
	}
	used := true
	switch f {
	case StartField:
		if used = LooksLikeBoard(value) && !d.Started(); used {
			d.StartOnPosition(value, d.Line)
		}
	case ResultField, WinnerField, EndingField:
		used = d.Result.readResult(f, name, value)
	case NotesField:
		d.Notes.AddComment(d.Game.Prefix(0), value)
	default:
		var replaced string
		replaced, used = d.Details.set(f, value)
		d.Unread.AddText(replaced)
	}
	if !used {
		d.Unread.AddField(name)
	}
}

// PlayMarked plays words, and keeps the marks among them.
func (d *Draft) PlayMarked(words []scan.Word, line int) { d.Notes.Play(&d.Replay, words, line) }
