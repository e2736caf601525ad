// Package view turns the page's state into what the page shows. It is pure:
// package browser compares one result with the last, and touches only what
// changed.
package view

// Node describes an element. A root names an element of index.html by its ID,
// and rules only the attributes that it lists; a child has a Tag, and is made
// by the browser. A child may leave out the end of its list of attributes, which
// are then absent.
type Node struct {
	ID, Tag string
	// Key changes when a child must be made anew though it looks the same.
	Key      int
	Attrs    []Attr
	Text     string
	Children []Node
}

// Attr is an attribute, or its absence if Off.
type Attr struct {
	Name, Value string
	Off         bool
}

func root(id string, attrs ...Attr) Node { return Node{ID: id, Attrs: attrs} }

func tag(name string, attrs ...Attr) Node { return Node{Tag: name, Attrs: attrs} }

func (n Node) saying(text string) Node {
	n.Text = text
	return n
}

func (n Node) holding(children ...Node) Node {
	n.Children = children
	return n
}

func (n Node) keyed(key int) Node {
	n.Key = key
	return n
}

func attr(name, value string) Attr { return Attr{Name: name, Value: value} }

// optional is an attribute that is absent when its value is empty.
func optional(name, value string) Attr { return Attr{Name: name, Value: value, Off: value == ""} }

func flag(name string, on bool) Attr { return Attr{Name: name, Off: !on} }

func class(name string) Attr { return attr("class", name) }

func shown(on bool) Attr { return flag("hidden", !on) }

func enabled(on bool) Attr { return flag("disabled", !on) }

// unavailable marks a control that does nothing for now, but keeps the focus.
func unavailable(on bool) Attr { return optional("aria-disabled", either(on, "true", "")) }

func checked(on bool) Attr { return flag("checked", on) }

// either stands in for the conditional expression that Go lacks.
func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
