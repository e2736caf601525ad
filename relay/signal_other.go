//go:build !unix

package main

import "os"

var backupSignals []os.Signal
