package scenario

import (
	"fmt"
	"math/rand/v2"

	"reversi/wasm/internal/job"
)

// anyTimeLines can be played whatever the page shows.
var anyTimeLines = []string{
	"wait 700ms", "wait 9s", "type Escape", "type ,", "type ArrowRight", "type Enter", "event hidden", "event shown", "event dialog-closed",
	"follow #game=c2b2a2", "follow #game=1.c2", "follow #analysis=c2b2(d2)", "follow #exercise=c2b2", "follow #edit", "follow #room=$code", "follow #room=222222222222", "follow #lesson=rules", "follow #x",
	"follow #watch=$token", "follow #watch=$token,22222222222222222222222222", "follow #play=${code}33333333333333333333333333", "event time-jumped",
	"follow #puzzle=1", "follow #puzzles=2,3", "follow #lessons", "follow #games", "follow #puzzles", "follow #file", "follow #puzle", "history waits", "history goes",
	"file c2b2", `file c2b2\nd5e5`,
}

// roomStates are snapshots' fields, which may come in any order.
var roomStates = []string{
	"opponent=vacant hold=9000", "size=6", "moves=d3c3", "moves=d3 you=guest aid=1", "moves=d3c3 opponent=absent hold=9000",
	"moves=e6f4e3f6g5d6e7f5c5 hostwins=1", "moves=d3c3 closed=guest-left", "moves=d3 cooldown=3000", "game=2 first=guest handover=3000",
	"moves=d3c3 request=1 kind=undo by=guest outcome=open discs=1 left=9000",
	"moves=e6f4e3f6g5d6e7f5c5 request=2 kind=new by=host outcome=open newsize=6 left=9000",
	"moves=d3c3 pace=1+0 hostclock=9000 guestclock=9000 running=host token=$token", "moves=d3c3 pace=1+0 ending=time winner=guest guestwins=1",
	"moves=d3 pace=3d guestclock=259200000 running=guest token=$token", "moves=d3c3 opponent=absent seatrequest=1 seatoutcome=open seatleft=9000",
}

// PlayRandomly plays lines by chance, for the checks that follow every event to judge.
func (tab *Tab) PlayRandomly(seed uint64, lines int) {
	tab.t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for step := range lines {
		kinds := [][]string{tab.presses(), tab.presses(), tab.taps(), tab.workerDeeds(), tab.relayDeeds(step + 1), tab.travels(), anyTimeLines}
		if kind := kinds[random.IntN(len(kinds))]; len(kind) > 0 {
			tab.Run(kind[random.IntN(len(kind))])
		}
	}
}

func (tab *Tab) presses() (lines []string) {
	for _, c := range controls(tab.reachable()) {
		if kind := attr(c.Node, "type"); c.usable() && (kind == "button" || kind == "checkbox" || kind == "radio") && len(named(tab.reachable(), c.name)) == 1 {
			lines = append(lines, "press "+c.name)
		}
	}
	return lines
}

func (tab *Tab) taps() (lines []string) {
	if frame := tab.element("frame"); has(frame, "inert") || has(frame, "hidden") {
		return nil
	}
	for _, square := range append(tab.Marked("data-legal"), "c2", "d3", "c3", "c4") {
		lines = append(lines, "tap "+square)
	}
	return lines
}

// workerDeeds leaves out the searches that take long.
func (tab *Tab) workerDeeds() []string {
	if len(tab.worker.wanted) == 0 {
		return nil
	}
	if request := tab.worker.wanted[0]; request.Kind == job.Hint || request.Kind == job.Answer || request.Depth > 6 || request.Effort > job.Glance {
		return []string{"worker starts", "worker fails", "worker does-not-load"}
	}
	return []string{"worker answers-once", "worker answers-once", "worker crashes"}
}

func (tab *Tab) relayDeeds(revision int) []string {
	switch {
	case len(tab.sockets) == 0:
		return nil
	case !tab.socket().open:
		return []string{"connects", "connects", "drops"}
	}
	lines := []string{"drops", "relay refused reason=replaced", "relay refused reason=no-room", "relay refused reason=too-fast", "relay left",
		"preview id=1 rev=1 guest=absent", "preview rev=1 guest=absent seatrequest=1 seatoutcome=open seatleft=9000"}
	for _, fields := range roomStates {
		lines = append(lines, fmt.Sprintf("room rev=%d ack=%d %s", revision, revision, fields), fmt.Sprintf("view rev=%d %s", revision, fields))
	}
	return lines
}

func (tab *Tab) travels() []string {
	var lines []string
	if tab.history.at > 0 {
		lines = append(lines, "back")
	}
	if tab.history.at+1 < len(tab.history.entries) {
		lines = append(lines, "forward")
	}
	return lines
}
