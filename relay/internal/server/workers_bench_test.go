package server_test

import (
	"runtime"
	"testing"

	"reversi/relay/internal/relaytest"
)

// BenchmarkStackOfAConnection counts the test's own reader of each socket too.
func BenchmarkStackOfAConnection(b *testing.B) {
	r := start(b)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		host, guest := relaytest.Pair(b, r.page, r.page)
		relaytest.Play(host, guest, "d3c3")
	}
	runtime.ReadMemStats(&after)
	b.ReportMetric(float64(after.StackInuse-before.StackInuse)/float64(2*b.N), "stack-B/connection")
}
