// Package engine holds the rules of Reversi on 8 × 8 and 6 × 6 boards.
//
// A [State] is one position and a [Game] is a position with its history. Both
// are immutable values: playing returns a new one, so they can be kept,
// compared with earlier ones and shared between goroutines.
//
// Passes are never played. When a move leaves the opponent without a reply,
// the state after it has the same player to move and names who had to pass.
//
// The package does no I/O and does not import fmt, so that it stays small in
// WebAssembly.
package engine
