package job

import "reversi/engine"

// These quick requests are about the library, of which the worker keeps an index.
const (
	// Browse answers the request's Query. A Record, if there is one, keeps only the games
	// that went through its last position.
	Browse Kind = "browse"
	// Shelve gives the worker the volume in Text, under the id in Query.Filter.File.
	Shelve Kind = "shelve"
)

// Filter narrows the library. The zero Filter keeps every game. Texts match whatever their
// case and accents.
type Filter struct {
	// Player has a name on each line. A line that is nobody's whole name stands for all the
	// names that hold its words.
	Player string
	// Colour is "black" or "white" for the games in which Player had it, or empty.
	Colour string
	// FromYear and ToYear are zero for no bound.
	FromYear, ToYear int
	// Opening is the name of an opening, or words of it.
	Opening string
	// Words are a game's number, words of its names, event and date, or moves that it began with.
	Words string
	// File is the id of the one file to keep, or empty.
	File string
	// Games, unless it is empty, has the ids of the only games to keep, with spaces between.
	Games string
}

// Query asks for a page of a filter's games, and for its players.
type Query struct {
	Filter Filter
	// SortBy is "black", "white", "result", "event" or "date", or empty for the library's order.
	SortBy     string
	Descending bool
	// First is how many games to pass over, and Limit the most to list.
	First, Limit int
	// Players is the most names to list.
	Players int
	// Files has the ids of the library's files, with spaces between, and Edits comes from
	// [PackEdits]. Package mode fills them in.
	Files, Edits string
}

// Found answers a [Query].
type Found struct {
	// Total is how many games the library holds, and Count how many of them the query keeps.
	Total, Count int
	// Games are those of the page.
	Games []Listed
	// Wins, Draws and Losses are those of the filter's Player, or else of Black.
	Wins, Draws, Losses int
	// Mutual counts the games in which that Player fits both sides.
	Mutual int
	// Players are the names that hold the words of the filter's Player, in the games that the
	// rest of the filter keeps. The commonest is first.
	Players []Named
	// Moves are those made in the position that was explored, the commonest first.
	Moves []Played
	// Missing is the id of a file that the worker must be given before it can answer.
	Missing string
}

// Listed is a game of the library.
type Listed struct {
	// ID stays the same across visits and devices, and when the game is edited or gets its names.
	ID string
	Record
	// Outcome follows an edited result.
	Outcome engine.Outcome
	// Side is that of the filter's Player, or Nobody.
	Side engine.Player
}

// Named is a player's name, and how many games have it.
type Named struct {
	Name  string
	Games int
}

// Edit replaces a fact of a game: 1 and 2 are its players, 3 its event, 4 its date and 5 its result.
type Edit struct {
	Game    string
	Subject int
	Text    string
}

func (c *codec) edit(e *Edit) {
	c.texts(&e.Game, &e.Text)
	c.numbers(&e.Subject)
}

// PackEdits returns the Edits of a [Query].
func PackEdits(edits []Edit) string {
	var c codec
	for i := range edits {
		c.edit(&edits[i])
	}
	return string(c.bytes)
}

// UnpackEdits is the inverse of [PackEdits].
func UnpackEdits(packed string) (edits []Edit) {
	for c := (codec{[]byte(packed), true}); len(c.bytes) > 0; {
		edits = append(edits, Edit{})
		c.edit(&edits[len(edits)-1])
	}
	return edits
}

func (c *codec) query(q *Query) {
	f := &q.Filter
	c.texts(&f.Player, &f.Colour, &f.Opening, &f.Words, &f.File, &f.Games, &q.SortBy, &q.Files, &q.Edits)
	c.numbers(&f.FromYear, &f.ToYear, &q.First, &q.Limit, &q.Players)
	c.flags(&q.Descending)
}

func (c *codec) found(f *Found) {
	c.numbers(&f.Total, &f.Count, &f.Wins, &f.Draws, &f.Losses, &f.Mutual)
	c.texts(&f.Missing)
	list(c, &f.Games, func(l *Listed) {
		c.record(&l.Record)
		c.texts(&l.ID, (*string)(&l.Outcome.Ending))
		c.numbers((*int)(&l.Outcome.Winner), (*int)(&l.Side))
	})
	list(c, &f.Players, func(n *Named) {
		c.texts(&n.Name)
		c.numbers(&n.Games)
	})
	list(c, &f.Moves, func(p *Played) { c.numbers((*int)(&p.Move), &p.Games, &p.Draws, &p.Wins[0], &p.Wins[1]) })
}
