package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
)

// quietInterval is how often a store without players keeps its clock and proves
// that it can write. Each heartbeat would wear a laptop's disk for nothing, and a
// crash in between only gives every deadline that much longer.
const quietInterval = 30 * time.Second

// disk keeps rooms in a bbolt file, and nothing of them in memory.
type disk struct {
	local
	writer
	db      *bbolt.DB
	changes chan Record
	// committedAt is the service time of the last commit, or zero if it failed.
	committedAt atomic.Int64
	// searched is when this relay's own rooms were last searched for forgotten ones.
	searched atomic.Int64
}

func openDisk(path string) (Store, error) {
	d := &disk{changes: make(chan Record, 1)}
	if err := d.open(path); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	d.writer = startWriter(1, d.commit)
	return d, nil
}

func (d *disk) open(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	found, err := inspect(path)
	if err != nil {
		return err
	}
	if d.db, err = openFile(path, false); err != nil {
		return err
	}
	if err = d.db.Update(func(tx *bbolt.Tx) error { return d.register(tx, found) }); err != nil {
		_ = d.db.Close()
	}
	return err
}

// register brings the file to the present format, and takes the next relay number.
func (d *disk) register(tx *bbolt.Tx, found summary) error {
	for _, name := range [][]byte{metaBucket, roomsBucket, dueBucket} {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	if found.transaction != tx.ID()-1 {
		found = summarize(tx) // another relay had the file in between
	}
	if !found.indexed {
		if err := rebuildIndex(tx); err != nil {
			return err
		}
	}
	meta := tx.Bucket(metaBucket)
	d.relay, d.previousStop = getNumber(meta, relayKey)+1, time.Duration(getNumber(meta, clockKey))
	d.clock, d.lastHeartbeat, d.counts, d.secret = d.previousStop, time.Now(), found.counts, newSecret()
	copy(d.secret[:], meta.Get([]byte(secretKey)))
	for key, value := range map[string]int64{formatKey: format, relayKey: d.relay} {
		if err := putNumber(meta, key, value); err != nil {
			return err
		}
	}
	return meta.Put([]byte(secretKey), d.secret[:])
}

func (d *disk) commit(ctx context.Context, writes []write) error {
	now := d.now()
	var change counts
	err := d.db.Update(func(tx *bbolt.Tx) error {
		rooms := tx.Bucket(roomsBucket)
		for i := range writes {
			if err := apply(rooms, &writes[i], &change); err != nil {
				return err
			}
		}
		return putNumber(tx.Bucket(metaBucket), clockKey, int64(now))
	})
	if err != nil {
		d.committedAt.Store(0)
		return err
	}
	d.committedAt.Store(int64(now))
	d.mu.Lock()
	d.counts.addAll(&change)
	d.mu.Unlock()
	if ctx.Err() != nil {
		// The writers have given up, and may have read the rooms again too soon.
		select {
		case d.changes <- Record{Code: Everything}:
		default:
		}
	}
	return nil
}

func apply(rooms *bbolt.Bucket, w *write, change *counts) error {
	if w.Code == "" {
		return nil // see saveClock
	}
	old := unpack(w.Code, rooms.Get([]byte(w.Code)))
	if w.conflict = old.Revision != w.previous; w.conflict {
		return nil
	}
	for i := range w.outbox {
		if err := replace(rooms, new(Record), &w.outbox[i], change); err != nil {
			return err
		}
	}
	return replace(rooms, &old, &w.Record, change)
}

func replace(rooms *bbolt.Bucket, old, next *Record, change *counts) error {
	change.add(old, -1)
	change.add(next, 1)
	if err := reindex(rooms.Tx(), old, next); err != nil {
		return err
	}
	if next.Revision == 0 {
		return rooms.Delete([]byte(next.Code))
	}
	return rooms.Put([]byte(next.Code), pack(next))
}

// saveClock waits for a commit, since each holds the clock.
func (d *disk) saveClock() error { return d.Save(Record{}, 0) }

func (d *disk) Load(code string) (record Record, err error) {
	err = d.db.View(func(tx *bbolt.Tx) error {
		if record = unpack(code, tx.Bucket(roomsBucket).Get([]byte(code))); record.Revision == 0 {
			return ErrNotFound
		}
		record.Data = bytes.Clone(record.Data)
		return nil
	})
	return record, err
}

func (d *disk) Changes() <-chan Record { return d.changes }

// Heartbeat stores the clock before it advances it, so that it stops with the disk.
func (d *disk) Heartbeat() (Status, error) {
	d.mu.Lock()
	occupied := d.counts.occupied
	d.mu.Unlock()
	if committedAt := time.Duration(d.committedAt.Load()); occupied > 0 || committedAt == 0 || d.now()-committedAt > quietInterval {
		if err := d.saveClock(); err != nil {
			return Status{}, err
		}
	}
	status := Status{Now: d.advanceClock()}
	err := d.db.View(func(tx *bbolt.Tx) error {
		d.collect(tx, &status)
		return nil
	})
	return status, err
}

// Copy writes the records one by one. The file's own free pages still hold removed rooms, with their players' names.
func (d *disk) Copy(path string) error {
	const bytesInACommit = 16 << 20
	to, err := bbolt.Open(path, 0o600, &bbolt.Options{NoSync: true})
	if err != nil {
		return err
	}
	to.AllocSize = growthStep
	return errors.Join(bbolt.Compact(to, d.db, bytesInACommit), to.Sync(), to.Close())
}

func (d *disk) Purge() (removed int, err error) {
	err = d.db.Update(func(tx *bbolt.Tx) error {
		var writes []write
		eachRecord(tx, func(r *Record) {
			if r.Deadline == Unreadable {
				writes = append(writes, write{Record: Record{Code: r.Code}, previous: r.Revision})
			}
		})
		for i := range writes {
			// They are closed, so no count changes.
			if err := apply(tx.Bucket(roomsBucket), &writes[i], new(counts)); err != nil {
				return err
			}
		}
		removed = len(writes)
		return nil
	})
	return removed, err
}

// Retire stops the clock, since nobody can play until the next relay starts.
func (d *disk) Retire() {
	d.advanceClock()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.retired = true
}

func (d *disk) Close() error {
	if d.committedAt.Load() != 0 {
		_ = d.saveClock() // if this fails, deadlines are a little later
	}
	if err := d.stop(); err != nil {
		return err // closing the file would wait for the stuck commit too
	}
	return d.db.Close()
}
