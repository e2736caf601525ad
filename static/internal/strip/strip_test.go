package strip_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/static/internal/gotool"
	"reversi/static/internal/strip"
)

func TestAStrippedModuleLosesItsNamesAndRunsAsBefore(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("node is not installed")
	}
	tool, err := gotool.For("js/wasm")
	require.NoError(t, err)
	goRoot, err := tool.Run("env", "GOROOT")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "sample.wasm")
	require.NoError(t, tool.Build("./static/internal/strip/testdata/sample", path, ""))
	run := func() string {
		command := exec.Command(node, filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js"), path)
		command.Env = []string{} // a module has little room for its environment
		output, err := command.CombinedOutput()
		require.NoError(t, err, string(output))
		return string(output)
	}
	before := run()
	require.Contains(t, before, "2001000\nruntime error: index out of range [3] with length 0\n")

	module, err := os.ReadFile(path)
	require.NoError(t, err)
	require.True(t, bytes.Contains(module, []byte("main.descendAndCollect")))
	module, err = strip.Module(module)
	require.NoError(t, err)
	assert.False(t, bytes.Contains(module, []byte("main.descendAndCollect")))
	assert.False(t, bytes.Contains(module, []byte("sample/main.go")))
	assert.False(t, bytes.Contains(module, []byte("runtime.findRunnable")))
	require.NoError(t, os.WriteFile(path, module, 0o644))
	assert.Equal(t, before, run())
}

func TestAnythingElseIsRefused(t *testing.T) {
	for _, module := range []string{"", "text", "\x00asm\x01\x00\x00\x00", "\x00asm\x01\x00\x00\x00\x0b\x7f", "\x00asm\x01\x00\x00\x00\x0b\x01\x00"} {
		_, err := strip.Module([]byte(module))
		assert.Error(t, err, "%q", module)
	}
}
