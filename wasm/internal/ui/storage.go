package ui

// The browser's lasting storage holds texts by key. It exists only while the
// player wants to be remembered.

// PastPrefix starts the keys that are read only on demand, however many they are.
const PastPrefix = "past/"

// Stored is a text under its key. An empty Value stands for none.
type Stored struct{ Key, Value string }

type (
	// CreateStorage makes the storage, or opens the one that another tab has made.
	CreateStorage struct{}
	// Store writes texts, all or none, and tells the other tabs.
	Store struct{ Entries []Stored }
	// ReadPast asks for the keys under [PastPrefix].
	ReadPast struct{}
	// EraseStorage removes it whole.
	EraseStorage struct{}
)

func (CreateStorage) effect() {}
func (Store) effect()         {}
func (ReadPast) effect()      {}
func (EraseStorage) effect()  {}

// StorageOpened brings all but the past. It comes unasked soon after the start if
// there is a storage, and when another tab makes one.
type StorageOpened struct {
	Entries []Stored
	// AtStart is set if it was there when the page loaded.
	AtStart bool
}

// PastRead answers [ReadPast].
type PastRead struct{ Entries []Stored }

// StoredElsewhere is what another tab has written.
type StoredElsewhere struct{ Entries []Stored }

// StorageErased tells that another tab, or the browser, has removed the storage.
type StorageErased struct{}

// StorageFailed tells that the browser refused to open it, or else to read or write.
type StorageFailed struct {
	Opening bool
	// Entries are those that were not written.
	Entries []Stored
}

// SavedFileField is the key and id of the field that takes a saved file.
const SavedFileField = "games.load"

// SavedFileChosen is a file picked there. Past [MaxFileSize] its Content is not read.
type SavedFileChosen struct {
	Size    int
	Content string
}
