//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/view"
)

// screen remembers what was drawn, so that a redraw touches only what changed.
type screen struct{ roots map[string]*drawn }

// drawn is an element with the node that it shows.
type drawn struct {
	element  js.Value
	node     view.Node
	children []*drawn
	// made is set for an element of our own, which starts with no attribute.
	made bool
}

func (s *screen) draw(roots []view.Node) {
	focused := document.Get("activeElement")
	for i := range roots {
		node := &roots[i]
		root := s.roots[node.ID]
		if root == nil {
			root = &drawn{element: byID(node.ID)}
			s.roots[node.ID] = root
			if len(node.Children) > 0 {
				root.element.Call("replaceChildren") // what index.html showed meanwhile
			}
		}
		root.update(node)
	}
	rescueFocus(focused)
}

func (d *drawn) update(node *view.Node) {
	for i, attr := range node.Attrs {
		known := i < len(d.node.Attrs)
		// A person changes a field behind our back, so ask the field itself.
		isField := !d.made && (attr.Name == "value" || attr.Name == "checked")
		if isField || known && d.node.Attrs[i] != attr || !known && !(d.made && attr.Off) {
			d.set(attr)
		}
	}
	for i := len(node.Attrs); d.made && i < len(d.node.Attrs); i++ {
		if dropped := d.node.Attrs[i]; !dropped.Off {
			d.set(view.Attr{Name: dropped.Name, Off: true})
		}
	}
	if node.Text != d.node.Text {
		d.element.Set("textContent", node.Text)
	}
	d.updateChildren(node.Children)
	d.node = *node
}

func (d *drawn) set(attr view.Attr) {
	switch {
	case attr.Name == "value" && !d.made:
		if text(d.element.Get("value")) != attr.Value {
			d.element.Set("value", attr.Value)
		}
	case attr.Name == "checked":
		d.element.Set("checked", !attr.Off)
	case attr.Name == "open" && attr.Off:
		d.element.Call("close")
	case attr.Name == "open":
		d.element.Call("showModal")
	case attr.Off:
		d.element.Call("removeAttribute", attr.Name)
	default:
		d.element.Call("setAttribute", attr.Name, attr.Value)
	}
}

func (d *drawn) updateChildren(nodes []view.Node) {
	for i := range nodes {
		node := &nodes[i]
		switch {
		case i == len(d.children):
			d.children = append(d.children, create(node))
			d.element.Call("append", d.children[i].element)
		case sameKind(&d.children[i].node, node):
			d.children[i].update(node)
		default:
			fresh := create(node)
			d.children[i].element.Call("replaceWith", fresh.element)
			d.children[i] = fresh
		}
	}
	for _, spare := range d.children[len(nodes):] {
		spare.element.Call("remove")
	}
	d.children = d.children[:len(nodes)]
}

func sameKind(a, b *view.Node) bool {
	for i := range min(len(a.Attrs), len(b.Attrs)) {
		if a.Attrs[i].Name != b.Attrs[i].Name {
			return false
		}
	}
	return a.Tag == b.Tag && a.Key == b.Key
}

func create(node *view.Node) *drawn {
	d := &drawn{element: document.Call("createElement", node.Tag), made: true}
	d.update(node)
	return d
}

// cursor returns the board's one Tab stop.
func cursor() js.Value { return document.Call("querySelector", `#board [tabindex="0"]`) }

// rescueFocus gives the board the focus of a control that has just gone or
// been disabled. A browser would drop it to the top of the page.
func rescueFocus(before js.Value) {
	body := document.Get("body")
	if !before.Truthy() || before.Equal(body) {
		return
	}
	const gone = "[hidden], :disabled, dialog:not([open])"
	if after := document.Get("activeElement"); after.Equal(body) || after.Call("closest", gone).Truthy() {
		cursor().Call("focus", object{"preventScroll": true})
	}
}
