//go:build !js

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unpack checks an archive against its checksum, and returns its folder.
func unpack(t *testing.T, release, name string) string {
	t.Helper()
	archive := filepath.Join(release, name+".tar.gz")
	content, err := os.ReadFile(archive)
	require.NoError(t, err)
	sums, err := os.ReadFile(filepath.Join(release, "SHA256SUMS"))
	require.NoError(t, err)
	assert.Contains(t, string(sums), fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(content), name))

	dir := t.TempDir()
	output, err := exec.Command("tar", "-xzf", archive, "-C", dir).CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.FileExists(t, filepath.Join(dir, name, "NOTICES.txt"))
	return filepath.Join(dir, name)
}

// A release holds the committed bundle, which may be older than the sources.
func TestReleaseWorksOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	const version = "v0.0.0-test"
	release := t.TempDir()
	require.NoError(t, goTool(nil, "run", "./static/cmd/release", "-version", version, "-platforms", runtime.GOOS+"/"+runtime.GOARCH, "-out", release))

	t.Run("the programs serve a room game", func(t *testing.T) {
		dir := unpack(t, release, "reversi-"+version+"-"+runtime.GOOS+"-"+runtime.GOARCH)
		for _, program := range []string{"relay", "reversi"} {
			output, err := exec.Command(filepath.Join(dir, program), "-version").Output()
			require.NoError(t, err)
			assert.Contains(t, string(output), version, program)
		}
		relay := startRelayProgram(t, filepath.Join(dir, "relay"), storeFile(t)...)
		meet(visit(t, relay.address), newPlayer(t)).play(wipeOut)
	})

	t.Run("the bundle plays from a bare file server", func(t *testing.T) {
		host := startFileHost(t)
		host.deploy(unpack(t, release, "reversi-"+version+"-static"))
		p := visit(t, host.address)
		p.play(wipeOut)
		p.challenge(8, "second", 3)
		p.awaitDiscs(5)
	})
}
