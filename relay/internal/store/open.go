package store

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
)

// format is the version of a store's own layout. A room's bytes have theirs.
const format = 1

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
