package keep

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// Version is that of the stored entries and of the saved file.
const Version = 1

// A saved file is its heading and version, a line "key TAB fields" for each entry,
// and a last line with a checksum of those.
const heading, ending = "reversi-saved ", "end "

// FileError is why a file is refused. It is also the last part of its sentence's key.
type FileError string

// The causes.
const (
	NotSavedFile FileError = "other-file"
	Newer        FileError = "newer"
	Damaged      FileError = "damaged"
)

// File returns every entry as one text. The past must be known.
func (m *Memory) File() string {
	var lines []byte
	for _, key := range m.Keys("") {
		lines = append(lines, key+"\t"+string(m.entries[key])+"\n"...)
	}
	return heading + strconv.Itoa(Version) + "\n" + string(lines) + ending + checksum(string(lines)) + "\n"
}

// checksum is 32-bit FNV-1a.
func checksum(text string) string {
	sum := uint32(2166136261)
	for i := range len(text) {
		sum = (sum ^ uint32(text[i])) * 16777619
	}
	return strconv.Itoa(int(sum))
}

// ParseFile reads a saved file whole, or not at all. It forgives what editors and
// mail do to a text: a byte-order mark, other line ends, and empty lines.
func ParseFile(file string) (entries []ui.Stored, refusal FileError) {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimPrefix(file, "\ufeff"), "\n") {
		if line = strings.Trim(line, " \r"); line != "" {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 || !strings.HasPrefix(lines[0], heading) {
		return nil, NotSavedFile
	}
	switch version := ui.Number(lines[0][len(heading):]); {
	case version > Version:
		return nil, Newer
	case version < 1 || len(lines) < 2:
		return nil, Damaged
	}
	var body []byte
	for _, line := range lines[1 : len(lines)-1] {
		key, fields, _ := strings.Cut(line, "\t")
		if body = append(append(body, line...), '\n'); Fields(fields).Changed() == 0 {
			return nil, Damaged
		}
		entries = append(entries, ui.Stored{Key: key, Value: fields})
	}
	if lines[len(lines)-1] != ending+checksum(string(body)) {
		return nil, Damaged
	}
	return entries, ""
}

const (
	// GamePrefix starts the keys of games in progress.
	GamePrefix = "game/"
	// MovesField holds the moves of each.
	MovesField = "moves"
)

// Merge adds a file's entries, and returns how many were news. The later of each
// key wins, except that a game which went two ways is kept in both. The past must be known.
func (m *Memory) Merge(entries []ui.Stored) (added int) {
	var keys []string
	for _, entry := range entries {
		key, theirs := entry.Key, Fields(entry.Value)
		ours := m.entries[key]
		news := theirs.Changed() > ours.Changed()
		if id, isGame := strings.CutPrefix(key, GamePrefix); isGame {
			ourMoves, theirMoves := ours.Get(MovesField), theirs.Get(MovesField)
			if ours == "" {
				ourMoves = m.entries[ui.PastPrefix+id].Get(MovesField) // it may have been finished here
			}
			if news = !strings.HasPrefix(ourMoves, theirMoves); news && (!strings.HasPrefix(theirMoves, ourMoves) || ours == "" && ourMoves != "") {
				key += "-" + checksum(theirMoves)
				news = m.entries[key] == "" && m.entries[ui.PastPrefix+key[len(GamePrefix):]] == ""
			}
		}
		if news {
			m.entries[key], keys = theirs, append(keys, key)
		}
	}
	m.save(keys...)
	return len(keys)
}
