//go:build unix

package main

import "golang.org/x/sys/unix"

// probeMemory asks the system for memory and gives it back. Go's own allocator
// would answer a refusal with a crash that cannot be recovered from.
func probeMemory(bytes int) error {
	memory, err := unix.Mmap(-1, 0, bytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return err
	}
	return unix.Munmap(memory)
}
