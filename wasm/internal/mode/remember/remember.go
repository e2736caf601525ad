// Package remember is "Remember on this device", and "My games" with its saved file.
package remember

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// waitLimit is how long the storage may take to open, or to read the past.
const waitLimit = 10 * ui.Second

const aidKey = "choice/aid"

// Part turns remembering on and off, and tells the modes what it finds.
type Part struct {
	mode.Passive
	page *mode.Page
	// turningOn is set until the storage has opened.
	turningOn bool
	// waitUntil is when to give up waiting for the storage, or zero.
	waitUntil ui.Duration
	// busy is set once the player has done something, or come for something else
	// than the last game.
	busy bool
	// aid is "Show legal moves" as last put.
	aid bool
	// problem is the key of a sentence about what could not be kept. It is told
	// once a visit, since every move would bring it back.
	problem string
	told    map[string]bool
	games   myGames
}

// New returns the part with remembering off.
func New(page *mode.Page) *Part { return &Part{page: page, told: map[string]bool{}} }

func (r *Part) Update(event ui.Event) {
	p, memory := r.page, r.page.Memory
	switch e := event.(type) {
	case ui.Started:
		r.busy = e.Address.Fragment != ""
	case ui.Action, ui.Typed:
		r.busy = true
	case mode.RememberWanted:
		r.turnOn()
	case ui.StorageOpened:
		r.opened(&e)
	case ui.PastRead:
		r.waitUntil = 0
		r.took(memory.TakePast(e.Entries), mode.Remembered{})
	case ui.StoredElsewhere:
		memory.Follow(e.Entries)
		p.Send(mode.Remembered{})
	case ui.StorageErased:
		r.forget()
	case ui.StorageFailed:
		memory.Unsaved(e.Entries)
		r.fail(e.Opening)
	case ui.Ticked:
		if r.waitUntil != 0 && p.Now >= r.waitUntil {
			r.fail(r.turningOn)
		}
	}
	if r.aid != p.Aid {
		r.aid = p.Aid
		memory.Put(aidKey, keep.Fields(ui.Either(p.Aid, "value=on", "")))
	}
	r.updateGames(event)
}

func (r *Part) turnOn() {
	if !r.page.Memory.On && !r.turningOn {
		r.turningOn, r.waitUntil = true, r.page.Now+waitLimit
		r.page.Do(ui.CreateStorage{})
	}
}

func (r *Part) opened(e *ui.StorageOpened) {
	p := r.page
	r.turningOn, r.waitUntil = false, 0
	r.took(p.Memory.Open(e.Entries), mode.Remembered{AtStart: e.AtStart})
	if !e.AtStart {
		return
	}
	p.Aid = p.Memory.Get(aidKey) != ""
	latest := ""
	for _, prefix := range [...]string{keep.GamePrefix, mode.SeatPrefix} {
		if keys := p.Memory.Keys(prefix); len(keys) > 0 && p.Memory.Get(keys[0]).Changed() > p.Memory.Get(latest).Changed() {
			latest = keys[0]
		}
	}
	if latest != "" && !r.busy && p.Allows(mode.Device) {
		p.Send(mode.ResumeWanted{Key: latest, Unasked: true})
	}
}

func (r *Part) took(damaged int, news mode.Remembered) {
	if r.page.Send(news); damaged > 0 {
		r.complain("remember.damaged")
	}
}

func (r *Part) fail(opening bool) {
	if r.turningOn {
		delete(r.told, "remember.blocked") // the player has just asked
	}
	r.turningOn, r.waitUntil = false, 0
	r.complain(ui.Either(opening, "remember.blocked", "remember.failed"))
}

func (r *Part) complain(problem string) {
	if !r.told[problem] {
		r.problem, r.told[problem] = problem, true
		r.page.Announce(r.page.Text(problem))
	}
}

func (r *Part) confirmErasing() {
	p := r.page
	p.Open(&mode.Dialog{Title: "erase.title", Body: func() []*ui.Node {
		return []*ui.Node{p.Paragraph("", "erase.text"), p.Confirmation("erase.confirm", func() {
			p.Do(ui.EraseStorage{})
			r.forget()
		})}
	}})
}

func (r *Part) forget() {
	r.page.Memory.Forget()
	r.turningOn, r.waitUntil, r.problem, r.aid = false, 0, "", false
	r.page.Send(mode.Remembered{})
	r.page.Say(r.page.Text("erase.done"))
}

func (r *Part) Frame(f *mode.Frame) {
	p := r.page
	option := p.Checkbox("remember", p.Memory.On || r.turningOn, func(on bool) {
		if on {
			r.turnOn()
		} else {
			r.confirmErasing()
		}
	})
	f.Options = append(f.Options, option, p.Paragraph("hint", ui.Either(p.Memory.On, "remember.hint-on", "remember.hint-off")))
	f.Offer(mode.Entry{Group: mode.Play, Label: "games.open", Icon: "list", Action: r.openGames, DuringGame: true})
	if r.problem != "" {
		f.Notify(ui.Box("div", "card warning", p.Paragraph("", r.problem), p.Button("remember.noted", func() { r.problem = "" })).Keyed("remember"))
	}
	if r.waitUntil != 0 {
		p.WakeAt(r.waitUntil)
	}
}
