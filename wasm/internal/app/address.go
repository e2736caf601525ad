package app

import (
	"strings"

	"reversi/relay/protocol"
)

// Site is where the page is served from.
type Site struct {
	// Base is the page's address without query or fragment, so that links made
	// for others carry none of this player's choices.
	Base string
	// Host is the host name alone.
	Host string
}

// Invitation returns the link that opens the join form of a room.
func (s Site) Invitation(code string) string { return s.Base + "#room=" + code }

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

func (e Navigated) apply(s *step) { s.follow(e.Fragment) }

// follow acts on the "#…" of a link.
func (s *step) follow(fragment string) {
	if strings.HasPrefix(fragment, "#room") {
		s.followInvitation(fragment)
	}
}

func (s *step) followInvitation(fragment string) {
	code, ok := protocol.ParseCode(fragment)
	switch {
	case ok && code == s.Lobby.opening.Code && s.Link.Phase != Idle:
		s.do(ClearFragment{})
	case s.Room.Playing():
		s.Lobby.invitation = fragment
		s.say("room.other-invitation", "")
	default:
		s.exitRoom()
		s.openLobby()
		s.Lobby.Code, s.Lobby.Invited = code, ok
		if ok {
			s.do(Focus{"join"})
		} else {
			s.complain("damaged-link")
		}
	}
}
