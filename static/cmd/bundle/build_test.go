package main

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/static/internal/pack"
	"reversi/static/internal/strip"
)

// A wrong byte in a function that no browser test runs would otherwise go unseen.
func TestTheLoaderGetsBackThePagesOwnModule(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("node is not installed")
	}
	project, err := findProject()
	require.NoError(t, err)
	page := modules[0]
	require.True(t, page.packed)
	module, err := project.compile(page.pkg, page.flags...)
	require.NoError(t, err)
	module, err = strip.Module(module)
	require.NoError(t, err)
	packed, err := pack.Module(module)
	require.NoError(t, err)

	script, err := os.ReadFile("../../src/unpack.js")
	require.NoError(t, err)
	command := exec.Command(node, "-e", string(script)+`process.stdout.write(unpack(new WebAssembly.Module(fs.readFileSync(0))))`)
	command.Stdin, command.Stderr = bytes.NewReader(packed), os.Stderr
	unpacked, err := command.Output()
	require.NoError(t, err)
	assert.True(t, bytes.Equal(module, unpacked))
}
