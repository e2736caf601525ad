//go:build unix

package main

import (
	"os"
	"syscall"
)

// backupSignals ask for a copy of the store now.
var backupSignals = []os.Signal{syscall.SIGUSR1}
