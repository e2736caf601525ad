// Package shareddata gives tests the reference data that is kept outside the
// repository, in ../shared/data beside the checkout, and reads their tables.
package shareddata

import (
	"encoding/csv"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

// Path returns the path of a reference file or folder such as "perft.tsv". It
// skips the test if there is no reference data, and fails it if there is some
// but not this name, so that a typo cannot turn a test off.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	data := filepath.Join(Checkout(tb), "..", "shared", "data")
	if _, err := os.Stat(data); errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("needs %s from the reference data, and %s does not exist", name, data)
	}
	path := filepath.Join(data, filepath.FromSlash(name))
	_, err := os.Stat(path)
	require.NoError(tb, err)
	return path
}

// Checkout returns the folder that holds go.mod.
func Checkout(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	require.NoError(tb, err)
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		require.NotEqual(tb, dir, filepath.Dir(dir), "no go.mod above the working directory")
		dir = filepath.Dir(dir)
	}
}

// Row is a line of a table, by column name.
type Row map[string]string

// Int returns the number in a column, or fails the test.
func (r Row) Int(tb testing.TB, column string) int {
	tb.Helper()
	n, err := strconv.Atoi(r[column])
	require.NoError(tb, err, "column %q of %v", column, r)
	return n
}

// ReadTSV returns the rows of a tab-separated file whose first line names the
// columns. A table without rows fails the test.
func ReadTSV(tb testing.TB, path string) []Row {
	tb.Helper()
	file, err := os.Open(path)
	require.NoError(tb, err)
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	lines, err := reader.ReadAll()
	require.NoError(tb, err, path)
	require.Greater(tb, len(lines), 1, "%s has no rows", path)

	rows := make([]Row, len(lines)-1)
	for i, line := range lines[1:] {
		rows[i] = Row{}
		for column, name := range lines[0] {
			rows[i][name] = line[column]
		}
	}
	return rows
}
