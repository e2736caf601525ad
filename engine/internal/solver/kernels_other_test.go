//go:build !amd64 || purego

package solver

import "testing"

func eachKernel(t *testing.T, test func(*testing.T)) { t.Run("plain", test) }
