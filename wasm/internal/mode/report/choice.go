package report

import "reversi/wasm/internal/keep"

// The names of the report's choices in the store. With remembering on they outlive the tab,
// which is how a report goes on in the next one.
const (
	subjectChoice = "report"
	runningChoice = "report-running"
)

// choice is which report a tab has, and whether it runs. The store has the one that was last
// started in any tab. A tab follows that until it has shown a report, so two tabs can show two.
type choice struct {
	store keep.Choices
	// own is the subject once pinned is set, and on whether it runs while the store has another.
	own        subject
	pinned, on bool
}

func (c *choice) stored() subject { return parseSubject(c.store.Value(subjectChoice)) }

func (c *choice) subject() subject {
	if c.pinned {
		return c.own
	}
	return c.stored()
}

func (c *choice) isStored() bool { return !c.pinned || c.own == c.stored() }

func (c *choice) pin(s subject) {
	c.on = c.running() && s == c.subject()
	c.own, c.pinned = s, true
}

func (c *choice) running() bool {
	if c.isStored() {
		c.on = c.store.IsOn(runningChoice)
	}
	return c.on
}

func (c *choice) run(on bool) {
	if c.on = on; on && !c.isStored() {
		c.store.Choose(subjectChoice, c.own.String())
	}
	if c.isStored() {
		c.store.Switch(runningChoice, on)
	}
}
