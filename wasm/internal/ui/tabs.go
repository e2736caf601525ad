package ui

// The tabs of one browser reach each other without storing anything.
type (
	// TellTabs gives every other tab a [TabSpoke]. A frozen tab gets it late, or never.
	TellTabs struct{ Message string }
	// ShowSeats lets other tabs find these seats, in place of any earlier ones. Each is
	// a room's code followed by a key.
	ShowSeats struct{ Seats []string }
	// FindSeats looks for the seats that other tabs show in a room. Each gives a [SeatFound].
	FindSeats struct{ Code string }
)

func (TellTabs) effect()  {}
func (ShowSeats) effect() {}
func (FindSeats) effect() {}

// TabSpoke is another tab's [TellTabs].
type TabSpoke struct{ Message string }

// SeatFound answers [FindSeats], perhaps more than once.
type SeatFound struct{ Seat string }
