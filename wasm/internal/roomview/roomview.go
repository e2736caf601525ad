// Package roomview shows a relay's snapshot, the same way to players and to watchers.
package roomview

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

const hour = 60 * clock.Minute

// Names returns the names that the players gave, by colour.
func Names(room *protocol.Snapshot) [2]string {
	return [2]string{room.Names[room.First], room.Names[room.First.Other()]}
}

// Describe adds to a screen what the room knows of its game besides the moves.
func Describe(s *mode.Screen, room *protocol.Snapshot) {
	s.About.Names, s.About.Imposed, s.Outcome = Names(room), room.Start.Imposed(), room.Outcome(s.Game.State())
	if room.Pairing.Unplayed == protocol.NeitherCame {
		s.Outcome = engine.Outcome{} // the rest of the page takes an end without a winner for a draw
	}
}

// Unplayed tells how an event's game was lost without being played, or returns "".
func Unplayed(voice *news.Voice, room *protocol.Snapshot) string {
	switch room.Pairing.Unplayed {
	case "":
		return ""
	case protocol.NeitherCame:
		return voice.Text("pairing.neither-came")
	}
	return voice.About(room.Player(room.Winner), "pairing.won-unplayed")
}

// RoundAndBoard tells where a game stands in its event, or returns "".
func RoundAndBoard(p *mode.Page, room *protocol.Snapshot) string {
	if !room.OfEvent() {
		return ""
	}
	return p.Text("pairing.board", strconv.Itoa(room.Pairing.Round), strconv.Itoa(room.Pairing.Board))
}

// Clocks returns the strips' clocks. Only a timed game has any. They are unknown while
// the page is cut off from a game that may be going on.
func Clocks(p *mode.Page, c clock.Clock, cutOff bool) (clocks [2]mode.Clock) {
	now := clock.Duration(p.Now)
	if c.Running = c.Running && !cutOff; c.Running && c.Since > now {
		p.WakeAt(ui.Duration(c.Since))
	}
	for i := range clocks {
		player := engine.Player(i)
		clocks[i] = mode.Clock{Shown: c.Control.Timed(), Unknown: cutOff, Running: c.Running && c.Turn == player && c.Since <= now, Left: ui.Duration(c.Left(player, now))}
	}
	return clocks
}

// Pace names a pace.
func Pace(p *mode.Page, pace clock.Control) string {
	switch {
	case pace.Casual():
		return p.Text("pace.casual")
	case pace.Slow():
		return p.Count("pace.days", int(pace.Time/clock.Day))
	}
	time := p.Text("minutes", strconv.Itoa(int(pace.Time/clock.Minute)))
	if pace.Time%clock.Minute != 0 {
		time = p.Text("seconds", strconv.Itoa(ui.Duration(pace.Time).Seconds()))
	}
	return time + ui.Either(pace.Increment == 0, "", " + "+p.Text("seconds", strconv.Itoa(int(pace.Increment/clock.Second))))
}

// Start names a start.
func Start(p *mode.Page, start protocol.Start) string {
	return p.Text(ui.Either(start == "", "start-is.standard", ui.Either(start.IsPosition(), "start-is.position", "start-is.balanced")))
}

// Remaining words the time until a moment that may be days away, and asks for a tick when that changes.
func Remaining(p *mode.Page, until ui.Duration) string {
	left := clock.Duration(until - p.Now)
	if left <= hour {
		return p.Countdown(until).Clock()
	}
	p.WakeAt(p.Now + ui.Duration((left-1)%hour+1))
	hours := int((left + hour - 1) / hour)
	return ui.Join(" ", ui.Either(hours >= 24, p.Count("days", hours/24), ""), ui.Either(hours%24 > 0, p.Text("hours", strconv.Itoa(hours%24)), ""))
}

// Facts is the line that tells how a room differs from a plain one, or nil.
func Facts(p *mode.Page, room *protocol.Snapshot, c clock.Clock) *ui.Node {
	due := ""
	if c.Running && c.Control.Slow() {
		due = p.Text("room.due", Remaining(p, ui.Duration(c.Deadline())))
	}
	return ui.Line("p", "hint facts", ui.Join(" · ", RoundAndBoard(p, room),
		ui.Either(room.Pace.Casual(), "", Pace(p, room.Pace)), due,
		ui.Either(room.Start == "" || room.OfEvent() && room.Start.IsPosition(), "", Start(p, room.Start)),
		ui.Either(room.Watchers == 0, "", p.Count("room.watchers", room.Watchers))))
}
