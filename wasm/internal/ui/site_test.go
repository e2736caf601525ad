package ui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/ui"
)

func TestOnlyLoopbackHostsGetTheWarning(t *testing.T) {
	for name, want := range map[string]bool{"localhost": true, "127.0.0.9": true, "[::1]": true, "a.localhost": true, "127.example.org": false, "192.168.1.4": false} {
		assert.Equal(t, want, ui.Site{Host: name}.Loopback(), name)
	}
}

func TestALinkHoldsNoSpaceThatWouldEndItInAChat(t *testing.T) {
	assert.Equal(t, "https://example.org/#game=--X%20O%20d3", ui.Site{Base: "https://example.org/"}.Link("game=--X O d3"))
}
