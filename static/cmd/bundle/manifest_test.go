package main

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type manifest struct {
	ID         string
	Start      string `json:"start_url"`
	Background string `json:"background_color"`
	Theme      string `json:"theme_color"`
}

func manifestsFor(t *testing.T, site string) map[string]manifest {
	p, err := findProject()
	require.NoError(t, err)
	b := builder{project: p, files: newFiles(), site: site}
	b.hashed = map[string]string{"icon-192.png": "small.png", "icon-512.png": "large.png"}
	require.NoError(t, b.addManifests())
	manifests := map[string]manifest{}
	for name, content := range b.content {
		var m manifest
		require.NoError(t, json.Unmarshal(content, &m), name)
		manifests[name] = m
	}
	return manifests
}

func TestEachLookHasAManifestThatStartsInIt(t *testing.T) {
	manifests := manifestsFor(t, "")
	assert.Len(t, manifests, 14)
	assert.Subset(t, manifests, map[string]manifest{
		"manifest.json":                 {"/", "./", "#f4f1ea", "#f4f1ea"},
		"manifest-here.json":            {"/", "", "#f4f1ea", "#f4f1ea"},
		"manifest-en.json":              {"/", "./?lang=en", "#f4f1ea", "#f4f1ea"},
		"manifest-en-light.json":        {"/", "./?lang=en&scheme=light", "#f4f1ea", "#f4f1ea"},
		"manifest-fr-classic-dark.json": {"/", "./?lang=fr&scheme=dark&theme=classic", "#161719", "#161719"},
	})
}

func TestAllManifestsOfASiteAreOneAppAtItsPath(t *testing.T) {
	for name, m := range manifestsFor(t, "https://example.org/games/reversi") {
		assert.Equal(t, "/games/reversi/", m.ID, name)
	}
}
