package ui

// A control is named by the key of its label, which is also its node's key. So it
// keeps its element, and the focus, for as long as it is drawn, and no other
// control ever inherits them.

// Button is disabled if its action is nil.
func (c *Context) Button(key string, action Action, values ...string) *Node {
	n := &Node{Tag: "button", Key: key, Text: c.Text(key, values...), Press: action}
	return n.Set("type", "button").Flag("disabled", action == nil)
}

// Lead makes a button the leading action of its screen.
func (n *Node) Lead(leads bool) *Node { return n.Flag("data-lead", leads) }

// Quiet makes a button look like a link.
func (n *Node) Quiet() *Node { return n.Set("data-quiet", "") }

// Icon gives a button one of the style sheet's icons.
func (n *Node) Icon(name string) *Node { return n.Set("data-icon", name) }

// IconOnly leaves a button's label to tooltips and screen readers.
func (n *Node) IconOnly(name string) *Node {
	n.Set("aria-label", n.Text).Set("title", n.Text).Text = ""
	return n.Icon(name)
}

// Idle marks a control that does nothing for now. Unlike a disabled one, it
// keeps the focus.
func (n *Node) Idle(idle bool) *Node {
	if idle {
		n.Set("aria-disabled", "true").Press = nil
	}
	return n
}

// Focusable lets [Focus] find a node that is no control.
func (n *Node) Focusable(id string) *Node { return n.Set("id", id).Set("tabindex", "-1") }

// Buttons is a row of buttons, or nil if there is none.
func Buttons(buttons ...*Node) *Node {
	row := Box("div", "buttons", buttons...)
	return If(len(row.Children) > 0, row)
}

// Paragraph is a paragraph with the text of a key.
func (c *Context) Paragraph(class, key string, values ...string) *Node {
	return Line("p", class, c.Text(key, values...))
}

// Paragraphs holds a paragraph for each text.
func Paragraphs(class string, texts []string) *Node {
	box := Box("div", class)
	for _, text := range texts {
		box.Add(Line("p", "", text))
	}
	return box
}

// Checkbox is disabled if set is nil.
func (c *Context) Checkbox(key string, on bool, set func(on bool)) *Node {
	input := tick("checkbox", on, set == nil)
	input.Change = func(value string) { set(value != "") }
	return Box("label", "switch", input.Set("id", key), Line("span", "", c.Text(key))).Keyed(key)
}

func tick(kind string, on, disabled bool) *Node {
	return Box("input", "").Set("type", kind).Set("autocomplete", "off").Flag("checked", on).Flag("disabled", disabled)
}

// Input is a line of text, read-only if change is nil.
func Input(value string, change func(string)) *Node {
	return textField("input", value, change).Set("type", "text")
}

// TextArea is several lines of text, read-only if change is nil.
func TextArea(value string, change func(string)) *Node {
	return textField("textarea", value, change).Set("rows", "4")
}

func textField(tag, value string, change func(string)) *Node {
	return (&Node{Tag: tag, Change: change}).Set("value", value).Set("spellcheck", "false").Flag("readonly", change == nil)
}

// Labelled puts a label over a field, and any buttons beside it.
func (c *Context) Labelled(key string, field *Node, buttons ...*Node) *Node {
	field.Set("id", key).Set("autocomplete", "off")
	return Box("div", "entry", Line("label", "", c.Text(key)).Set("for", key), Box("div", "field", field).Add(buttons...)).Keyed(key)
}

// CopyButton copies the field that [Context.Labelled] made for fieldKey.
func (c *Context) CopyButton(key, fieldKey string) *Node {
	return c.Button(key, func() { c.Do(Copy{fieldKey}) })
}
