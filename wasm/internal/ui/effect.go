package ui

// Effect is something that the page asks the browser to do, after drawing.
type Effect interface{ effect() }

type (
	// Consume keeps the browser from acting on the key that was typed.
	Consume struct{}
	// Focus moves the focus to an element.
	Focus struct{ ID string }
	// FocusCursor moves the focus to the board's one Tab stop.
	FocusCursor struct{}
	// ShowBoard brings the board and its words into view, with as much as fits of what
	// is above them. InPlace leaves the page as it is if they are in view already.
	ShowBoard struct{ InPlace bool }
	// ShowCurrentMove scrolls the move list, and nothing else, to its current entry.
	ShowCurrentMove struct{}
	// UnlockSound comes within each gesture while sound is on: iOS plays nothing
	// that a gesture has not allowed.
	UnlockSound struct{}
	// PlaySound plays a sound.
	PlaySound struct{ Sound Sound }

	// SetParameter writes a choice into the address; an empty Value removes it.
	SetParameter struct{ Name, Value string }
	// SetFragment changes the "#…", in a new entry of the history if Push is set. State
	// stays with the entry, unseen.
	SetFragment struct {
		Fragment, State string
		Push            bool
	}

	// GoBack goes to the entry before, if the current one has the state From. A [Navigated] follows later.
	GoBack struct{ From string }

	// Copy puts the text of a field on the clipboard, and selects it there for
	// browsers that have none.
	Copy struct{ FieldID string }
	// Share offers a link to the system's share sheet.
	Share struct{ Text, Link string }
	// Download saves a text as a file. For a Name that ends in .png, the Text is SVG.
	Download struct{ Name, Text string }

	// Print opens the browser's dialog for printing the page.
	Print struct{}

	// StartWorker loads a worker. They count from 0.
	StartWorker struct{ Worker int }
	// PostToWorker sends it a message. An empty one only asks it to show that it runs.
	PostToWorker struct {
		Worker  int
		Message []byte
	}
	// StopWorker ends a worker. No event comes from it afterwards.
	StopWorker struct{ Worker int }

	// SwitchVersion lets the version that waits in the cache take over.
	SwitchVersion struct{}
	// Reload loads the page again.
	Reload struct{}

	// ReportFault writes what a panic carried to the console.
	ReportFault struct{ Fault any }

	// Dial opens a socket to the relay, in place of any earlier one of that number.
	Dial struct{ Socket Socket }
	// Send writes a message to the socket.
	Send struct {
		Socket  Socket
		Message string
	}
	// Disconnect closes the socket. No event comes from it afterwards.
	Disconnect struct{ Socket Socket }
)

// Sound is one of the page's sounds.
type Sound int

// The sounds.
const (
	DiscSound Sound = iota
	CallSound
	EndSound
	LowTimeSound
)

func (Consume) effect()         {}
func (Focus) effect()           {}
func (FocusCursor) effect()     {}
func (ShowBoard) effect()       {}
func (ShowCurrentMove) effect() {}
func (UnlockSound) effect()     {}
func (PlaySound) effect()       {}
func (SetParameter) effect()    {}
func (SetFragment) effect()     {}
func (GoBack) effect()          {}
func (Copy) effect()            {}
func (Share) effect()           {}
func (Download) effect()        {}
func (Print) effect()           {}
func (StartWorker) effect()     {}
func (PostToWorker) effect()    {}
func (StopWorker) effect()      {}
func (SwitchVersion) effect()   {}
func (Reload) effect()          {}
func (Dial) effect()            {}
func (Send) effect()            {}
func (Disconnect) effect()      {}
func (ReportFault) effect()     {}
