package ui

import "strconv"

// Duration counts nanoseconds like time.Duration, whose package would add 36 kB
// to the page.
type Duration int64

// Units of [Duration].
const (
	Millisecond Duration = 1e6
	Second               = 1000 * Millisecond
	Day                  = 24 * 60 * 60 * Second
)

// Seconds rounds up, as a countdown does.
func (d Duration) Seconds() int { return int((d + Second - 1) / Second) }

// Clock writes a countdown such as 4:05.
func (d Duration) Clock() string {
	s := d.Seconds()
	return strconv.Itoa(s/60) + ":" + strconv.Itoa(s%60/10) + strconv.Itoa(s%10)
}
