package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// files is a bundle in the making.
type files struct {
	content map[string][]byte
	// hashed maps a plain name to the one that the file is served under.
	hashed map[string]string
}

func newFiles() *files { return &files{content: map[string][]byte{}, hashed: map[string]string{}} }

// addHashed names a file after its content, so that it can be cached for ever.
func (f *files) addHashed(name string, content []byte) {
	extension := path.Ext(name)
	sum := sha256.Sum256(content)
	f.hashed[name] = fmt.Sprintf("%s.%x%s", strings.TrimSuffix(name, extension), sum[:5], extension)
	f.content[f.hashed[name]] = content
}

func (f *files) asset(name string) (string, error) {
	if f.hashed[name] == "" {
		return "", fmt.Errorf("the bundle has no %s", name)
	}
	return f.hashed[name], nil
}

// replace writes the bundle in place of an earlier one. It leaves alone a
// folder that holds anything else.
func (f *files) replace(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if _, err := os.Stat(filepath.Join(folder, stampFile)); err != nil && len(entries) > 0 {
		return fmt.Errorf("%s is neither empty nor an earlier bundle", folder)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range f.content {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		if _, kept := f.content[entry.Name()]; !kept && !entry.IsDir() {
			if err := os.Remove(filepath.Join(folder, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}
