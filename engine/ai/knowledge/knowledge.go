// Package knowledge builds the computer's weights and book into a native
// program. A page fetches the same files instead, and gives them to [ai.Load].
package knowledge

import (
	_ "embed"
	"sync"

	"reversi/engine"
	"reversi/engine/ai"
)

var (
	//go:embed weights8.bin
	weights8 []byte
	//go:embed weights6.bin
	weights6 []byte
	book6    []byte

	for8 = sync.OnceValues(func() (*ai.Knowledge, error) { return ai.Load(engine.Size8, weights8, nil) })
	for6 = sync.OnceValues(func() (*ai.Knowledge, error) { return ai.Load(engine.Size6, weights6, book6) })
)

// For returns the knowledge of a board size, which is loaded on first use.
func For(size engine.Size) (*ai.Knowledge, error) {
	switch size {
	case engine.Size8:
		return for8()
	case engine.Size6:
		return for6()
	}
	return nil, engine.ErrSize
}
