package ui

import "reversi/wasm/internal/locale"

// Context is the outside world as the page's logic sees it: the time and the
// player's choices come in, and what the current event asks for piles up.
type Context struct {
	// Now is the time of the current event, on any clock that counts forwards.
	Now  Duration
	Site Site
	// Random fills a slice with bytes that nobody can guess.
	Random func([]byte)
	// Hidden is set while the tab is in the background.
	Hidden, CanShare bool
	locale.Catalog
	// Theme is "classic", or empty for blue and red.
	Theme string
	Sound bool

	Effects []Effect
	Notes   []Note
	// Deadline is the next time at which the page changes by itself, or zero.
	Deadline Duration

	sockets Socket
}

// NewSocket returns a number that no other socket has.
func (c *Context) NewSocket() Socket {
	c.sockets++
	return c.sockets
}

// CloseSockets ends every connection to the relay.
func (c *Context) CloseSockets() {
	for socket := range c.sockets {
		c.Do(Disconnect{socket + 1})
	}
}

// Note is a sentence for the status line.
type Note struct {
	Text string
	// Unseen marks a note that is only spoken, because the page shows the same
	// thing elsewhere.
	Unseen bool
	// Topic marks passing news, which goes by itself, or with the next note on that topic.
	Topic string
}

// Do asks the browser for effects.
func (c *Context) Do(effects ...Effect) { c.Effects = append(c.Effects, effects...) }

// Say shows and speaks a text, which stays until something else happens.
func (c *Context) Say(text string) { c.Notes = append(c.Notes, Note{Text: text}) }

// Tell shows and speaks passing news. An empty text only withdraws the last on its topic.
func (c *Context) Tell(topic, text string) {
	c.Notes = append(c.Notes, Note{Text: text, Unseen: text == "", Topic: topic})
}

// Announce only speaks a text.
func (c *Context) Announce(text string) { c.Notes = append(c.Notes, Note{Text: text, Unseen: true}) }

// Play plays a sound, if the player wants sounds.
func (c *Context) Play(sound Sound) {
	if c.Sound {
		c.Do(PlaySound{sound})
	}
}

// WakeAt asks for a [Ticked] at that time. It holds until the next event only.
func (c *Context) WakeAt(time Duration) {
	if c.Deadline == 0 || time < c.Deadline {
		c.Deadline = time
	}
}

// Countdown returns what is left until a time, and asks for a tick when that
// next changes by a whole second.
func (c *Context) Countdown(until Duration) Duration {
	left := max(0, until-c.Now)
	if left > 0 {
		c.WakeAt(c.Now + (left-1)%Second + 1)
	}
	return left
}

// RandomInt returns a number of 31 random bits.
func (c *Context) RandomInt() int {
	var b [4]byte
	c.Random(b[:])
	return int(b[0]>>1)<<24 | int(b[1])<<16 | int(b[2])<<8 | int(b[3])
}
