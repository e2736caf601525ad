package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func bundleOf(style string) *files {
	bundle := newFiles()
	bundle.addHashed("style.css", []byte(style))
	bundle.content[stampFile] = []byte(style)
	return bundle
}

func TestANewBundleLeavesNoFileOfTheOldOne(t *testing.T) {
	folder, old, fresh := t.TempDir(), bundleOf("a"), bundleOf("b")
	require.NoError(t, old.replace(folder))
	require.NoError(t, fresh.replace(folder))
	assert.NoFileExists(t, filepath.Join(folder, old.hashed["style.css"]))
	assert.FileExists(t, filepath.Join(folder, fresh.hashed["style.css"]))
}

func TestAFolderOfOtherFilesIsLeftAlone(t *testing.T) {
	folder := t.TempDir()
	letter := filepath.Join(folder, "letter.txt")
	require.NoError(t, os.WriteFile(letter, nil, 0o600))
	require.ErrorContains(t, bundleOf("a").replace(folder), "neither empty nor")
	assert.FileExists(t, letter)
}

func TestOnlyTheStampOfTheCurrentSourcesPasses(t *testing.T) {
	project, err := findProject()
	require.NoError(t, err)
	sources, err := project.sourceFiles()
	require.NoError(t, err)
	assert.Subset(t, sources, []string{"engine/rules.go", "wasm/internal/browser/page.go", "static/src/index.html"})
	assert.Subset(t, sources, []string{"engine/internal/eval/play_wasm.go", "engine/internal/eval/play_other.go", "static/cmd/bundle/vectors.env"})

	folder, bundle := t.TempDir(), bundleOf("a")
	require.NoError(t, bundle.replace(folder))
	require.ErrorContains(t, project.checkStamp(folder), "out of date")
	require.NoError(t, builder{project: project, files: bundle}.addStamp())
	require.NoError(t, bundle.replace(folder))
	assert.NoError(t, project.checkStamp(folder))
}
