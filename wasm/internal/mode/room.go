package mode

// Room is a mode of the [Remote] layer. It only tells how its game stands. Package
// app decides from that what may be opened, so no other mode has to ask.
type Room interface {
	Mode
	Restrictions() Restrictions
}

// Restrictions are what a room's game forbids elsewhere in the page.
type Restrictions struct {
	// Live is set until the game is over. Nothing leads from it to the engine meanwhile.
	Live bool
	// Exclusive closes every other place for as long as the game is Live.
	Exclusive bool
	// Binding is set if the room must be left before another game is played or watched.
	Binding bool
}

// Opening is an event that asks for a mode. It is dropped, and the player told why,
// while a room forbids that mode's layer.
type Opening interface{ Opens() Layer }

func (PlayWanted) Opens() Layer     { return Device }
func (ResumeWanted) Opens() Layer   { return Device }
func (ReviewWanted) Opens() Layer   { return Study }
func (AnalysisWanted) Opens() Layer { return Study }
func (EditWanted) Opens() Layer     { return Study }
func (PuzzlesWanted) Opens() Layer  { return Study }
func (LessonWanted) Opens() Layer   { return Study }
