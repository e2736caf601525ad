// Package knowledge builds the computer's weights and books into a native
// program. A page fetches the same files instead, and gives them to [ai.Load].
package knowledge

import (
	_ "embed"
	"strings"
	"sync"

	"reversi/engine"
	"reversi/engine/ai"
)

var (
	//go:embed weights8.bin
	weights8 []byte
	//go:embed weights6.bin
	weights6 []byte
	//go:embed book8.bin
	book8 []byte
	//go:embed openings8.txt
	openings8 string
	//go:embed book6.bin
	book6 []byte

	for8 = loader(engine.Size8)
	for6 = loader(engine.Size6)
)

func loader(size engine.Size) func() (*ai.Knowledge, error) {
	return sync.OnceValues(func() (*ai.Knowledge, error) {
		weights, book := Files(size)
		return ai.Load(size, weights, book)
	})
}

// Files returns the built-in files of a board size, which the caller must not
// change.
func Files(size engine.Size) (weights, book []byte) {
	switch size {
	case engine.Size8:
		return weights8, book8
	case engine.Size6:
		return weights6, book6
	}
	return nil, nil
}

// Openings returns over a thousand balanced random openings of the 8 × 8 board,
// each eight moves long, for [engine.Replay].
func Openings() []string { return strings.Fields(openings8) }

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
