package simulation

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

const inLibrary kind = "part of the library"

var shelves = []string{"Alpha", "Bravo"}

func studyNamed(name string) thing { return thing{inLibrary, "study " + name} }
func fileNamed(name string) thing  { return thing{inLibrary, "file " + name} }
func editTo(event string) thing    { return thing{inLibrary, "edit " + event} }

func libraryThings(group string, fields url.Values) []thing {
	switch group {
	case "study":
		return []thing{studyNamed(fields.Get("text"))}
	case "file":
		return []thing{fileNamed(fields.Get("name"))}
	default:
		return []thing{editTo(fields.Get("text"))}
	}
}

// checkFilesAreWhole finds a file that is stored without its games, or the other way round.
func (d *device) checkFilesAreWhole() {
	parts := map[string][2]bool{}
	for key := range d.browser.Rows {
		for part, prefix := range [...]string{"past/file/", "past/volume/"} {
			if rest, found := strings.CutPrefix(key, prefix); found {
				id, _, _ := strings.Cut(rest, "@")
				has := parts[id]
				has[part] = true
				parts[id] = has
			}
		}
	}
	for id, has := range parts {
		if has[0] != has[1] {
			fail("half of a file is stored", "%s has %v of %s", d.name, has, id)
		}
	}
}

// serve lets the storage and the worker answer, in as many turns as a library takes to load.
func (t *tab) serve() {
	isQuick := func(r job.Request) bool { return r.Kind.Quick() }
	for range 4 {
		if t.device.world.settleWhole(); slices.ContainsFunc(t.Requests(), isQuick) {
			t.Run("worker answers-quick")
		}
	}
}

// pressLabelled presses the first button of the place whose label starts so.
func (t *tab) pressLabelled(start string) bool {
	for _, node := range scenario.Find(t.Element("place"), "aria-label") {
		if label, _ := node.Attr("aria-label"); strings.HasPrefix(label, start) {
			t.Send(node.Press)
			return true
		}
	}
	return false
}

func (t *tab) toLibrary() bool {
	if !t.toOwnBoard() || !t.press("Library") {
		return false
	}
	t.serve()
	return !t.CutOff()
}

func (t *tab) saveStudy(shelf string) {
	if !t.toOwnBoard() {
		return
	}
	t.Follow("#analysis=f5d6")
	if t.serve(); !t.press("Save as a study") {
		return
	}
	t.serve()
	t.saveStudyOn(shelf)
	t.Follow("#")
}

// saveStudyOn fills in the open form. It gives each study a name of its own, since two may share one.
func (t *tab) saveStudyOn(shelf string) (saved bool) {
	name := shelf + " " + t.device.name + string(rune('a'+t.device.ledger.count%26)) + string(rune('a'+t.device.ledger.count/26%26))
	t.Fill("Name", name)
	if saved = t.press("Save"); saved {
		t.does(studyNamed(name), owned)
	}
	return saved
}

func (t *tab) openFile(name string) {
	if !t.toLibrary() {
		return
	}
	known := strings.Contains(scenario.Text(t.Element("place")), name+".txt")
	t.Drop(ui.File{Name: name + ".txt", Content: "black,white,moves\n" + name + ",Bo,f5d6\nBo," + name + ",f5f6"})
	if t.serve(); !known && strings.Contains(scenario.Text(t.Element("place")), name+".txt") {
		t.does(fileNamed(name+".txt"), owned)
	}
}

func (t *tab) editGame(name string) {
	if !t.toLibrary() || !t.Offers("Explore") && !t.Offers("Clear the filter") {
		return
	}
	t.Try("Clear the filter")
	t.Fill("Player", name)
	if t.serve(); t.pressLabelled("Edit: game") {
		changed := t.Field("Event") == ""
		if t.Fill("Event", name+" Open"); t.press("Save") && changed {
			t.does(editTo(name+" Open"), owned)
		}
	}
	t.serve()
}

// removeFromLibrary removes the first study or file of a shelf.
func (t *tab) removeFromLibrary(shelf string) {
	if !t.toLibrary() || !t.pressLabelled("Edit: "+shelf) {
		return
	}
	name := t.Field("Name")
	if t.press("Remove", "Remove") {
		t.serve()
		t.does(either(strings.HasSuffix(name, ".txt"), fileNamed(name), studyNamed(name)), removed)
	}
}

// TestLibrarySeeds draws from few actions, so that the library's often cross.
func TestLibrarySeeds(t *testing.T) {
	pool := strings.Fields(`save-study open-file open-file edit-game discard discard remember remember
		reload close restart-browser hide freeze look save load carry-to storage erase`)
	for seed := *firstSeed; seed < *firstSeed+*seeds/10; seed++ {
		g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
		steps := []string{"phone/1 remember"}
		for len(steps) < stepsPerRun {
			a, variant := actionNamed(pick(g, pool)), ""
			if a.variants != nil {
				variant = pick(g, a.variants)
			}
			steps = append(steps, ui.Join(" ", pick(g, []string{"phone/1", "phone/1", "phone/2", "laptop/1"}), a.name, variant))
		}
		if found := run(steps, nil); found != nil {
			steps, found = shrink(steps, found)
			t.Fatalf("seed %d: %s\n-steps '%s'", seed, found, strings.Join(steps, "; "))
		}
	}
}
