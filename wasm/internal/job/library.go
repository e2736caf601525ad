package job

import "reversi/engine"

// These quick requests are about the library: the games of the files that the
// player has opened, which the worker keeps. A request's Seed tells one library
// from the next.
const (
	// Open reads the files of [PackFiles]. More than one game makes a new library.
	Open Kind = "open"
	// Explore lists up to Limit games. Text narrows them by number, name or moves,
	// and a Record, if there is one, to those that went through its last position.
	Explore Kind = "explore"
)

// The formats that are pictures, for [Write]. A line of caption may follow either in Text.
const (
	Diagram = "diagram"
	Grid    = "grid"
)

// Library is what a reply tells of the library.
type Library struct {
	// Games is how many it holds, and Found how many of them were asked for.
	Games, Found int
	// Moves are those made in the position that was explored, the commonest first.
	Moves []Played
	// Official is set if it holds a WTHOR file.
	Official bool
	// NamesOnly is set if the files only named the players or tournaments of WTHOR games.
	NamesOnly bool
	// NamesUnused is set if games are open, and those names belong to none of them.
	NamesUnused bool
	// Lost is set if the worker does not hold the library asked for.
	Lost bool
}

// Played is a move of the library, and how its games ended.
type Played struct {
	Move         engine.Cell
	Games, Draws int
	Wins         [2]int
}

// File is a file that the player chose.
type File struct{ Name, Content string }

// PackFiles returns the Text of an [Open] request. Packs put end to end are one.
func PackFiles(files ...File) string {
	var c codec
	for _, file := range files {
		c.texts(&file.Name, &file.Content)
	}
	return string(c.bytes)
}

// UnpackFiles is the inverse of [PackFiles].
func UnpackFiles(packed string) (files []File) {
	for c := (codec{[]byte(packed), true}); len(c.bytes) > 0; {
		var file File
		c.texts(&file.Name, &file.Content)
		files = append(files, file)
	}
	return files
}

func (c *codec) library(l *Library) {
	c.numbers(&l.Games, &l.Found)
	c.flags(&l.Official, &l.NamesOnly, &l.NamesUnused, &l.Lost)
	list(c, &l.Moves, func(p *Played) { c.numbers((*int)(&p.Move), &p.Games, &p.Draws, &p.Wins[0], &p.Wins[1]) })
}
