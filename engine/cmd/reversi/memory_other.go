//go:build !unix && !windows

package main

// probeMemory has no way to ask in WebAssembly.
func probeMemory(int) error { return nil }
