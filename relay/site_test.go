package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/bundle"
)

func TestTheSitesFlagsAreAddedToWhateverConfigurationTheBundleHas(t *testing.T) {
	opts, err := parse(variables{"REVERSI_SITE_NAME": `Le "Club"`}, "-site-contact mailto:club@example.org")
	require.NoError(t, err)
	files := fstest.MapFS{}
	page := bundle.Handler(opts.site.addTo(files))
	served := func() string {
		w := httptest.NewRecorder()
		page.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/config.json", nil))
		return w.Body.String()
	}
	const added = `"name": "Le \"Club\"", "contact": "mailto:club@example.org"`
	assert.JSONEq(t, `{"relay": "", `+added+`}`, served())

	files[configFile] = &fstest.MapFile{Data: []byte("\ufeff" + `{"relay": "wss://relay.test/ws", "name": "Old", "legal": "https://example.org/"}`)}
	assert.JSONEq(t, `{"relay": "wss://relay.test/ws", "legal": "https://example.org/", `+added+`}`, served())

	for _, damaged := range []string{`{"relay": `, `null`} {
		files[configFile] = &fstest.MapFile{Data: []byte(damaged)}
		assert.Equal(t, damaged, served())
	}
}
