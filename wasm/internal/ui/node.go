// Package ui is what the parts of the page have in common: nodes that describe
// elements, the events that come in, and the effects that go out. It is pure, so
// whatever is built on it is tested natively.
package ui

// Node describes an element. A root has no Tag, and names an element of
// index.html by its ID. The browser compares each description with the last and
// touches only what differs; a node that it has drawn is never changed, so
// giving the same one again skips its whole subtree.
type Node struct {
	Tag, ID string
	// Key tells siblings apart. An element is kept from one description to the
	// next only if its Tag and Key are the same.
	Key      string
	Attrs    []Attr
	Text     string
	Children []*Node
	// Press follows a press on a button or a cell, or Enter in a field.
	Press Action
	// Change gets a field's new value. A checkbox or radio gives "on" or nothing.
	Change func(value string)
}

// Attr is an attribute. For a field, "value" and "checked" set its present content.
type Attr struct{ Name, Value string }

// Root describes an element of index.html, whose children it replaces.
func Root(id string, children ...*Node) *Node { return (&Node{ID: id}).Add(children...) }

// Box is an element that holds others. Its class is also its key.
func Box(tag, class string, children ...*Node) *Node {
	return (&Node{Tag: tag, Key: class}).SetIf("class", class).Add(children...)
}

// Line is an element that holds a text, or nil if the text is empty.
func Line(tag, class, text string) *Node {
	if text == "" {
		return nil
	}
	n := Box(tag, class)
	n.Text = text
	return n
}

// Add appends the children that are not nil.
func (n *Node) Add(children ...*Node) *Node {
	for _, child := range children {
		if child != nil {
			n.Children = append(n.Children, child)
		}
	}
	return n
}

// Set adds an attribute.
func (n *Node) Set(name, value string) *Node {
	n.Attrs = append(n.Attrs, Attr{name, value})
	return n
}

// SetIf adds an attribute unless its value is empty.
func (n *Node) SetIf(name, value string) *Node {
	if value != "" {
		n.Set(name, value)
	}
	return n
}

// Flag adds an attribute without a value, if on.
func (n *Node) Flag(name string, on bool) *Node {
	if on {
		n.Set(name, "")
	}
	return n
}

// Keyed sets the key, of a node that may be nil.
func (n *Node) Keyed(key string) *Node {
	if n != nil {
		n.Key = key
	}
	return n
}

// Attr returns an attribute's value, and whether the node has it.
func (n *Node) Attr(name string) (value string, present bool) {
	for i := range n.Attrs {
		if n.Attrs[i].Name == name {
			return n.Attrs[i].Value, true
		}
	}
	return "", false
}

// Has reports whether one of the nodes, or of their descendants, has this key.
func Has(nodes []*Node, key string) bool {
	for _, n := range nodes {
		if n != nil && (n.Key == key || Has(n.Children, key)) {
			return true
		}
	}
	return false
}

// If returns the node, or nil to leave it out.
func If(shown bool, n *Node) *Node {
	if shown {
		return n
	}
	return nil
}
