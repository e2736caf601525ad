//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// screen remembers what was drawn, so that a redraw touches only what changed.
type screen struct {
	roots map[string]*drawn
	// controls are the elements that take input, by their serial.
	controls map[int]*drawn
	words    map[string]js.Value
	// serial rises with each element made or adopted.
	serial int
	// edited is set when a person has changed a field, which may then differ from
	// its node although the node is as it was.
	edited bool
	// tabStops are the elements whose tabindex the drawing has yet to set. Setting that of the focused
	// one makes the browser work out the styles, which it should do once, after all else has changed.
	tabStops []*drawn
	// removed and dialogOpen tell the focus what the last drawing did.
	removed, dialogOpen bool
}

// drawn is an element with the node that it shows.
type drawn struct {
	element  js.Value
	node     *ui.Node
	children []*drawn
	serial   int
}

// serialProperty is where the element of a control holds its serial.
const serialProperty = "reversiSerial"

// whileLoading has the attributes that index.html and its loader set, and that the
// first drawing may have to remove.
var whileLoading = ui.Root("").Set("aria-busy", "?").Set("data-turn", "?").Set("data-theme", "?").Set("data-scheme", "?")

// A call by name decodes that name each time, and a move makes dozens of these.
var setAttribute, removeAttribute = elementMethod("setAttribute"), elementMethod("removeAttribute")

var textClass = window.Get("Text")

// elementMethod returns a function that takes the element as its first argument.
func elementMethod(name string) js.Value {
	method := window.Get("Element").Get("prototype").Get(name)
	return method.Get("call").Call("bind", method)
}

func newScreen() screen {
	return screen{roots: map[string]*drawn{}, controls: map[int]*drawn{}, words: map[string]js.Value{}}
}

// word returns a text as JavaScript's. Making one costs more than the call that it
// is for, so the short ones, which come back at every move, are kept.
func (s *screen) word(text string) js.Value {
	const longest, most = 16, 1000
	value, known := s.words[text]
	if !known {
		if value = js.ValueOf(text); len(text) <= longest && len(s.words) < most {
			s.words[text] = value
		}
	}
	return value
}

func (s *screen) draw(roots []*ui.Node) {
	s.removed = false
	for _, node := range roots {
		root := s.roots[node.ID]
		if root == nil {
			s.serial++
			root = &drawn{element: byID(node.ID), node: whileLoading, serial: s.serial}
			// The status may have nothing to say at first, as in a place.
			if s.roots[node.ID] = root; len(node.Children) > 0 || node.ID == "status" {
				root.element.Call("replaceChildren") // what index.html showed meanwhile
			}
		}
		s.update(root, node)
	}
	for _, d := range s.tabStops {
		value, _ := d.node.Attr("tabindex")
		setAttribute.Invoke(d.element, s.word("tabindex"), s.word(value))
	}
	s.edited, s.tabStops = false, nil
}

// control returns the node that an element shows, or an empty one.
func (s *screen) control(element js.Value) *ui.Node {
	if d := s.controls[serialOf(element)]; d != nil {
		return d.node
	}
	return &ui.Node{}
}

func serialOf(element js.Value) int {
	if element.Truthy() {
		if serial := element.Get(serialProperty); serial.Truthy() {
			return serial.Int()
		}
	}
	return 0
}

func (s *screen) update(d *drawn, node *ui.Node) {
	was := d.node
	if node == was {
		return
	}
	d.node = node
	if (node.Press != nil || node.Change != nil) && s.controls[d.serial] == nil {
		s.controls[d.serial] = d
		d.element.Set(serialProperty, d.serial)
	}
	if node.Text != was.Text {
		s.setText(d, node.Text, was.Text != "")
	}
	s.updateChildren(d, node.Children)
	for _, attr := range was.Attrs {
		if _, kept := node.Attr(attr.Name); !kept {
			s.set(d, attr.Name, "", false)
		}
	}
	for _, attr := range node.Attrs {
		if value, had := was.Attr(attr.Name); !had || value != attr.Value || s.edited && node.Change != nil && attr.Name == "value" {
			s.set(d, attr.Name, attr.Value, true)
		}
	}
	if s.edited && node.Tag == "input" {
		_, checked := node.Attr("checked")
		s.set(d, "checked", "", checked)
	}
}

// setText edits the text that is there if it can, which spares the browser a new box.
func (s *screen) setText(d *drawn, text string, had bool) {
	if had && text != "" {
		// A browser that translates the page puts elements of its own in a text's place.
		if old := d.element.Get("firstChild"); old.InstanceOf(textClass) {
			old.Set("data", s.word(text))
			return
		}
	}
	d.element.Set("textContent", s.word(text))
}

func (s *screen) set(d *drawn, name, value string, present bool) {
	switch tag := d.node.Tag; {
	case name == "value" && (tag == "input" || tag == "textarea"):
		if text(d.element.Get("value")) != value { // or the caret would jump
			d.element.Set("value", value)
		}
	case name == "checked":
		d.element.Set("checked", present)
	case name == "open":
		s.dialogOpen = present
		d.element.Call(ui.Either(present, "show", "close"))
	case present && name == "tabindex":
		s.tabStops = append(s.tabStops, d)
	case present:
		s.removed = s.removed || name == "disabled"
		setAttribute.Invoke(d.element, s.word(name), s.word(value))
	default:
		removeAttribute.Invoke(d.element, s.word(name))
	}
}

// updateChildren keeps the elements that are still wanted, in their order. It never
// moves one, which would cost it the focus.
func (s *screen) updateChildren(parent *drawn, nodes []*ui.Node) {
	old := parent.children
	if len(old) == len(nodes) && allMatch(old, nodes) {
		for i, node := range nodes {
			s.update(old[i], node)
		}
		return
	}
	parent.children = make([]*drawn, len(nodes))
	for i, node := range nodes {
		at := 0
		for at < len(old) && !matches(old[at], node) {
			at++
		}
		if at < len(old) {
			s.remove(old[:at])
			parent.children[i], old = old[at], old[at+1:]
			s.update(parent.children[i], node)
			continue
		}
		next := js.Null()
		if len(old) > 0 {
			next = old[0].element
		}
		parent.children[i] = s.create(node)
		parent.element.Call("insertBefore", parent.children[i].element, next)
	}
	s.remove(old)
}

func matches(d *drawn, node *ui.Node) bool { return d.node.Key == node.Key && d.node.Tag == node.Tag }

func allMatch(old []*drawn, nodes []*ui.Node) bool {
	for i, node := range nodes {
		if !matches(old[i], node) {
			return false
		}
	}
	return true
}

func (s *screen) create(node *ui.Node) *drawn {
	s.serial++
	d := &drawn{node: &ui.Node{}, serial: s.serial}
	if node.Tag == "svg" || node.Tag == "path" {
		d.element = document.Call("createElementNS", "http://www.w3.org/2000/svg", node.Tag)
	} else {
		d.element = document.Call("createElement", s.word(node.Tag))
	}
	s.update(d, node)
	return d
}

func (s *screen) remove(elements []*drawn) {
	for _, d := range elements {
		s.removed = true
		d.element.Call("remove")
		s.forget(d)
	}
}

func (s *screen) forget(d *drawn) {
	delete(s.controls, d.serial)
	for _, child := range d.children {
		s.forget(child)
	}
}
