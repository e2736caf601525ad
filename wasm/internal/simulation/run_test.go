package simulation

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// use returns a tab, open and in front.
func (w *world) use(deviceName string, slot int) *tab {
	d := w.devices[slices.Index(deviceNames, deviceName)]
	if d.tabs[slot] == nil {
		d.open(slot, "")
	}
	t := d.tabs[slot]
	t.show()
	d.followErasure()
	d.share()
	return t
}

// step plays a line such as "phone/2 network offline": a device, one of its tabs, an
// action and its variant. A tab that is not open is opened first.
func (w *world) step(line string) {
	w.notef("== %s", line)
	sum := fnv.New64a()
	sum.Write([]byte(line))
	w.random = rand.New(rand.NewPCG(sum.Sum64(), 0))
	words := append(strings.Fields(line), "")
	deviceName, number, _ := strings.Cut(words[0], "/")
	a := actionNamed(words[1])
	if a == nil || !slices.Contains(deviceNames, deviceName) || ui.Number(number) < 1 || ui.Number(number) > tabsPerDevice ||
		words[2] != "" && !slices.Contains(a.variants, words[2]) {
		panic(fmt.Sprintf("%q is no step", line))
	}
	w.pass(50 * ui.Millisecond)
	a.do(w.use(deviceName, ui.Number(number)-1), words[2])
	w.settle()
	w.check()
}

// run plays steps in a new world, and returns the first violation or nil.
func run(steps []string, trace func(string, ...any)) (found *violation) {
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case *violation:
			found = stopped
		default:
			panic(fmt.Sprintf("%v, in\n%s", stopped, strings.Join(steps, "\n")))
		}
	}()
	w := newWorld()
	w.trace = trace
	for _, line := range steps {
		w.step(line)
	}
	w.notef("== the end")
	w.conclude()
	return nil
}

// shrink takes out steps, many at a time and then singly, for as long as the same rule is broken.
func shrink(steps []string, found *violation) ([]string, *violation) {
	for size, shorter := len(steps)/2, false; size > 0; shorter = false {
		for at := len(steps) - size; at >= 0; at -= size {
			fewer := slices.Delete(slices.Clone(steps), at, at+size)
			if again := run(fewer, nil); again != nil && again.rule == found.rule {
				steps, found, shorter = fewer, again, true
			}
		}
		if size > 1 || !shorter {
			size /= 2
		}
	}
	return steps, found
}
