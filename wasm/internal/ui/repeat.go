package ui

// A double tap, or Enter pressed twice, means one thing. But the first press
// often changes the page, and the second would land on whatever came in its place.

const (
	doubleTapTime     = 300 * Millisecond
	doubleTapDistance = 24 // CSS pixels
	// A key is struck twice more slowly than a screen is tapped.
	doubleKeyTime = 500 * Millisecond
)

// Tap is a press by a finger or a mouse.
type Tap struct {
	Time Duration
	X, Y float64
}

// Near reports whether a tap could be the second half of a double tap.
func (t Tap) Near(first Tap) bool {
	dx, dy := t.X-first.X, t.Y-first.Y
	return t.Time-first.Time <= doubleTapTime && dx*dx+dy*dy <= doubleTapDistance*doubleTapDistance
}

// Target is what a second tap lands on, compared with the time of the first.
type Target struct {
	// Same is set if the first tap landed on it too.
	Same bool
	Cell bool
	// Arrived is set if it has since been made, moved or uncovered.
	Arrived bool
}

// Takes reports whether a target takes a tap that is [Tap.Near] the one before.
// A button that stays put takes both, so that one can step quickly; a cell has
// nothing to add but a complaint that it is taken.
func (t Target) Takes() bool { return !t.Arrived && (!t.Same || !t.Cell) }

// Keystroke is a press of Enter or Space.
type Keystroke struct {
	Key  string
	Time Duration
	// Held is set when the keyboard repeats a key that is still down.
	Held bool
}

// Repeats reports whether a keystroke is an echo of the one before, which no
// control that the page has focused in between may take.
func (k Keystroke) Repeats(first Keystroke) bool {
	return k.Held || k.Key == first.Key && k.Time-first.Time <= doubleKeyTime
}
