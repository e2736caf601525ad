package job

import (
	"strconv"
	"strings"

	"reversi/engine"
)

// Open is quick, and reads the file of [PackFile]. Limit is how many were chosen together, and
// Query describes the library. One game by itself comes back as a Record. Any more come back
// as a volume in Text, with [Opened].
const Open Kind = "open"

// What the library holds at most. With MaxLibrarySize, in bytes, it leaves half of a saved file free.
const (
	MaxLibraryGames = 250_000
	MaxLibraryFiles = 500
	MaxLibrarySize  = 64 << 20
)

// The formats that are pictures, for [Write]. A line of caption may follow either in Text.
const (
	Diagram = "diagram"
	Grid    = "grid"
)

// Opened is what a reply tells of a file.
type Opened struct {
	// ID is that of its volume. It is empty if there is nothing to add to the library.
	ID string
	// Games is how many were read, and Added how many of them the library did not have.
	Games, Added int
	// Official is set for a WTHOR file.
	Official bool
	// Names is set for a file of WTHOR names, and NamesUsed if some game of the library has one of them.
	Names, NamesUsed bool
}

// Played is a move of the library, and how its games ended.
type Played struct {
	Move         engine.Cell
	Games, Draws int
	Wins         [2]int
}

// File is a file that the player chose.
type File struct{ Name, Content string }

// PackFile returns the Text of an [Open] request.
func PackFile(file File) string { return file.Name + "\x00" + file.Content }

// UnpackFile is the inverse of [PackFile].
func UnpackFile(packed string) (file File) {
	file.Name, file.Content, _ = strings.Cut(packed, "\x00")
	return file
}

// ParseScores reads a result such as "40-24", with any dash, colon or spaces between the numbers.
func ParseScores(text string) (scores [2]int, ok bool) {
	const digits, mostDiscs = "0123456789", 64
	text = strings.Trim(text, " ")
	rest := strings.TrimLeft(text, digits)
	black, blackErr := strconv.Atoi(text[:len(text)-len(rest)])
	white, whiteErr := strconv.Atoi(strings.TrimLeft(rest, " -–—:"))
	return [2]int{black, white}, blackErr == nil && whiteErr == nil && black <= mostDiscs && white <= mostDiscs-black
}

func (c *codec) opened(o *Opened) {
	c.texts(&o.ID)
	c.numbers(&o.Games, &o.Added)
	c.flags(&o.Official, &o.Names, &o.NamesUsed)
}
