package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strconv"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The layout of the file, which every later release must read.
var (
	metaBucket  = []byte("reversi")
	roomsBucket = []byte("rooms")
	dueBucket   = []byte("due")
)

// The keys of the meta bucket.
const (
	formatKey = "format"
	relayKey  = "relay"
	clockKey  = "clock"
	secretKey = "secret"
)

// lockWait lets a relay that is stopping give up the file.
const lockWait = time.Second

var errDamaged = errors.New("damaged, or not a store of rooms")

// growthStep is how much the file grows at a time. With a large mapping, bbolt's
// own step would make even an empty store 16 MB.
const growthStep = 1 << 20

// mappingSize reserves address space for the file to grow into. bbolt can map a
// file again only once no reader is left, so a save that outgrew the mapping would
// wait for a backup to end. Windows would make the file as large as its mapping.
func mappingSize() int {
	if strconv.IntSize < 64 || runtime.GOOS == "windows" {
		return 0
	}
	return 1 << 30
}

func openFile(path string, readOnly bool) (*bbolt.DB, error) {
	options := &bbolt.Options{Timeout: lockWait, ReadOnly: readOnly, NoStatistics: true}
	if !readOnly {
		options.InitialMmapSize = mappingSize()
	}
	db, err := bbolt.Open(path, 0o600, options)
	switch {
	case err == nil:
		db.AllocSize = growthStep
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, errors.New("locked by another relay; stop it, or give this one its own store")
	case readOnly && !errors.As(err, new(*fs.PathError)):
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return db, err
}

func getNumber(bucket *bbolt.Bucket, key string) int64 {
	value, _ := binary.Varint(bucket.Get([]byte(key)))
	return value
}

func putNumber(bucket *bbolt.Bucket, key string, value int64) error {
	return bucket.Put([]byte(key), binary.AppendVarint(nil, value))
}
