//go:build js && wasm

package main

import (
	"runtime"
	"runtime/debug"
)

// A module's memory never shrinks, so whatever garbage it once held counts for good.

// limitGarbage keeps the memory from growing to twice what a library and the search's
// tables take. They hold few pointers, so collecting more often costs little.
func limitGarbage() { debug.SetGCPercent(40) }

// collector runs between searches. The runtime alone would wait for garbage in
// proportion to the tables, which make none.
type collector struct{ allocated uint64 }

func (c *collector) collect() {
	const mostGarbage = 2 << 20
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.TotalAlloc-c.allocated > mostGarbage {
		c.allocated = stats.TotalAlloc
		runtime.GC()
	}
}

func megabytes() int {
	const megabyte = 1_000_000
	return (self.Get("memory").Get("buffer").Get("byteLength").Int() + megabyte - 1) / megabyte
}
