package ui

// PlaceTitle is the id of a place's heading, which takes the focus when the place opens.
const PlaceTitle = "place-title"

// Place lays out a screen that has no board: a heading with its icon buttons, then the body. The
// key tells one place from the next.
func Place(key, title string, actions []*Node, body ...*Node) *Node {
	head := Box("div", "place-head", Line("h2", "", title).Focusable(PlaceTitle)).Add(actions...)
	return Box("div", "place", head).Add(body...).Keyed(key)
}

const projectorClass = "projector"

// Projector is the body of a place that a whole hall reads. The page hides its navigation for it.
func Projector(content ...*Node) *Node { return Box("div", projectorClass, content...) }

// HasProjector reports whether a place, which may be nil, shows a [Projector].
func HasProjector(place *Node) bool { return Has([]*Node{place}, projectorClass) }

// Section is a part of a place under a heading, or nil if it has nothing to show.
func (c *Context) Section(key string, content ...*Node) *Node {
	section := Box("section", "part", Line("h3", "", c.Text(key))).Add(content...).Keyed(key)
	return If(len(section.Children) > 1, section)
}

// Empty stands in for a list that has nothing yet, and says how to fill it.
func (c *Context) Empty(icon, key string, ways ...*Node) *Node {
	return Box("div", "empty", c.Paragraph("", key)).Add(ways...).Icon(icon)
}

// Tile is a large button with an icon and a line that says more. It is disabled if Open is nil.
type Tile struct {
	Icon, Title, Text string
	Open              Action
}

// Tiles lays out tiles side by side where there is room. It is nil if there are none.
func Tiles(tiles ...Tile) *Node {
	grid := Box("div", "tiles")
	for _, tile := range tiles {
		grid.Add(wordedButton(tile.Open, nil, tile.Title, tile.Text).Icon(tile.Icon).Keyed(tile.Icon))
	}
	return If(len(tiles) > 0, grid)
}

// wordedButton has two lines of words, after any picture.
func wordedButton(action Action, picture *Node, title, text string) *Node {
	button := &Node{Tag: "button", Press: action}
	words := Box("span", "words", Line("strong", "", title+" ").KeepCountWhole(), Line("span", "hint", text))
	return button.Set("type", "button").Flag("disabled", action == nil).Add(picture, words)
}

// FilePicker is the browser's own file field, under a label in the page's language. The browser's
// words, which may be in another, are neither shown nor left as its tooltip.
func (c *Context) FilePicker(key string, several bool) *Node {
	input := Box("input", "").Set("type", "file").Set("id", key).Set("title", c.Text(key)).Flag("multiple", several)
	return Box("div", "file-picker", Line("label", "", c.Text(key)).Set("for", key).Icon("import"), input).Keyed(key)
}
