package server

import (
	"reversi/relay/internal/limit"
	"reversi/relay/protocol"
)

// say passes a phrase to the opponent, through the store's notices if they are on another relay.
func (c *client) say(phrase protocol.Phrase) error {
	if c.hub == nil {
		return protocol.NotSeated
	}
	said := protocol.Reply{Verb: protocol.Said, Phrase: phrase, By: c.seat}
	here, err := c.hub.say(c, &said)
	if err == nil && !here {
		err = c.server.config.Store.Signal(c.hub.Code, said.Append(nil))
	}
	if err == nil {
		c.send(&said)
	}
	return err
}

// say reports whether the opponent is on this relay.
func (h *roomHub) say(c *client, said *protocol.Reply) (here bool, err error) {
	h.Lock()
	defer h.Unlock()
	if h.players[c.seat] != c {
		return false, protocol.NotSeated
	}
	if err := h.State.CanSay(c.seat, said.Phrase); err != nil {
		return false, err
	}
	if !h.pass(said) {
		return false, protocol.TooFast
	}
	return h.players[c.seat.Other()] != nil, nil
}

// pass counts a phrase against its seat, and hands it to the opponent if they are here. The
// count is in the opponent's hub too, so a new connection is no way round it.
func (h *roomHub) pass(said *protocol.Reply) (allowed bool) {
	if h.phrases == nil {
		h.phrases = limit.NewPhrases()
	}
	if !h.phrases.Allow(said.By) {
		return false
	}
	if opponent := h.players[said.By.Other()]; opponent != nil {
		opponent.send(said)
	}
	return true
}

// Hear implements [host.Listener].
func (h *roomHub) Hear(signal []byte) {
	if said, err := protocol.ParseReply(string(signal)); err == nil && said.Verb == protocol.Said {
		h.pass(&said)
	}
}
