//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// speaker uses Web Audio, since a media element would stop the player's music.
type speaker struct{ context js.Value }

// tunes are pitches in hertz, each ringing for length seconds.
var tunes = [...]struct {
	pitches []float64
	length  float64
}{
	ui.DiscSound:    {[]float64{392}, 0.09},
	ui.CallSound:    {[]float64{523, 659}, 0.3},
	ui.EndSound:     {[]float64{392, 523, 659}, 0.5},
	ui.LowTimeSound: {[]float64{880, 880, 880}, 0.1},
}

// unlock reports whether the browser has sound.
func (s *speaker) unlock() bool {
	return window.Get("AudioContext").Truthy() && attempt(func() {
		if !s.context.Truthy() {
			s.context = window.Get("AudioContext").New()
		}
		s.context.Call("resume")
	})
}

func (s *speaker) play(sound ui.Sound) {
	if !s.unlock() {
		return
	}
	attempt(func() {
		const spacing, loudness, silence = 0.13, 0.12, 0.0001
		tune := &tunes[sound]
		for i, pitch := range tune.pitches {
			start := s.context.Get("currentTime").Float() + spacing*float64(i)
			tone, volume := s.context.Call("createOscillator"), s.context.Call("createGain")
			tone.Get("frequency").Set("value", pitch)
			gain := volume.Get("gain")
			gain.Call("setValueAtTime", silence, start)
			gain.Call("exponentialRampToValueAtTime", loudness, start+0.008)
			gain.Call("exponentialRampToValueAtTime", silence, start+tune.length)
			tone.Call("connect", volume).Call("connect", s.context.Get("destination"))
			tone.Call("start", start)
			tone.Call("stop", start+tune.length)
		}
	})
}
