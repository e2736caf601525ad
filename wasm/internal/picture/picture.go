// Package picture draws a position, or a game as a numbered grid, in SVG. The discs
// are black and white, as in print.
package picture

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"reversi/engine"
)

const (
	side       = 480 // of the board
	margin     = 32
	lineHeight = 24
	// A line of text holds so many narrow characters. SVG does not wrap by itself.
	lineLength = 54
	mostLines  = 12 // of one name or caption
)

var inks = [2]string{"#17181a", "#fff"}

// Picture describes what to draw.
type Picture struct {
	Game engine.Game
	// Numbered shows each disc as it was placed, with the number of its move, and not
	// the last position.
	Numbered bool
	// Official gives the empty cells of a finished game to its winner.
	Official bool
	Names    [2]string
	// Captions go under the names.
	Captions []string
}

type canvas struct {
	strings.Builder
	size engine.Size
	cell int // its width
	// bottom is how far down the drawing has got.
	bottom int
}

// SVG returns the picture as a file.
func (p *Picture) SVG() string {
	end := p.Game.State()
	c := canvas{size: end.Size(), cell: side / int(end.Size()), bottom: side + margin + lineHeight/2}
	c.board()
	if p.Numbered {
		c.discs(p.Game.Prefix(0).State())
		for n := 1; n <= p.Game.Len(); n++ {
			after := p.Game.Prefix(n).State()
			x, y := c.centre(after.Last())
			c.disc(x, y, c.cell*43/100, after.At(after.Last()))
			c.text(x, y+c.cell/7, fmt.Sprintf(`text-anchor="middle" font-size="%d" fill="%s"`, c.cell*2/5, inks[1-after.At(after.Last())]), strconv.Itoa(n))
		}
	} else if c.discs(end); end.Last() != engine.NoCell {
		x, y := c.centre(end.Last())
		fmt.Fprintf(&c, `<circle cx="%d" cy="%d" r="5" fill="%s"/>`, x, y, inks[1-end.At(end.Last())])
	}
	scores := end.Scores()
	if p.Official {
		scores = end.OfficialScores()
	}
	for player, name := range p.Names {
		c.disc(margin+10, c.bottom+lineHeight-6, 10, engine.Player(player))
		c.text(margin+side, c.bottom+lineHeight, `text-anchor="end" font-weight="bold"`, strconv.Itoa(scores[player]))
		c.paragraph(margin+28, lineLength-8, `font-weight="bold"`, name+" ")
		c.bottom += 4
	}
	for _, caption := range p.Captions {
		c.paragraph(margin, lineLength, `fill="#444"`, caption)
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" font-family="Arial, Helvetica, sans-serif" font-size="17">`+
		`<rect width="%[1]d" height="%[2]d" fill="#fff"/>%[3]s</svg>`+"\n", side+2*margin, c.bottom+lineHeight, c.String())
}

func (c *canvas) board() {
	fmt.Fprintf(c, `<rect x="%[1]d" y="%[1]d" width="%[2]d" height="%[2]d" fill="#f5eedb" stroke="#3d3a35" stroke-width="3"/>`, margin, side)
	for i := range int(c.size) {
		at, square := margin+i*c.cell, c.size.Square(c.size.Cell(i, i))
		fmt.Fprintf(c, `<path d="M%[1]d %[2]dv%[3]dM%[2]d %[1]dh%[3]d" stroke="#8b8678"/>`, at, margin, side)
		c.text(at+c.cell/2, margin-10, `text-anchor="middle"`, square[:1])
		c.text(margin/2, at+c.cell/2+6, `text-anchor="middle"`, square[1:])
	}
}

func (c *canvas) centre(cell engine.Cell) (x, y int) {
	row, column := c.size.RowColumn(cell)
	return margin + column*c.cell + c.cell/2, margin + row*c.cell + c.cell/2
}

func (c *canvas) discs(position engine.State) {
	for cell, owner := range position.Board() {
		if x, y := c.centre(engine.Cell(cell)); owner != engine.Nobody {
			c.disc(x, y, c.cell*43/100, owner)
		}
	}
}

func (c *canvas) disc(x, y, radius int, owner engine.Player) {
	fmt.Fprintf(c, `<circle cx="%d" cy="%d" r="%d" fill="%s" stroke="%s" stroke-width="1.5"/>`, x, y, radius, inks[owner], inks[engine.Black])
}

func (c *canvas) text(x, y int, style, text string) {
	fmt.Fprintf(c, `<text x="%d" y="%d" %s>`, x, y, style)
	_ = xml.EscapeText(c, []byte(text)) // a strings.Builder takes anything
	c.WriteString("</text>")
}

func (c *canvas) paragraph(x, length int, style, text string) {
	for n := 1; text != "" && n <= mostLines; n++ {
		var line string
		if line, text = cutLine(text, length); n == mostLines && text != "" {
			line += "…"
		}
		c.bottom += lineHeight
		c.text(x, c.bottom, style, strings.TrimSpace(line))
	}
}

// cutLine breaks a text after the last space that fits, or else within a word.
func cutLine(text string, length int) (line, rest string) {
	space := 0
	for at, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			length--
		}
		switch length--; {
		case r == '\n':
			return text[:at], text[at+1:]
		case length < 0 && space > 0:
			return text[:space], text[space:]
		case length < 0:
			return text[:at], text[at:]
		case r == ' ':
			space = at + 1
		}
	}
	return text, ""
}
