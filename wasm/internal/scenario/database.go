package scenario

import (
	"maps"
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// Database stands in for a browser's IndexedDB, as package browser uses it.
type Database struct {
	// Rows is nil while there is no database.
	Rows map[string]string
	// Full refuses every write that adds a row, and Blocked every connection.
	Full, Blocked bool
}

// Open connects, and answers with what it then reads.
func (d *Database) Open(e ui.OpenStorage) ui.StorageAnswered {
	switch {
	case d.Rows == nil && len(e.Initial) == 0:
		return ui.StorageAnswered{Request: e.Request, Failure: ui.StorageMissing}
	case d.Blocked:
		return ui.StorageAnswered{Request: e.Request, Failure: ui.StorageBroken}
	case d.Rows == nil:
		d.Rows = map[string]string{}
		d.put(e.Initial)
	}
	return d.Read(ui.ReadStorage{Request: e.Request, Prefixes: e.Prefixes})
}

// Read answers on a connection that is open.
func (d *Database) Read(e ui.ReadStorage) ui.StorageAnswered {
	answer := ui.StorageAnswered{Request: e.Request}
	for _, key := range slices.Sorted(maps.Keys(d.Rows)) {
		asked := slices.ContainsFunc(e.Prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
		if asked || !strings.HasPrefix(key, ui.PastPrefix) {
			answer.Rows = append(answer.Rows, ui.Stored{Key: key, Value: d.Rows[key]})
		}
	}
	return answer
}

// Write answers on a connection that is open.
func (d *Database) Write(e ui.WriteStorage) ui.StorageAnswered {
	if d.Full && slices.ContainsFunc(e.Rows, func(row ui.Stored) bool { return row.Value != "" }) {
		return ui.StorageAnswered{Request: e.Request, Failure: ui.StorageFull}
	}
	d.put(e.Rows)
	return ui.StorageAnswered{Request: e.Request}
}

func (d *Database) put(rows []ui.Stored) {
	for _, row := range rows {
		if d.Rows[row.Key] = row.Value; row.Value == "" {
			delete(d.Rows, row.Key)
		}
	}
}
