package workers

import "reversi/wasm/internal/job"

// Sizes are in megabytes.
const (
	// All workers together may hold one part in deviceShare of the device's memory.
	deviceShare = 16
	// A device that does not tell is taken for a phone, unless it has many cores.
	phoneMemory, memoryPerCore = 4096, 512
	// usualWorker is what a searching worker is expected to hold, until one has held more.
	usualWorker = 60
)

// budget decides how many workers there may be.
type budget struct {
	// cores and memory are the device's, or zero if it does not tell.
	cores, memory int
	// first is what the first worker holds, which alone has the library. heaviest is the most that any other has held.
	first, heaviest int
	firstHasTables  bool
	// ceiling, unless zero, is the number that failures have left.
	ceiling int
}

// note takes what a worker tells of its memory.
func (b *budget) note(worker int, reply *job.Reply) {
	if worker == 0 {
		b.first, b.firstHasTables = reply.Megabytes, reply.HasTables
	} else {
		b.heaviest = max(b.heaviest, reply.Megabytes)
	}
}

// workers returns that number. There is always room for the first.
func (b *budget) workers() int {
	first, each, memory := b.first, max(usualWorker, b.heaviest), b.memory
	if memory == 0 {
		memory = max(phoneMemory, b.cores*memoryPerCore)
	}
	if !b.firstHasTables {
		first += each
	}
	byMemory := 1 + (memory/deviceShare-max(first, each))/each
	// Past four, half of the cores are usually slow ones, or second threads.
	count := min(b.cores, max(4, b.cores/2), byMemory, Most)
	if b.ceiling > 0 {
		count = min(count, b.ceiling)
	}
	return max(1, count)
}
