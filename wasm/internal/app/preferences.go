package app

import "reversi/wasm/internal/locale"

// Preferences live in the address, so that nothing is stored.
type Preferences struct {
	Language locale.Language
	// Theme is "classic", or empty for blue and red.
	Theme string
	// Scheme is "light" or "dark", or empty to follow the device.
	Scheme string
	Sound  bool
}

// choose sets a preference, and returns it as the address holds it. An unknown
// value gives the default.
func (p *Preferences) choose(name, value string) string {
	switch name {
	case "theme":
		p.Theme = oneOf(value, "classic")
		return p.Theme
	case "scheme":
		p.Scheme = oneOf(value, "light", "dark")
		return p.Scheme
	default:
		p.Sound = value == "on"
		return oneOf(value, "on")
	}
}

func oneOf(value string, known ...string) string {
	for _, k := range known {
		if lowercase(value) == k {
			return k
		}
	}
	return ""
}

func readPreferences(query map[string]string, languages []string) Preferences {
	p := Preferences{Language: locale.Pick(append([]string{query["lang"]}, languages...)...)}
	for _, name := range [...]string{"theme", "scheme", "sound"} {
		p.choose(name, query[name])
	}
	return p
}

func (s *step) pressPreference(e Pressed) bool {
	switch e.Action {
	case "language":
		s.Language = s.Language.Other()
		s.do(SetParameter{"lang", string(s.Language)})
	case "theme", "scheme", "sound":
		s.do(SetParameter{e.Action, s.choose(e.Action, e.Value)})
		if e.Action == "sound" {
			s.ring(DiscSound)
		}
	default:
		return false
	}
	return true
}

// Sound is one of the page's sounds.
type Sound int

// The sounds.
const (
	DiscSound Sound = iota
	CallSound
	EndSound
)

func (s *step) ring(sound Sound) {
	if s.Sound {
		s.do(Ring{sound})
	}
}
