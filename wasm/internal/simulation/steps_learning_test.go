package simulation

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

// puzzles stands in for the real ones. In each, h3 and then e8 wins.
var puzzles = strings.Repeat("c2061a188c40fd792df9e5e7733f0286 X 1 pass\n", 3)

var lessonDone = thing{progress, "the first lesson"}

func puzzleSolved(number string) thing { return thing{progress, "puzzle " + number + " solved"} }
func homeworkTried(i int) thing        { return thing{progress, "homework " + strconv.Itoa(i+1) + " tried"} }
func homeworkSolved(i int) thing       { return thing{progress, "homework " + strconv.Itoa(i+1) + " solved"} }

func (t *tab) homework(how string) {
	w := t.device.world
	if !t.toOwnBoard() {
		return
	}
	t.Follow("#puzzles=1,2,3")
	for more := true; more; more = how == "solve-all" && (t.Try("Next puzzle") || t.Try("See my score")) {
		_, title, isOpen := strings.Cut(scenario.Text(t.Element("panel")), "Homework, ")
		if !isOpen || t.moves() != "" {
			return
		}
		number := title[:1]
		if how == "hint" {
			w.hinted[number] = t.press("Hint") || w.hinted[number]
		} else {
			t.Tap("h3")
			t.Tap("e8")
		}
		t.does(homeworkTried(ui.Number(number)-1), owned)
		// After a hint in any tab, this may not count as the first try.
		for _, what := range []thing{homeworkSolved(ui.Number(number) - 1), puzzleSolved(number)} {
			if how != "hint" && t.fateOf(what) != owned {
				t.does(what, either(w.hinted[number], unsure, owned))
			}
		}
	}
}

func (t *tab) lesson(string) {
	if !t.toOwnBoard() {
		return
	}
	t.Follow("#lesson=rules")
	for i, answer := range []string{"f5", "d1", "g5", "f1", "g1"} {
		if strings.Contains(scenario.Text(t.Element("panel")), "The rules, "+strconv.Itoa(i+1)+" of 5") {
			t.Tap(answer)
			t.press("Continue")
		}
	}
	if strings.Contains(scenario.Text(t.Element("panel")), "The rules: done") {
		t.does(lessonDone, owned)
	}
}
