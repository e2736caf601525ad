package events

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file carries across a reload what a dialog held.

// longestDraft leaves the tab's small storage to the keys.
const longestDraft = 100_000

// draftHeading names the command that a draft is to become: its verb, and its board or its player.
func (e *Event) draftHeading(verb protocol.Verb, about *protocol.EventCommand) string {
	return string(mode.NewBookmark(e.Code+string(verb), strconv.Itoa(about.Round), strconv.Itoa(about.Board), strconv.Itoa(about.Player), ""))
}

// OpenDraft opens a dialog in which a command is typed. The tab keeps what typed returns, for [Event.Draft].
// Only the holder of a key has such a dialog, so a visitor still stores nothing.
func (e *Event) OpenDraft(dialog *mode.Dialog, verb protocol.Verb, about protocol.EventCommand, typed func() mode.Bookmark) {
	store, body := e.page.Keep, dialog.Body
	dialog.Body = func() []*ui.Node {
		draft := e.draftHeading(verb, &about) + string(typed())
		store.Tab.Draft = ui.Either(len(draft) <= longestDraft && len(store.HeldPasses(e.Code)) > 0, draft, "")
		return body()
	}
	dialog.Dismissed = func() { store.Tab.Draft = "" }
	e.page.Open(dialog)
}

// Draft returns, once, what such a dialog held before a reload. It waits until the event is on
// screen, and until it is known whether a command that the dialog had sent went through.
func (e *Event) Draft(verb protocol.Verb) (about protocol.EventCommand, typed mode.Bookmark, found bool) {
	tab := &e.page.Keep.Tab
	var subject, round, board, player string
	typed = mode.Bookmark(tab.Draft).Read(&subject, &round, &board, &player)
	if found = subject == e.Code+string(verb) && e.OnScreen() && e.listed && !e.page.HasDialog() && !e.Sending(verb); found {
		tab.Draft = ""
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
		var name, number string
		typed.Read(&name, &number)
		e.openEntrant(about.Player, name, number, actions)
	}
	if _, typed, found := e.Draft(protocol.Configure); found {
		var name, rounds string
		typed.Read(&name, &rounds)
		e.openSettings(name, rounds)
	}
}
