package keep

import (
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// Archive names values that are read only while a part wants them, so that the start
// does not grow with the number of finished games.
type Archive string

// Everything is all the archives.
const Everything = Archive(ui.PastPrefix)

// archives tracks which are wanted, and which of those have been read.
type archives struct {
	// wanted are those of the last event, and asked those of this one so far.
	wanted, asked []string
	read          []string
}

// Want reads an archive, and keeps it up to date until an event passes without this call.
// It reports whether the values are here.
func (s *Store) Want(archive Archive) bool {
	a := &s.device.archives
	if !slices.Contains(a.asked, string(archive)) {
		a.asked = append(a.asked, string(archive))
	}
	return s.Has(archive)
}

// WantGames wants every finished game and mistake, and none of the library's megabytes. It
// reports whether they are here.
func (s *Store) WantGames() bool {
	// Version 1 kept a finished game under its id alone, which is a number or starts with "room".
	for _, start := range strings.Split("0 1 2 3 4 5 6 7 8 9 room-", " ") {
		s.Want(Everything + Archive(start))
	}
	games, mistakes := s.Want(s.Games.Archive()), s.Want(s.Mistakes.Archive())
	return games && mistakes && s.Has(Everything+"room-")
}

// Has reports whether the values of an archive that is wanted are here.
func (s *Store) Has(archive Archive) bool {
	return !s.On() || hasPrefixIn(s.device.archives.read, string(archive))
}

func hasPrefixIn(prefixes []string, key string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// endEvent reports whether an archive is wanted that has not been read.
func (a *archives) endEvent() (unread bool) {
	a.wanted, a.asked = a.asked, nil
	var still []string
	for _, archive := range a.wanted {
		if hasPrefixIn(a.read, archive) {
			still = append(still, archive)
		} else {
			unread = true
		}
	}
	a.read = still
	return unread
}

// toRead leaves out the archives that lie within another. Unless another tab may have removed it,
// it also leaves out a volume that is here, which is large and never changes.
func (d *device) toRead() []string {
	a := &d.archives
	return slices.DeleteFunc(slices.Clone(a.wanted), func(archive string) bool {
		volumeIsHere := !d.stale && strings.HasPrefix(archive, string(d.store.Volumes.Archive())) && hasPrefixIn(a.read, archive)
		return volumeIsHere || slices.ContainsFunc(a.wanted, func(other string) bool { return other != archive && strings.HasPrefix(archive, other) })
	})
}
