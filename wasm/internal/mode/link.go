package mode

import (
	"encoding/base64"
	"strings"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

const (
	tournamentCount = "count=tournament"
	// longestDetail bounds what a link can put on the screen.
	longestDetail = 200
)

// LinkDetails are what a game's link tells besides its moves, each as "&name=value". Texts
// are in URL-safe base64, as comments are, which no browser or chat program rewrites.
type LinkDetails struct {
	About    job.About
	Official bool
}

type linkField struct {
	name string
	text *string
}

func (d *LinkDetails) fields() []linkField {
	a := &d.About
	return []linkField{
		{"black", &a.Names[0]}, {"white", &a.Names[1]}, {"event", &a.Event}, {"round", &a.Round}, {"date", &a.Date},
		{"black-rating", &a.Ratings[0]}, {"white-rating", &a.Ratings[1]},
	}
}

// NewLinkDetails takes the players' names where the record has none.
func NewLinkDetails(about job.About, names [2]string, official bool) *LinkDetails {
	for side, name := range about.Names {
		about.Names[side] = ui.Either(name != "", name, names[side])
	}
	return &LinkDetails{about, official}
}

// String returns what follows the moves in a link. It is empty if there is nothing to tell.
func (d *LinkDetails) String() (text string) {
	for _, field := range d.fields() {
		if *field.text != "" {
			text += "&" + field.name + "=" + base64.RawURLEncoding.EncodeToString([]byte(ui.Shorten(*field.text, longestDetail)))
		}
	}
	return text + ui.Either(d.Official, "&"+tournamentCount, "")
}

// Read takes what follows the first "&" of a link, and returns the parts that it could not read.
func (d *LinkDetails) Read(text string) (unread string) {
	for part := range strings.SplitSeq(text, "&") {
		if !d.readPart(part) {
			unread = ui.Join("&", unread, part)
		}
	}
	return unread
}

func (d *LinkDetails) readPart(part string) bool {
	if part == tournamentCount {
		d.Official = true
		return true
	}
	name, encoded, _ := strings.Cut(part, "=")
	text, err := base64.RawURLEncoding.DecodeString(encoded)
	for _, field := range d.fields() {
		if field.name == name && err == nil {
			*field.text = ui.Shorten(string(text), longestDetail)
			return true
		}
	}
	return false
}

// SayUnreadable tells the player that a part of the address was left out.
func (p *Page) SayUnreadable(part string) {
	const longestQuote = 40
	p.Say(p.Text("damaged.address", ui.Shorten(part, longestQuote)))
}
