package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
)

func TestAnInstalledRelayServesAGameWithItsCloneDeleted(t *testing.T) {
	t.Parallel()
	checkout, err := filepath.Abs("..")
	require.NoError(t, err)
	if _, err := os.Stat(filepath.Join(checkout, ".git")); err != nil {
		t.Skip("this copy of the source is not a git checkout, so it cannot be cloned")
	}
	home := t.TempDir()
	clone := filepath.Join(home, "clone")
	output, err := exec.CommandContext(t.Context(), "git", "clone", "--depth=1", "file://"+checkout, clone).CombinedOutput()
	require.NoError(t, err, "%s", output)
	install := exec.CommandContext(t.Context(), "go", "install", "./relay")
	install.Dir, install.Env = clone, append(os.Environ(), "GOBIN="+home)
	output, err = install.CombinedOutput()
	require.NoError(t, err, "%s", output)
	index, err := os.ReadFile(filepath.Join(clone, "static", "dist", "index.html"))
	require.NoError(t, err)
	require.NoError(t, os.RemoveAll(clone))

	relay := exec.CommandContext(t.Context(), filepath.Join(home, "relay"), "-listen", "127.0.0.1:0")
	relay.Dir, relay.Env = home, []string{"HOME=" + home}
	page, err := client.Start(relay)
	require.NoError(t, err)
	t.Cleanup(func() { _ = relay.Wait() })

	status, body := relaytest.Get(t, page)
	assert.Equal(t, http.StatusOK, status)
	assert.Equal(t, string(index), body)
	host, guest := relaytest.Pair(t, page, page)
	relaytest.Play(host, guest, relaytest.ShortGame)
}
