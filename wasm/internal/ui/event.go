package ui

// Event is something that happened to the page: one of the types below, or a
// request from one mode to whichever other serves it.
type Event any

// Action is what a control does. It is the event of that control's use, so a
// control that is not drawn, or is disabled, can do nothing.
type Action func()

// When returns the action, or nil, which disables its control.
func When(possible bool, action Action) Action {
	if possible {
		return action
	}
	return nil
}

// Started is the first event.
type Started struct {
	Site    Site
	Address Address
	// Languages are the browser's, most wanted first.
	Languages []string
	// TabStorage is what [WriteTabStorage] last stored in this tab.
	TabStorage string
	// Random fills a slice with bytes that nobody can guess.
	Random func([]byte)
	// CanShare is set where the system has a share sheet.
	Hidden, CanShare bool
	// Embedded is set in embed.html, which runs inside another site's page.
	Embedded bool
}

// Address is what follows the path in the address bar.
type Address struct {
	Query map[string]string
	// Fragment has neither its "#" nor percent escapes.
	Fragment string
	// State is what [SetFragment] left in this entry of the history, if anything.
	State string
}

// Navigated tells that a link, Back or Forward changed the address of the open page.
type Navigated struct{ Address Address }

// Typed is a key, named as by KeyboardEvent.key.
type Typed struct {
	Key string
	// Square is the cell that has the focus, if one has.
	Square           string
	OnBoard, InField bool
}

// CellFocused tells that a cell took the focus.
type CellFocused struct{ Square string }

// DialogDismissed tells that the browser has closed the dialog by itself.
type DialogDismissed struct{}

// Ticked tells that a time given to [Context.WakeAt] may have come.
type Ticked struct{}

// Woke tells that the page is back in view or the network has returned.
type Woke struct{}

// Shown tells that the tab came to the front, or went to the background.
type Shown struct{ InFront bool }

// Socket numbers the page's connections to the relay from 1.
type Socket int

// Connected tells that the socket of the latest [Dial] is open.
type Connected struct{ Socket Socket }

// Received is a message on that socket.
type Received struct {
	Socket  Socket
	Message string
}

// Disconnected tells that the socket closed or never opened.
type Disconnected struct {
	Socket Socket
	Cause  Cause
}

// Cause is what the browser knows of a failed connection.
type Cause string

// The causes.
const (
	Unreachable   Cause = "unreachable"
	Offline       Cause = "offline"
	Misconfigured Cause = "misconfigured"
)

// CoresCounted tells how many threads the device runs at once.
type CoresCounted struct{ Cores int }

// MemoryCounted tells roughly how much memory the device has. Only some browsers do.
type MemoryCounted struct{ Megabytes int }

// WorkerReplied is a message from a worker. An empty one only shows that it runs.
type WorkerReplied struct {
	Worker  int
	Message []byte
}

// WorkerFailed tells that a worker did not load, or has crashed.
type WorkerFailed struct {
	Worker int
	// Crashed is set if its module had begun to run.
	Crashed bool
}

// Copied answers [Copy].
type Copied struct{ OK bool }

// OfflineReady tells that every file of the page is in the cache.
type OfflineReady struct {
	// Fresh is set if they have only just arrived.
	Fresh bool
}

// UpgradeReady tells that a newer version waits in the cache.
type UpgradeReady struct{}

// Upgraded tells that it has taken over, so that a reload will run it. The
// files of the running version stay at hand.
type Upgraded struct{}

// Dragged tells that a pointer, held down, went from one square to another of a
// board that is being set up.
type Dragged struct{ From, To string }

// Pasted is a text that was pasted on such a board.
type Pasted struct{ Text string }
