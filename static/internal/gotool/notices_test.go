package gotool

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoticesNameWhatAProgramLinksAndNothingElse(t *testing.T) {
	tool, err := For("js/wasm")
	require.NoError(t, err)
	notices, err := tool.Notices("./wasm", "./wasm/worker")
	require.NoError(t, err)
	assert.Contains(t, string(notices), "The Go Authors")
	assert.Contains(t, string(notices), "==== github.com/skip2/go-qrcode")
	assert.NotContains(t, string(notices), "gorilla")
}

func TestAModuleWithoutALicenceIsAnError(t *testing.T) {
	_, err := licenceIn(t.TempDir())
	assert.ErrorContains(t, err, "no licence")
}
