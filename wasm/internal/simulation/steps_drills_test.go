package simulation

import (
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/scenario"
)

var (
	countMissed = thing{progress, "an ending that was miscounted"}
	lineMissed  = thing{progress, "a line that was missed"}
)

func (t *tab) panelSays(words string) bool {
	return strings.Contains(scenario.Text(t.Element("panel")), words)
}

func (t *tab) miscount(string) {
	if !t.toOwnBoard() {
		return
	}
	t.Follow("#counting")
	t.device.world.settleWhole()
	if asked := t.Requests(); len(asked) > 0 && asked[0].Kind == job.DealEnding {
		t.Run("worker answers-once")
	}
	if t.Offers("Check") {
		if t.Fill("Your score", "0").Try("Check"); t.panelSays("Not quite") {
			t.does(countMissed, owned)
		}
	}
}

func (t *tab) missALine(string) {
	if !t.toOwnBoard() {
		return
	}
	t.Follow("#analysis=f5d6")
	if !t.press("Save as a study") {
		return
	}
	t.device.world.settleWhole()
	if !t.saveStudyOn("Drill") || !t.press("Library") {
		return
	}
	t.device.world.settleWhole()
	if cards := scenario.Find(t.Element("place"), "data-study-card"); len(cards) > 0 {
		t.Follow("#repertoire=1-" + cards[0].Key)
		if t.device.world.settleWhole(); t.panelSays("Play your study’s move") && t.press("Show the answer") {
			t.does(lineMissed, owned)
		}
	}
}
