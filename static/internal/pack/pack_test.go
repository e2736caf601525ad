package pack_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/static/internal/gotool"
	"reversi/static/internal/pack"
	"reversi/static/internal/strip"
)

func sampleModule(t *testing.T) []byte {
	t.Helper()
	tool, err := gotool.For("js/wasm")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "sample.wasm")
	require.NoError(t, tool.Build("./static/internal/strip/testdata/sample", path, ""))
	module, err := os.ReadFile(path)
	require.NoError(t, err)
	module, err = strip.Module(module)
	require.NoError(t, err)
	return module
}

func compressedSize(t *testing.T, content []byte) int {
	t.Helper()
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, err := writer.Write(content)
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return compressed.Len()
}

func TestTheLoaderGetsBackTheSameBytesFromLessToDownload(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("node is not installed")
	}
	module := sampleModule(t)
	packed, err := pack.Module(module)
	require.NoError(t, err)
	assert.Less(t, compressedSize(t, packed), compressedSize(t, module))

	script, err := os.ReadFile("../../src/unpack.js")
	require.NoError(t, err)
	command := exec.Command(node, "-e", string(script)+`process.stdout.write(unpack(new WebAssembly.Module(fs.readFileSync(0))))`)
	command.Stdin, command.Stderr = bytes.NewReader(packed), os.Stderr
	unpacked, err := command.Output()
	require.NoError(t, err)
	assert.True(t, bytes.Equal(module, unpacked))
}

// The packer knows the table by its content, so a Go that changed it would add 11 kB in silence.
func TestThePowersOfTenAreLeftOut(t *testing.T) {
	module := sampleModule(t)
	packed, err := pack.Module(module)
	require.NoError(t, err)
	oneTenth := bytes.Repeat([]byte{0xcc}, 16)
	assert.True(t, bytes.Contains(module, oneTenth))
	assert.False(t, bytes.Contains(packed, oneTenth))
}

func TestAnythingElseIsRefused(t *testing.T) {
	module := sampleModule(t)
	for _, other := range [][]byte{nil, []byte("text"), module[:8], module[:len(module)/8]} {
		_, err := pack.Module(other)
		assert.Error(t, err, "%d bytes", len(other))
	}
}
