package ui

// Broadcast tells the page's other tabs in this browser, and stores nothing.
type Broadcast struct{ Message string }

func (Broadcast) effect() {}

// BroadcastReceived is another tab's [Broadcast].
type BroadcastReceived struct{ Message string }
