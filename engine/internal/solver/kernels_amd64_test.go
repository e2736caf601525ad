//go:build !purego

package solver

import (
	"testing"
	"unsafe"

	"github.com/stretchr/testify/require"
)

func eachKernel(t *testing.T, test func(*testing.T)) {
	if useAssembly {
		t.Run("assembly", test)
		useAssembly = false
		defer func() { useAssembly = true }()
	}
	t.Run("plain", test)
}

func TestSurroundingsHaveTheSizeThatTheAssemblyNeeds(t *testing.T) {
	require.EqualValues(t, 128, unsafe.Sizeof(surroundings{}))
}
