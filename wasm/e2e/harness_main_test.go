//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const moduleRoot = "../.."

// patience bounds every wait. It is only ever spent by a failing test, so it is
// set for a machine that is busy with other work.
var patience = 90 * time.Second

var (
	givenRelay  = flag.String("relay", "", "test this relay `program` and its built-in page")
	givenBundle = flag.String("bundle", "", "test this bundle `folder`")
)

// scratch holds what all tests share: the bundle, the relay and Chromium's profile.
var scratch string

func TestMain(m *testing.M) {
	flag.DurationVar(&patience, "patience", patience, "`time` after which a wait fails")
	var err error
	if scratch, err = os.MkdirTemp("", "reversi-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := m.Run()
	stopChromium()
	_ = os.RemoveAll(scratch) // a leftover temporary folder is no test failure
	os.Exit(status)
}

// The committed bundle may be older than the sources, so tests build their own.
var (
	buildBundle = sync.OnceValue(func() error {
		return goTool(nil, "run", "./static/cmd/bundle", "-out", filepath.Join(scratch, "bundle"))
	})
	buildRelay = sync.OnceValue(func() error {
		return goTool(nil, "build", "-o", filepath.Join(scratch, "relay"), "./relay")
	})
)

func bundleDir(t testing.TB) string {
	t.Helper()
	if *givenBundle != "" {
		return *givenBundle
	}
	require.NoError(t, buildBundle())
	return filepath.Join(scratch, "bundle")
}

func relayBinary(t testing.TB) string {
	t.Helper()
	if *givenRelay != "" {
		return *givenRelay
	}
	require.NoError(t, buildRelay())
	return filepath.Join(scratch, "relay")
}

func goTool(env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Dir = moduleRoot
	cmd.Env = append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %v: %w\n%s", args, err, output)
	}
	return nil
}

// findProgram returns the program that the variable names, or else the first
// of names that is on PATH.
func findProgram(t testing.TB, variable string, names ...string) string {
	t.Helper()
	if path := os.Getenv(variable); path != "" {
		return path
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, names[0]+" is not on PATH or in "+variable)
	return ""
}

// missing skips the test, except in CI, where a skip would hide a broken set-up.
func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(what)
	}
	t.Skip(what + "; `task test` installs it")
}

// eventually polls check, which says what is still wrong, until it returns nil.
func eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 200*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(pause)
	}
}
