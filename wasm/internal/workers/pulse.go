package workers

import "reversi/wasm/internal/ui"

// A browser may end a worker without a word, for lack of memory. So one that has a task, and has
// long said nothing, is sent an empty message, which its script answers whatever the module is doing.
//
// The page counts those that go unanswered, and not the time. A tab that was frozen, or a device
// that slept, then costs one at most.
const (
	pulseInterval = 10 * ui.Second
	// A search reads its messages every 25 ms, and a download leaves the worker free to.
	mostMissed = 6
	// A quick job reads none until it is done, which takes long with a large file on a slow phone.
	missedPerMegabyte = 3
)

// pulse watches one worker.
type pulse struct {
	// at is when to ask next, or zero, and missed counts the questions since the worker was last heard.
	at     ui.Duration
	missed int
}

// setPulse leaves a hidden tab alone, whose workers a phone may stop while the page still runs.
func (p *Pool) setPulse(index int) {
	w := &p.workers[index]
	if busy := w.search.Done != nil || index == 0 && p.quick.Done != nil; !busy || w.startBy != 0 || p.page.Hidden {
		w.pulse = pulse{}
	} else if w.pulse.at == 0 {
		w.pulse.at = p.page.Now + pulseInterval
	}
}

func (p *Pool) takePulse(index int) {
	w, most := &p.workers[index], mostMissed
	if index == 0 {
		most += missedPerMegabyte * len(p.quick.Request.Text) >> 20
	}
	if w.pulse.missed >= most {
		p.fail(index, true)
		return
	}
	w.pulse = pulse{missed: w.pulse.missed + 1}
	p.page.Do(ui.PostToWorker{Worker: index})
}
