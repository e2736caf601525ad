package scenario

import (
	"fmt"
	"strconv"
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
	Actions["views"] = each(func(tab *Tab, line string) {
		span, fields, _ := strings.Cut(line, " ")
		var first, last int
		if _, err := fmt.Sscanf(span, "%d-%d", &first, &last); err != nil {
			tab.Failf("%q is no range: %v", span, err)
		}
		for board := first; board <= last; board++ {
			tab.receive(fmt.Sprintf("view token=%026d round=2 board=%d %s%s", board, board, visitorFields, fields))
		}
	})
	Checks["watches"] = equal(func(tab *Tab) string { return strconv.Itoa(strings.Count(tab.sent(), "watch v=")) })
	Actions["wall-wanted"] = each(func(tab *Tab, title string) {
		tab.Send(mode.WallWanted{Title: title, Tokens: strings.Split(tab.variable("wall"), ","), Event: pairedEvent})
	})
}
