package protocol

// Duration counts nanoseconds like time.Duration, whose package would add
// 36 kB to the page.
type Duration int64
