package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
)

func (t *trainer) path(number int, kind string) string {
	return filepath.Join(t.work, fmt.Sprintf("round-%02d.%s", number+1, kind))
}

// checkWorkFolder refuses to mix the rounds of runs with different settings.
func (t *trainer) checkWorkFolder() error {
	if err := os.MkdirAll(t.work, 0o755); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(t.out)); err != nil {
		return fmt.Errorf("-out: %w", err)
	}
	settings := fmt.Sprintf("size %d, seed %d, scale %g, %d games with checksum %08x, first weights with checksum %08x",
		t.size, t.seed, t.scale, len(t.openings), crc32.ChecksumIEEE(fmt.Append(nil, t.openings)), t.firstChecksum)
	if t.refine {
		settings += ", which it refines"
	}
	path := filepath.Join(t.work, "settings.txt")
	earlier, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return writeAtomically(path, []byte(settings))
	}
	if err == nil && string(earlier) != settings {
		return fmt.Errorf("%s holds a run with %s, and this one has %s: name another -work folder", t.work, earlier, settings)
	}
	return err
}

// writeAtomically leaves no half of a file behind if the run is cut short.
func writeAtomically(path string, content []byte) error {
	if err := os.WriteFile(path+".part", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

func writeChecked(path string, content []byte) error {
	return writeAtomically(path, binary.LittleEndian.AppendUint32(content, crc32.ChecksumIEEE(content)))
}

func readChecked(path string) ([]byte, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	end := len(file) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(file[end:]) != crc32.ChecksumIEEE(file[:end]) {
		return nil, fmt.Errorf("%s is damaged: delete it and the later rounds to play them again", path)
	}
	return file[:end], nil
}
