package scenario

import (
	"strings"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file stands in for an event's page, as its games and its wall see it.

const (
	pairedEvent = "EVENT0000000"
	placeKey    = "P1ACE000000000000000000000"
	// pairedFields make a snapshot one of a timed game of an event.
	pairedFields = "event=" + pairedEvent + " round=2 board=3 locked=1 hostname=Ada guestname=Bo pace=5+0 hostclock=300000 guestclock=300000 "
)

func init() {
	Actions["seat-given"] = each(func(tab *Tab, code string) {
		tab.Send(mode.SeatGiven{Code: ui.Either(code == "", roomCode, code), Key: placeKey, Hold: keep.ForGood})
	})
	Actions["paired"] = each(func(tab *Tab, fields string) { tab.receive("room " + roomFields + pairedFields + fields) })
	Actions["wall-wanted"] = each(func(tab *Tab, title string) {
		tab.Send(mode.WallWanted{Title: title, Tokens: strings.Split(tab.variable("wall"), ","), Event: pairedEvent})
	})
}
