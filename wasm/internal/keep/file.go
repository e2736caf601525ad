package keep

import (
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// version is that of the stored rows and of the saved file.
const version = 2

// A saved file is its heading and version, a line "KIND/ID tab FIELDS" for each entry,
// and a last line with a checksum of those.
const fileHeading, fileEnding = "reversi-saved ", "end "

// FileError is why a file is refused. It is also the last part of its sentence's key.
type FileError string

// The causes.
const (
	NotSavedFile FileError = "other-file"
	Newer        FileError = "newer"
	Damaged      FileError = "damaged"
	// TooLarge is for a file that, with what is here, would make one that cannot be loaded.
	TooLarge FileError = "too-large"
)

// File returns all that the player owns as one text. [Everything] must have been read.
func (s *Store) File() string {
	var parts []string // joined once, since a library takes megabytes
	for _, k := range s.entries.kinds {
		for _, id := range k.ids() {
			if _, held := s.holdOf(SeatID(id)); !k.staysHere && (!k.ofSeat || held && !s.Leaving(SeatID(id)) && !s.mayBePupil(SeatID(id))) {
				parts = append(parts, k.byID[id].name(), "\t", string(k.byID[id].value), "\n")
			}
		}
	}
	lines := strings.Join(parts, "")
	return fileHeading + strconv.Itoa(version) + "\n" + lines + fileEnding + checksum(lines) + "\n"
}

// Leaving reports whether the player has left a seat whose room has yet to hear of it.
func (s *Store) Leaving(seat SeatID) bool {
	for _, promise := range s.Unsent(seat) {
		if promise.Command.Verb == protocol.Quit {
			return true
		}
	}
	return false
}

// Load merges a whole file or none of it, and returns how many entries were news.
// [Everything] must have been read.
func (s *Store) Load(file string) (added int, refusal FileError) {
	loaded, refusal := s.parseFile(file)
	if refusal != "" {
		return 0, refusal
	}
	size := len(s.File())
	for _, l := range loaded {
		known, _ := l.kind.get(l.id)
		if size += max(0, len(l.value)-len(known)); known == "" {
			size += len(l.kind.name) + len(l.id) + len("/\t\n")
		}
	}
	if size > ui.MaxSavedFileSize {
		return 0, TooLarge
	}
	for _, l := range loaded {
		if l.kind.add(l.id, l.value) {
			added++
		}
	}
	s.tell(Changed{})
	return added, ""
}

type loadedEntry struct {
	kind  *kind
	id    string
	value fields
}

func (s *Store) parseFile(file string) (loaded []loadedEntry, refusal FileError) {
	fileVersion, lines, refusal := splitFile(file)
	for _, line := range lines {
		name, text, _ := strings.Cut(line, "\t")
		kindName, id, _ := strings.Cut(name, "/")
		value, sound := fields(text), true
		if fileVersion == 1 {
			kindName, id, value, sound = fromVersion1(name, value)
		}
		if !sound { // that release saved damaged entries as they were
			kindName = s.damaged.kind.name
			id, value = setAside(ui.Stored{Key: name, Value: text})
		}
		switch k := s.entries.kind(kindName); {
		case k == nil:
			return nil, Newer
		case k.staysHere || k.ofSeat && !SeatID(id).Valid():
			return nil, Damaged
		default:
			loaded = append(loaded, loadedEntry{k, id, k.imported(value)})
		}
	}
	return loaded, refusal
}

// splitFile returns the lines of the entries. It forgives what editors and mail do to a
// text: a byte-order mark, other line ends, and empty lines.
func splitFile(file string) (fileVersion int, entries []string, refusal FileError) {
	var lines []string
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(file, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.Trim(line, " \t"); line != "" {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 || !strings.HasPrefix(lines[0], fileHeading) {
		return 0, nil, NotSavedFile
	}
	switch fileVersion = ui.Number(lines[0][len(fileHeading):]); {
	case fileVersion > version:
		return 0, nil, Newer
	case fileVersion < 1 || len(lines) < 2:
		return 0, nil, Damaged
	}
	entries = lines[1 : len(lines)-1]
	var body []string
	for _, line := range entries {
		name, value, _ := strings.Cut(line, "\t")
		body = append(body, name, "\t", value, "\n")
	}
	if lines[len(lines)-1] != fileEnding+checksum(strings.Join(body, "")) {
		return 0, nil, Damaged
	}
	return fileVersion, entries, ""
}
