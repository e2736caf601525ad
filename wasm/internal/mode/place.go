package mode

import "reversi/wasm/internal/ui"

// Place is a screen with an address and no board, such as a list. It covers the modes, which
// wait as they were left. Its owner opens it with [Host.Visit], from its entry and its link.
type Place struct {
	// Title is the key of its text, and Link the "#…" that opens it.
	Title, Link string
	// Heading, if set, is a name that stands in for the title.
	Heading string
	Body    func() []*ui.Node
	// Bookmark comes back with Link after a reload, Back or Forward. See [Resumable].
	Bookmark Bookmark
	// DuringGame places open while a [Room] closes the others. The page then shows the way back to it.
	DuringGame bool
}

// Harmless is a part whose links open only places that are [Place.DuringGame].
type Harmless interface{ Harmless() }
