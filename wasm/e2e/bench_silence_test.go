//go:build !js

package e2e

import (
	"testing"
	"time"
)

// BenchmarkSilenceNoticed times how long both players take to learn that one
// of them has lost the network without a word.
func BenchmarkSilenceNoticed(b *testing.B) {
	const targetSeconds = 15
	var longest time.Duration
	for b.Loop() {
		m := startMatch(b)
		m.play(withPass.first(2)) // silence from just after a message is the worst case
		m.guestLine.set(stalled)
		since := time.Now()
		m.guest.reads("link.lost")
		m.host.reads("room.opponent-away")
		longest = max(longest, time.Since(since))
	}
	figure(b, longest.Seconds(), "s", targetSeconds)
}
