package events

import (
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file carries across a reload what a dialog held.

// longestDraft leaves the tab's small storage to the keys.
const longestDraft = 100_000

// draft is the dialog that [Event.OpenDraft] opened last.
type draft struct {
	dialog *mode.Dialog
	verb   protocol.Verb
	typed  func() mode.Bookmark
	// sent is what it held when it last sent its command, and once is that command's word.
	sent mode.Bookmark
	once string
}

// draftHeading begins a stored draft. It has a command's word only while the dialog holds just what that command does.
func (e *Event) draftHeading(verb protocol.Verb, once string) string {
	return string(mode.NewBookmark(e.Code+string(verb), once, ""))
}

// OpenDraft opens a dialog in which a command about a board or a player, if any, is typed. The tab keeps what
// typed returns, for [Event.Draft]. Only the holder of a key has such a dialog, so a visitor still stores nothing.
func (e *Event) OpenDraft(dialog *mode.Dialog, verb protocol.Verb, about protocol.EventCommand, typed func() mode.Bookmark) {
	store, body, screen := e.page.Keep, dialog.Body, e.Screen
	e.draft = draft{dialog: dialog, verb: verb, typed: typed}
	dialog.Body = func() []*ui.Node {
		now := typed()
		text := e.draftHeading(verb, ui.Either(now == e.draft.sent, e.draft.once, "")) +
			string(mode.NewBookmark(screen, strconv.Itoa(about.Round), strconv.Itoa(about.Board), strconv.Itoa(about.Player), string(now)))
		store.Tab.Draft = ui.Either(len(text) <= longestDraft && len(store.HeldPasses(e.Code)) > 0, text, "")
		return body()
	}
	dialog.Dismissed = e.DropDraft
	e.page.Open(dialog)
}

// noteSent links the open draft to its command.
func (e *Event) noteSent(command *protocol.Command) {
	if d := &e.draft; d.verb == command.Verb && e.page.IsOpen(d.dialog) && command.Event.Once != "" {
		d.sent, d.once = d.typed(), command.Event.Once
	}
}

// noteDone drops the stored draft if this command of an earlier page has done all that it holds.
func (e *Event) noteDone(command *protocol.Command) {
	if strings.HasPrefix(e.page.Keep.Tab.Draft, e.draftHeading(command.Verb, command.Event.Once)) {
		e.DropDraft()
	}
}

// DropDraft is for a draft whose dialog is not to open again.
func (e *Event) DropDraft() { e.page.Keep.Tab.Draft = "" }

// Draft returns, once, what such a dialog held before a reload. It waits until the same screen of
// the event shows, and until it is known whether a command that the dialog had sent went through.
// The draft stays stored, since its dialog may have to wait for a file.
func (e *Event) Draft(verb protocol.Verb) (about protocol.EventCommand, typed mode.Bookmark, found bool) {
	stored := e.page.Keep.Tab.Draft
	var subject, once, screen, round, board, player string
	typed = mode.Bookmark(stored).Read(&subject, &once, &screen, &round, &board, &player)
	showing := subject == e.Code+string(verb) && screen == e.Screen && e.OnScreen() && e.listed
	if found = showing && stored != e.recovered && !e.page.HasDialog() && !e.Sending(verb); found {
		e.recovered = stored
	}
	return protocol.EventCommand{Round: ui.Number(round), Board: ui.Number(board), Player: ui.Number(player)}, typed, found
}

// RecoverDialogs opens the dialog of [Event.RosterCard] or [Event.Management] that a reload has cut short.
func (e *Event) RecoverDialogs(actions EntrantActions) {
	if !e.You.Organiser {
		return
	}
	e.roster.list.recover()
	if about, typed, found := e.Draft(protocol.Rename); found && e.Entrant(about.Player).ID != 0 {
		e.openEntrant(about.Player, typed, actions)
	} else if found {
		e.DropDraft()
	}
	if _, typed, found := e.Draft(protocol.Configure); found {
		e.openSettings(typed)
	}
}

// edit is a field that follows the relay's value until it is typed in, so that saving the rest
// of its dialog does not undo what another organiser has changed meanwhile.
type edit struct {
	// typed is empty until then. From then on it has a mark before the text, which may be empty.
	typed string
}

func (f *edit) set(text string) { f.typed = "=" + text }

func (f *edit) or(current string) string {
	text, touched := strings.CutPrefix(f.typed, "=")
	return ui.Either(touched, text, current)
}
