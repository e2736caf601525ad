package store

import (
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strings"
)

// format rises whenever a store's layout or the stored form of a record does, so
// that an older relay refuses to start rather than fail on each record.
const format = 4

var (
	// postgresSettings is PostgreSQL's other way to name a database, as in "host=db dbname=reversi".
	postgresSettings = regexp.MustCompile(`^\s*[a-z_]+\s*=[^;]*$`)
	// mistypedDatabase would otherwise name a new file, password included.
	mistypedDatabase = regexp.MustCompile(`(?i)://|^postgres(ql)?:|password\s*=|^[^/\\]+:[^/\\]*@`)
)

// Open returns the store that an operator named: "memory", a PostgreSQL database or
// a file. The error never holds a password.
func Open(where string, log *slog.Logger) (Store, error) {
	scheme, _, isURL := strings.Cut(where, "://")
	switch {
	case strings.EqualFold(where, "memory"):
		return NewMemory(), nil
	case isURL && (scheme == "postgres" || scheme == "postgresql"), postgresSettings.MatchString(where):
		return openPostgres(where, log)
	case mistypedDatabase.MatchString(where) || where == "":
		return nil, errors.New("want a file, memory or a URL such as postgres://user:password@host/database")
	}
	return openDisk(where)
}

func checkFormat(found int64) error {
	if found > format {
		return fmt.Errorf("written by a newer release (format %d, this relay reads up to %d)", found, format)
	}
	return nil
}
