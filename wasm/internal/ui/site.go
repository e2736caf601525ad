package ui

import "strings"

// Site is where the page is served from.
type Site struct {
	// Base is the page's address without query or fragment.
	Base string
	// Host is the host name alone.
	Host string
	// Installed is set on Apple's home screen, where the page has a storage of its own and no address bar.
	Installed bool
}

// Link returns an address for others, which carries none of this player's choices.
func (s Site) Link(fragment string) string {
	link := s.Base + "#"
	for i := range len(fragment) {
		link += Either(fragment[i] == ' ', "%20", fragment[i:i+1])
	}
	return link
}

// Beside returns the site of another page of the bundle. The main page has no name.
func (s Site) Beside(name string) Site {
	s.Base = s.Base[:strings.LastIndexByte(s.Base, '/')+1] + name
	return s
}

// Loopback reports whether links to the site work on this device only.
func (s Site) Loopback() bool {
	if rest, ok := strings.CutPrefix(s.Host, "127."); ok {
		return strings.Trim(rest, "0123456789.") == ""
	}
	switch s.Host {
	case "localhost", "0.0.0.0", "[::1]", "[::]":
		return true
	}
	return strings.HasSuffix(s.Host, ".localhost")
}
