package keep

import "slices"

// Games holds the games on this device, and the finished games of rooms.
type Games struct{ Collection[Game] }

// Listing is a line to show, with its game's id.
type Listing struct {
	ID string
	Line
}

// Advance records that a board has gone from one line to another, by a move or an undo,
// and returns the line as it is kept. A finished line is never given up.
func (c Games) Advance(id string, from, to Line) Line {
	game, _ := c.Get(id)
	game.Lines = slices.DeleteFunc(game.Lines, func(l Line) bool { return !l.Finished && l.Same(&from) })
	to.Attempt = from.Attempt
	for _, l := range game.Lines {
		if l.Attempt >= to.Attempt && to.Begins(&l) {
			to.Attempt = l.Attempt + 1
		}
	}
	c.Set(id, game.Merge(Game{[]Line{to}}))
	return to
}

// RemoveLine removes a line, and any that were hidden as its beginning.
func (c Games) RemoveLine(id string, line Line) {
	game, _ := c.Get(id)
	if game.Lines = slices.DeleteFunc(game.Lines, func(l Line) bool { return l.Begins(&line) }); len(game.Lines) == 0 {
		c.Remove(id)
	} else {
		c.Set(id, game)
	}
}

// List returns the games as the player sees them, the latest first.
func (c Games) List() []Listing {
	var unsorted []Listing
	var keys []string
	place := map[string]int{}
	for _, id := range c.IDs() {
		game, _ := c.Get(id)
		for _, l := range game.Listed() {
			key := sortable(l.Order) + sortable(len(unsorted))
			place[key] = len(unsorted)
			unsorted, keys = append(unsorted, Listing{id, l}), append(keys, key)
		}
	}
	slices.Sort(keys)
	list := make([]Listing, len(keys))
	for i, key := range keys {
		list[len(list)-1-i] = unsorted[place[key]]
	}
	return list
}

// LastInProgress returns the unfinished game that a mode played last, or any mode if none is named.
func (c Games) LastInProgress(mode string) (last Listing, found bool) {
	for _, id := range c.IDs() {
		game, _ := c.Get(id)
		for _, l := range game.Lines {
			if !l.Finished && (mode == "" || l.Mode == mode) && (!found || l.Order > last.Order) {
				last, found = Listing{id, l}, true
			}
		}
	}
	return last, found
}
