package ui

import "reversi/engine"

// BoardListStep is how many boards a list shows at first, and adds at each press. It fills
// rows of two, three or four.
const BoardListStep = 24

// BoardList is a list of small boards. However long it is, it describes only those that it
// shows, and draws each position once. The zero value is ready.
type BoardList struct {
	// added counts the boards asked for beyond the first step. The focus has followed as far as focused.
	added, focused int
	// pictures are those of the list as last drawn, and earlier those of the time before.
	pictures, earlier map[engine.State]*Node
}

// Limit is how many boards the list shows at most.
func (l *BoardList) Limit() int { return BoardListStep + l.added }

// Rewind goes back to the first step.
func (l *BoardList) Rewind() { l.added, l.focused = 0, 0 }

// Draw lists the first of so many items, and offers the next. It is nil if there are none. The key
// is unique on the page, and item returns an "li", such as that of [BoardList.Card].
func (l *BoardList) Draw(c *Context, key string, count int, item func(index int) *Node) *Node {
	l.earlier, l.pictures = l.pictures, map[engine.State]*Node{}
	list, firstAdded := Box("ul", "boards"), key+"-added"
	for i := range min(count, l.Limit()) {
		node := item(i)
		if node == nil { // the rest is on its way
			break
		}
		if i == l.added && i > 0 {
			node.Focusable(firstAdded)
		}
		list.Add(node)
	}
	more := c.Button("list.more", func() { l.added += BoardListStep })
	if l.added > 0 && len(list.Children) > l.added && l.focused != l.added {
		l.focused = l.added
		c.Do(Focus{firstAdded})
	}
	return If(len(list.Children) > 0, Box("div", "board-list", list, If(count > l.Limit(), more)).Keyed(key))
}

// Picture returns the small board of a position. The zero position gives an empty frame.
func (l *BoardList) Picture(position engine.State) *Node {
	picture := l.earlier[position]
	if picture == nil {
		picture = SmallBoard(position)
	}
	l.pictures[position] = picture
	return picture
}

// BoardCard is an item of a list. It is disabled if Open is nil.
type BoardCard struct {
	Key, Title, Text string
	Position         engine.State
	Open             Action
	// Marks are attributes of its button.
	Marks []Attr
	// Aside is a second control, if there is one.
	Aside *Node
}

// Card returns an item whose board and words are one button.
func (l *BoardList) Card(card BoardCard) *Node {
	button := wordedButton(card.Open, l.Picture(card.Position), card.Title, card.Text)
	for _, mark := range card.Marks {
		button.SetIf(mark.Name, mark.Value)
	}
	return Box("li", "board-card", button, card.Aside).Keyed(card.Key)
}
