//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// fileOnDisk returns the path of a new file.
func fileOnDisk(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

// chooseFiles gives the page's file picker real files, by their names.
func (p *player) chooseFiles(files map[string][]byte) {
	p.t.Helper()
	var paths []string
	for name, content := range files {
		paths = append(paths, fileOnDisk(p.t, name, content))
	}
	p.expect(`!!document.querySelector('` + filePicker + `')`)
	require.NoError(p.t, p.driver.chooseFiles(paths))
}

func (p *player) chooseFile(content string) {
	p.t.Helper()
	p.chooseFiles(map[string][]byte{"games": []byte(content)})
}

// dropFile needs Chromium.
func (p *player) dropFile(content string) {
	p.t.Helper()
	at := p.centre("d4")
	data := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: []string{fileOnDisk(p.t, "games", []byte(content))}, DragOperationsMask: 1}
	for _, kind := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		p.call(proto.InputDispatchDragEvent{Type: kind, X: at.X, Y: at.Y, Data: data})
	}
}
