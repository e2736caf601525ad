package ui

// Steady makes one time out of a browser's two, of which neither will do: the time
// of day can be set back or forward, and the monotonic clock stands still while some
// devices sleep. It starts at the time of day.
type Steady struct {
	now, wall, monotonic Duration
	hidden               bool
}

// TimeJumped tells that the device slept or that its time of day was set. A page
// cannot always tell which, so whatever it counts down is worth checking.
type TimeJumped struct{}

// drift is more than the two clocks part by rounding and by gradual corrections.
const drift = Second / 2

// Read returns the time, given both clocks and whether the page is hidden. What the
// time of day alone has gained counts as sleep only if the page was hidden at either end.
func (s *Steady) Read(wall, monotonic Duration, hidden bool) (now Duration, jumped bool) {
	if s.now == 0 {
		s.now, s.wall, s.monotonic = max(wall, 1), wall, monotonic
	}
	elapsed := monotonic - s.monotonic
	gained := wall - s.wall - elapsed
	if gained > drift && (hidden || s.hidden) {
		elapsed += gained
	}
	*s = Steady{s.now + elapsed, wall, monotonic, hidden}
	return s.now, max(gained, -gained) > drift
}
