package ui

// The device's storage is a database of texts by key. It exists only while the player
// has asked for something to be kept. Package keep is its only user.

// PastPrefix starts the keys that are read only on demand, however many they are.
const PastPrefix = "past/"

// Stored is a text under its key. Writing an empty Value deletes the key.
type Stored struct{ Key, Value string }

// Each effect with a Request gets one [StorageAnswered]. Reads and writes are carried
// out, and answered, in the order of their effects.
type (
	// OpenStorage connects to the database, in place of any earlier connection, and then
	// reads as [ReadStorage] does. A database that is not there is made only if there are
	// Initial rows, which it then holds from the start.
	OpenStorage struct {
		Request  int
		Initial  []Stored
		Prefixes []string
	}
	// ReadStorage reads, at one moment, all the keys outside [PastPrefix] and those
	// within it that have one of the Prefixes.
	ReadStorage struct {
		Request  int
		Prefixes []string
	}
	// WriteStorage writes rows, all or none.
	WriteStorage struct {
		Request int
		Rows    []Stored
	}
	// CloseStorage ends the connection, which would hold up another tab's erasing.
	CloseStorage struct{}
	// EraseStorage replaces every row by Marker, and then deletes the database. The
	// answer waits for as long as another tab keeps its connection, and for the openings
	// that other tabs asked for meanwhile, so that none leaves an empty database behind.
	EraseStorage struct {
		Request int
		Marker  Stored
	}
	// DropEmptyStorage deletes the database if it holds no more than one row, and ends the connection.
	DropEmptyStorage struct{}
	// ProtectStorage finds out whether the browser may erase the database by itself, and
	// first asks it not to if Ask is set. The answer is [StorageProtected].
	ProtectStorage struct{ Ask bool }

	// WriteTabStorage stores the text that this tab finds again after a reload. An
	// empty one leaves nothing stored.
	WriteTabStorage struct{ Text string }
)

func (OpenStorage) effect()      {}
func (ReadStorage) effect()      {}
func (WriteStorage) effect()     {}
func (CloseStorage) effect()     {}
func (EraseStorage) effect()     {}
func (DropEmptyStorage) effect() {}
func (ProtectStorage) effect()   {}
func (WriteTabStorage) effect()  {}

// StorageFailure is why a request was not carried out.
type StorageFailure string

// The failures.
const (
	// StorageMissing answers an [OpenStorage] that found no database, and was not to make one.
	StorageMissing StorageFailure = "missing"
	StorageFull    StorageFailure = "full"
	// StorageBroken is any other: the browser forbids storage, or the connection is lost.
	StorageBroken StorageFailure = "broken"
)

// StorageAnswered answers a request, with the Rows that it read.
type StorageAnswered struct {
	Request int
	Failure StorageFailure
	Rows    []Stored
}

// StorageClosed tells that the connection has ended by itself, which says nothing of the data.
type StorageClosed struct {
	// Deleting is set if it made way for a deletion that a page asked for, and not the browser.
	Deleting bool
}

// StorageProtected answers [ProtectStorage].
type StorageProtected struct{ Protected bool }

// SavedFileField is the key and id of the field that takes a saved file.
const SavedFileField = "games.load"

// MaxSavedFileSize is in bytes, and has room for half a million games.
const MaxSavedFileSize = 128 << 20

// SavedFileChosen is a file picked there. Past [MaxSavedFileSize] its Content is not read.
type SavedFileChosen struct {
	Size    int
	Content string
}
