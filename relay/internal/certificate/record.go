package certificate

import (
	"errors"
	"fmt"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/store"
)

// never is a deadline that does not come, and does not mark its record as damaged.
const never = store.Unreadable / 2

// record keeps a [state] in the store.
type record struct {
	store store.Store
	code  string
}

// newRecord has a code with spaces and small letters, which no client can spell. It names the
// authority, so that a trial with another one leaves no untrusted certificate in use.
func newRecord(s store.Store, domain, directory string) record {
	return record{s, "certificate " + domain + " " + directory}
}

func (r record) load() (state, error) {
	stored, err := r.store.Load(r.code)
	if errors.Is(err, store.ErrNotFound) {
		return state{}, nil
	}
	s := state{revision: stored.Revision}
	if err == nil {
		err = codec.Decode(codec.AfterRooms, stored.Data, &s)
	}
	if err != nil {
		return state{}, fmt.Errorf("cannot read the certificate from the store: %w", err)
	}
	return s, nil
}

// save fails with [store.ErrConflict] if another relay has saved since s was loaded, which makes it a lock.
func (r record) save(s *state) error {
	err := r.store.Save(store.Record{
		Code: r.code, Kind: store.Setting, Revision: s.revision + 1, Deadline: never, Closed: true, Data: codec.Encode(codec.AfterRooms, s),
	}, s.revision)
	if err != nil {
		return fmt.Errorf("cannot write the certificate to the store: %w", err)
	}
	s.revision++
	return nil
}
