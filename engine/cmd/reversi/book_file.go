package main

import (
	"errors"
	"flag"
	"io"
	"io/fs"
	"os"
	"time"
)

// maxBookBytes is far above any real book; what is cut off fails the checksum.
const maxBookBytes = 64 << 20

// readBookFile returns blank, unless that is nil, if FILE does not exist yet.
func readBookFile(c console, flags *flag.FlagSet, blank []byte) ([]byte, error) {
	input, err := c.open(flags)
	if blank != nil && errors.Is(err, fs.ErrNotExist) {
		return blank, nil
	}
	if err != nil {
		return nil, err
	}
	defer input.Close()
	return io.ReadAll(io.LimitReader(input, maxBookBytes))
}

// withCheckpoints writes a book before and after the work, and whenever the work calls
// checkpoint, but at most every ten seconds.
func withCheckpoints(path string, encode func() []byte, work func(checkpoint func() error) error) error {
	var saved time.Time
	save := func() error {
		saved = time.Now()
		if err := os.WriteFile(path+".part", encode(), 0o644); err != nil {
			return err
		}
		return os.Rename(path+".part", path)
	}
	// A path that cannot be written is better known before the work.
	if err := save(); err != nil {
		return err
	}
	err := work(func() error {
		if time.Since(saved) < 10*time.Second {
			return nil
		}
		return save()
	})
	return errors.Join(err, save())
}

// maxBookPositions keeps a book well under maxBookBytes.
const maxBookPositions = 5_000_000
