package ui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/ui"
)

func TestSteadyTimeCountsSleepButNotASettingOfTheClock(t *testing.T) {
	const noon, hour = 43200 * ui.Second, 3600 * ui.Second
	for name, c := range map[string]struct {
		wall, want     ui.Duration
		hidden, jumped bool
	}{
		"both clocks agree":     {wall: ui.Second, want: ui.Second},
		"they part by rounding": {wall: ui.Second + ui.Millisecond, hidden: true, want: ui.Second},
		"set forward":           {wall: hour, want: ui.Second, jumped: true},
		"set back":              {wall: -hour, want: ui.Second, jumped: true},
		"set back while hidden": {wall: -hour, hidden: true, want: ui.Second, jumped: true},
		"asleep":                {wall: hour, hidden: true, want: hour, jumped: true},
	} {
		var steady ui.Steady
		steady.Read(noon, ui.Second, c.hidden)
		now, jumped := steady.Read(noon+c.wall, 2*ui.Second, false)
		assert.Equal(t, noon+c.want, now, name)
		assert.Equal(t, c.jumped, jumped, name)

		later, jumped := steady.Read(noon+c.wall+ui.Second, 3*ui.Second, false)
		assert.Equal(t, now+ui.Second, later, name)
		assert.False(t, jumped, name)
	}
}
