package ui

// Dragged tells that a pointer, held down, went from one square to another of a
// board that is being set up.
type Dragged struct{ From, To string }

// Pasted is a text that was pasted on such a board.
type Pasted struct{ Text string }
