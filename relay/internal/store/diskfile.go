package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The layout of the file, which every later release must read.
var (
	metaBucket  = []byte("reversi")
	roomsBucket = []byte("rooms")
)

// The numbers in the meta bucket.
const (
	formatKey = "format"
	relayKey  = "relay"
	clockKey  = "clock"
)

// lockWait lets a relay that is stopping give up the file.
const lockWait = time.Second

var errDamaged = errors.New("damaged, or not a store of rooms")

func openFile(path string, readOnly bool) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, ReadOnly: readOnly, NoStatistics: true})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, errors.New("locked by another relay; stop it, or give this one its own store")
	case err != nil && readOnly && !errors.As(err, new(*fs.PathError)):
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return db, err
}

// inspect reads all of an existing file without the right to write it, so that
// one that is refused is left as it was.
func inspect(path string) (err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("not a file")
	case info.Size() == 0:
		return nil
	}
	db, err := openFile(path, true)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	// bbolt trusts its pages, and meets bad ones with a panic or a memory fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errDamaged, cause)
		}
	}()
	return db.View(func(tx *bbolt.Tx) error {
		if tx.Size() > info.Size() {
			return fmt.Errorf("%w: the file is cut short", errDamaged)
		}
		return inspectContent(tx)
	})
}

func inspectContent(tx *bbolt.Tx) error {
	if name, _ := tx.Cursor().First(); name == nil {
		return nil // a first start that was cut off
	}
	meta, rooms := tx.Bucket(metaBucket), tx.Bucket(roomsBucket)
	if meta == nil || getNumber(meta, formatKey) < 1 {
		return errDamaged
	}
	if err := checkFormat(getNumber(meta, formatKey)); err != nil {
		return err
	}
	if rooms == nil {
		return errDamaged
	}
	// Check has a goroutine of its own, where a memory fault would be fatal, so
	// every byte is touched here first.
	err := rooms.ForEach(func(code, value []byte) error {
		crc32.Update(crc32.ChecksumIEEE(code), crc32.IEEETable, value)
		return nil
	})
	for fault := range tx.Check(bbolt.WithKVStringer(withoutCodes{})) {
		err = cmp.Or(err, fault)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	return nil
}

// withoutCodes keeps room codes out of bbolt's messages.
type withoutCodes struct{}

func (withoutCodes) KeyToString([]byte) string   { return "…" }
func (withoutCodes) ValueToString([]byte) string { return "…" }

func getNumber(bucket *bbolt.Bucket, key string) int64 {
	value, _ := binary.Varint(bucket.Get([]byte(key)))
	return value
}

func putNumber(bucket *bbolt.Bucket, key string, value int64) error {
	return bucket.Put([]byte(key), binary.AppendVarint(nil, value))
}

// pack returns a record's value: its facts, their checksum, and the room.
func pack(r *Record) []byte {
	const usual = 24
	closed := int64(0)
	if r.Closed {
		closed = 1
	}
	value := make([]byte, 0, usual+len(r.Data))
	for _, fact := range [...]int64{r.Revision, int64(r.Deadline), r.Relays[0], r.Relays[1], closed} {
		value = binary.AppendVarint(value, fact)
	}
	return append(binary.BigEndian.AppendUint32(value, crc32.ChecksumIEEE(value)), r.Data...)
}

// unpack cannot fail, since one bad value must not stop the relay. It becomes
// a room that is due now and that nobody can read.
func unpack(code string, value []byte, now time.Duration) Record {
	unreadable := func() Record { return Record{Code: code, Revision: 1, Deadline: now, Data: bytes.Clone(value)} }
	var facts [5]int64
	at := 0
	for i := range facts {
		var length int
		if facts[i], length = binary.Varint(value[at:]); length <= 0 {
			return unreadable()
		}
		at += length
	}
	if len(value) < at+crc32.Size || binary.BigEndian.Uint32(value[at:]) != crc32.ChecksumIEEE(value[:at]) {
		return unreadable()
	}
	return Record{
		Code: code, Revision: facts[0], Deadline: time.Duration(facts[1]), Relays: [2]int64(facts[2:4]),
		Closed: facts[4] == 1, Data: bytes.Clone(value[at+crc32.Size:]),
	}
}
