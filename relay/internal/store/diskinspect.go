package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"runtime/debug"

	"go.etcd.io/bbolt"
)

// inspect reads all of an existing file without the right to write it, so that
// one that is refused is left as it was.
func inspect(path string) (summary, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return summary{}, nil
	case err != nil:
		return summary{}, err
	case !info.Mode().IsRegular():
		return summary{}, errors.New("not a file")
	case info.Size() == 0:
		return summary{}, nil
	}
	found, err := inspectFile(path, info.Size())
	if errors.Is(err, errDamaged) && halfMade(path, info.Size()) {
		return summary{}, os.Truncate(path, 0)
	}
	return found, err
}

// halfMade recognises the beginning of the four pages with which bbolt makes a
// file. A full disk leaves that behind, and it never held a room.
func halfMade(path string, size int64) bool {
	const (
		firstPages  = 4
		metaFlag    = 4
		magic       = 0xED0CDAED
		transaction = 64 // where the first page has its number, which is zero until the first commit
	)
	if size >= firstPages*int64(os.Getpagesize()) {
		return false
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	head := make([]byte, 20)
	binary.NativeEndian.PutUint16(head[8:], metaFlag)
	binary.NativeEndian.PutUint32(head[16:], magic)
	if len(content) < transaction+numberSize {
		return bytes.HasPrefix(head, content) || bytes.HasPrefix(content, head)
	}
	return bytes.HasPrefix(content, head) && binary.NativeEndian.Uint64(content[transaction:]) == 0
}

func inspectFile(path string, size int64) (found summary, err error) {
	db, err := openFile(path, true)
	if err != nil {
		return found, err
	}
	defer func() { _ = db.Close() }()
	// bbolt turns read-ahead off, and would fetch a cold file a page at a time.
	if file, err := os.Open(path); err == nil {
		_, _ = io.Copy(io.Discard, file)
		_ = file.Close()
	}
	// bbolt trusts its pages, and meets bad ones with a panic or a memory fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errDamaged, cause)
		}
	}()
	err = db.View(func(tx *bbolt.Tx) error {
		if tx.Size() > size {
			return fmt.Errorf("%w: the file is cut short", errDamaged)
		}
		if name, _ := tx.Cursor().First(); name == nil {
			return nil // a first start that was cut off
		}
		if err := inspectContent(tx); err != nil {
			return err
		}
		found = summarize(tx)
		return nil
	})
	return found, err
}

func inspectContent(tx *bbolt.Tx) error {
	meta := tx.Bucket(metaBucket)
	if meta == nil || getNumber(meta, formatKey) < 1 {
		return errDamaged
	}
	if err := checkFormat(getNumber(meta, formatKey)); err != nil {
		return err
	}
	if tx.Bucket(roomsBucket) == nil {
		return errDamaged
	}
	// Check has a goroutine of its own, where a memory fault would be fatal, so
	// every byte is touched here first.
	err := tx.ForEach(func(_ []byte, bucket *bbolt.Bucket) error {
		return bucket.ForEach(func(key, value []byte) error {
			crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
			return nil
		})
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
