package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
)

// quietInterval is how often a store without rooms still proves that it can
// write. Each beat would wear a laptop's disk for nothing.
const quietInterval = 30 * time.Second

// disk keeps rooms in a bbolt file, and answers reads from a copy in memory
// that holds only what has been committed.
type disk struct {
	*writer
	db      *bbolt.DB
	copy    *Memory
	changes chan string
	// proven is the service time of the last commit, or zero if it failed.
	proven atomic.Int64
}

func openDisk(path string) (Store, error) {
	d := &disk{copy: NewMemory(), changes: make(chan string, 1)}
	if err := d.open(path); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	d.writer = startWriter(d.commit)
	return d, nil
}

func (d *disk) open(path string) (err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := inspect(path); err != nil {
		return err
	}
	if d.db, err = openFile(path, false); err != nil {
		return err
	}
	if err = d.db.Update(d.restore); err != nil {
		_ = d.db.Close()
	}
	return err
}

// restore fills the copy, and takes the next relay number.
func (d *disk) restore(tx *bbolt.Tx) error {
	meta, err := tx.CreateBucketIfNotExists(metaBucket)
	if err != nil {
		return err
	}
	rooms, err := tx.CreateBucketIfNotExists(roomsBucket)
	if err != nil {
		return err
	}
	m := d.copy
	m.relay, m.clock = getNumber(meta, relayKey)+1, time.Duration(getNumber(meta, clockKey))
	for key, value := range map[string]int64{formatKey: format, relayKey: m.relay} {
		if err := putNumber(meta, key, value); err != nil {
			return err
		}
	}
	return rooms.ForEach(func(code, value []byte) error {
		record := unpack(string(code), value, m.clock)
		m.put(&record)
		return nil
	})
}

func (d *disk) commit(ctx context.Context, writes []write) error {
	now := d.copy.now()
	d.copy.markConflicts(writes)
	err := d.db.Update(func(tx *bbolt.Tx) error {
		rooms := tx.Bucket(roomsBucket)
		for i := range writes {
			if err := apply(rooms, &writes[i]); err != nil {
				return err
			}
		}
		return putNumber(tx.Bucket(metaBucket), clockKey, int64(now))
	})
	if err != nil {
		d.proven.Store(0)
		return err
	}
	d.proven.Store(int64(now))
	d.copy.putAll(writes)
	if ctx.Err() != nil {
		// The writers have given up, and may have read the rooms again too soon.
		select {
		case d.changes <- Everything:
		default:
		}
	}
	return nil
}

func apply(rooms *bbolt.Bucket, w *write) error {
	switch {
	case w.conflict:
		return nil
	case w.Revision == 0:
		return rooms.Delete([]byte(w.Code))
	}
	return rooms.Put([]byte(w.Code), pack(&w.Record))
}

func (d *disk) Relay() int64 { return d.copy.Relay() }

func (d *disk) Load(code string) (Record, error) { return d.copy.Load(code) }

func (d *disk) Count() (int, error) { return d.copy.Count() }

func (d *disk) Changes() <-chan string { return d.changes }

// Beat stores the clock before it winds it, so that it stops with the disk.
func (d *disk) Beat() (Pulse, error) {
	open, _ := d.copy.Count()
	if proven := time.Duration(d.proven.Load()); open > 0 || proven == 0 || d.copy.now()-proven > quietInterval {
		if err := d.submit(); err != nil {
			return Pulse{}, err
		}
	}
	return d.copy.Beat()
}

func (d *disk) Close() error {
	if err := d.stop(); err != nil {
		return err // closing the file would wait for the stuck commit too
	}
	return d.db.Close()
}
