package store

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"slices"
	"time"

	"go.etcd.io/bbolt"
)

// The due bucket finds the rooms that a heartbeat must name. Its keys are a relay, a
// deadline and a code, and it has no values. A room with nobody in it is under
// relay zero, and any other is under each of its relays with no deadline.
const (
	numberSize = 8
	codeOffset = 2 * numberSize
)

func appendKey(key []byte, relay int64, deadline time.Duration, code string) []byte {
	key = binary.BigEndian.AppendUint64(key, uint64(relay))
	return append(binary.BigEndian.AppendUint64(key, uint64(deadline)), code...)
}

func indexKeys(r *Record) (keys [][]byte) {
	add := func(relay int64, deadline time.Duration) {
		keys = append(keys, appendKey(make([]byte, 0, codeOffset+len(r.Code)), relay, deadline, r.Code))
	}
	if r.Revision != 0 && !r.occupied() {
		add(0, r.Deadline)
	}
	for seat, relay := range r.Relays {
		if relay != 0 && !slices.Contains(r.Relays[:seat], relay) {
			add(relay, 0)
		}
	}
	return keys
}

func reindex(tx *bbolt.Tx, old, next *Record) error {
	if old.occupied() && old.Relays == next.Relays {
		return nil
	}
	index := tx.Bucket(dueBucket)
	for _, key := range indexKeys(old) {
		if err := index.Delete(key); err != nil {
			return err
		}
	}
	return putKeys(index, indexKeys(next))
}

func putKeys(index *bbolt.Bucket, keys [][]byte) error {
	for _, key := range keys {
		if err := index.Put(key, []byte{}); err != nil {
			return err
		}
	}
	return nil
}

// collect adds to a status the rooms of earlier relays, then the overdue ones.
func (d *disk) collect(tx *bbolt.Tx, status *Status) {
	rooms, cursor := tx.Bucket(roomsBucket), tx.Bucket(dueBucket).Cursor()
	last := d.relay
	// Forgotten rooms are rare, and finding them means reading all that are in play.
	if searched := time.Duration(d.searched.Load()); searched == 0 || status.Now-searched > quietInterval {
		d.searched.Store(int64(status.Now))
		last++
	}
	for _, span := range [][2][]byte{
		{appendKey(nil, 1, 0, ""), appendKey(nil, last, 0, "")},
		{appendKey(nil, 0, 0, ""), appendKey(nil, 0, status.Now+1, "")},
	} {
		for key, _ := cursor.Seek(span[0]); key != nil && bytes.Compare(key, span[1]) < 0 && len(status.Due) < maxDue; key, _ = cursor.Next() {
			record := unpack(string(key[codeOffset:]), rooms.Get(key[codeOffset:]))
			// A room under two relays is named once, under the earlier.
			if keys := indexKeys(&record); len(keys) < 2 || bytes.Equal(key, slices.MinFunc(keys, bytes.Compare)) {
				status.addIfDue(&record, d.alive)
			}
		}
	}
}

// summary is what a relay learns from reading a whole file.
type summary struct {
	counts
	// indexed is unset if the index disagrees with the rooms, as it does in a
	// file of an earlier format or after damage to a room.
	indexed     bool
	transaction int
}

func summarize(tx *bbolt.Tx) summary {
	s := summary{transaction: tx.ID()}
	seed, difference := maphash.MakeSeed(), uint64(0)
	eachRecord(tx, func(r *Record) {
		s.add(r, 1)
		for _, key := range indexKeys(r) {
			difference += maphash.Bytes(seed, key)
		}
	})
	if index := tx.Bucket(dueBucket); index != nil {
		_ = index.ForEach(func(key, _ []byte) error {
			difference -= maphash.Bytes(seed, key)
			return nil
		})
	}
	s.indexed = difference == 0
	return s
}

func rebuildIndex(tx *bbolt.Tx) error {
	if err := tx.DeleteBucket(dueBucket); err != nil {
		return err
	}
	index, err := tx.CreateBucket(dueBucket)
	if err != nil {
		return err
	}
	var keys [][]byte
	eachRecord(tx, func(r *Record) { keys = append(keys, indexKeys(r)...) })
	// Within one transaction, keys in any other order take quadratic time.
	slices.SortFunc(keys, bytes.Compare)
	return putKeys(index, keys)
}

func eachRecord(tx *bbolt.Tx, visit func(*Record)) {
	var record Record
	_ = tx.Bucket(roomsBucket).ForEach(func(code, value []byte) error {
		record = unpack(string(code), value)
		visit(&record)
		return nil
	})
}
