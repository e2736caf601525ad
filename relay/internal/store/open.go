package store

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
)

// format rises whenever a store's layout or the stored form of a room does, so
// that an older relay refuses to start rather than fail on each room.
const format = 3

// Open returns the store that an operator named: "memory", a PostgreSQL URL or
// a file. The error never holds a password.
func Open(where string, log *slog.Logger) (Store, error) {
	scheme, _, isURL := strings.Cut(where, "://")
	switch {
	case strings.EqualFold(where, "memory"):
		return NewMemory(), nil
	case isURL && (scheme == "postgres" || scheme == "postgresql"):
		return openPostgres(where, log)
	case isURL || where == "":
		return nil, errors.New("want a file, memory or a postgres:// URL")
	}
	return openDisk(where)
}

func checkFormat(found int64) error {
	if found > format {
		return fmt.Errorf("written by a newer release (format %d, this relay reads up to %d)", found, format)
	}
	return nil
}
