package ui

// The tabs of one browser find each other without storing anything.
type (
	// SitIn lets other tabs find this one in a room, or in none if Code is empty.
	SitIn struct{ Code string }
	// FindTab looks for another tab that sits in a room. Only a success is answered.
	FindTab struct{ Code string }
)

func (SitIn) effect()   {}
func (FindTab) effect() {}

// TabFound answers [FindTab].
type TabFound struct{ Code string }
