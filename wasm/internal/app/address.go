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
	switch name, text, _ := strings.Cut(fragment, "="); name {
	case "#game":
		s.followGame(text)
	case "#room":
		code, ok := protocol.ParseCode(fragment)
		if s.makeWayFor(fragment, code) {
			s.followInvitation(code, ok)
		}
	case "#seat":
		if s.makeWayFor(fragment, text[:min(len(text), protocol.CodeLength)]) {
			s.followSeatLink(text)
		}
	}
}

// makeWayFor opens the lobby for a link, unless the page has or is getting a seat.
func (s *step) makeWayFor(fragment, code string) bool {
	switch {
	case code != "" && code == s.Lobby.opening.Code && s.Link.Phase != Idle:
		s.do(ClearFragment{})
		return false
	case s.Room.Playing():
		s.Lobby.invitation = fragment
		s.say("room.other-invitation", "")
		return false
	}
	s.exitRoom()
	s.closeDialogOtherThan(OnlineDialog)
	s.openLobby()
	return true
}

func (s *step) followInvitation(code string, ok bool) {
	s.Lobby.Code, s.Lobby.Invited = code, ok
	if ok {
		s.do(Focus{"join"})
	} else {
		s.complain("damaged-link")
	}
}
