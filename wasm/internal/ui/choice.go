package ui

import "strconv"

// Option is one tile of a choice.
type Option struct {
	Value, Label string
	// Detail is a second line, in smaller type.
	Detail string
	// Name, if set, is spoken, and shown as a tooltip, for a label that says too little by itself.
	Name string
}

// Choice is a row of tiles, each labelled by the text key.VALUE.
func (c *Context) Choice(key string, values []string, chosen string, choose func(value string)) *Node {
	return c.ChoiceOf(key, c.Options(key, values), chosen, choose)
}

// Options labels each value with the text family.VALUE.
func (c *Context) Options(family string, values []string) (options []Option) {
	for _, value := range values {
		options = append(options, Option{Value: value, Label: c.Text(family + "." + value)})
	}
	return options
}

// ChoiceOf is a row of tiles, disabled if choose is nil. No other choice on the page may have its key.
func (c *Context) ChoiceOf(key string, options []Option, chosen string, choose func(value string)) *Node {
	return c.radioGroup(key, key, options, chosen, choose)
}

// Radios is a choice of one label, disabled if choose is nil. The group's name
// must differ from that of any other on the page.
func (c *Context) Radios(key, group string, labels []string, chosen int, choose func(index int)) *Node {
	return c.SignRadios(key, group, labels, make([]string, len(labels)), chosen, choose)
}

// SignRadios is [Context.Radios] for labels that are only signs. names says each in words.
func (c *Context) SignRadios(key, group string, labels, names []string, chosen int, choose func(index int)) *Node {
	var options []Option
	for i, label := range labels {
		options = append(options, Option{Value: strconv.Itoa(i), Label: label, Name: names[i]})
	}
	var chooseValue func(string)
	if choose != nil {
		chooseValue = func(value string) { choose(Number(value)) }
	}
	return c.radioGroup(key, group, options, strconv.Itoa(chosen), chooseValue)
}

func (c *Context) radioGroup(key, group string, options []Option, chosen string, choose func(string)) *Node {
	tiles := Box("div", "segments")
	for _, option := range options {
		input := tick("radio", option.Value == chosen, choose == nil).Set("name", group).Set("value", option.Value).
			SetIf("aria-label", option.Name).SetIf("title", option.Name)
		input.Change = func(string) { choose(option.Value) }
		tiles.Add(Box("label", "", input, Line("span", "", option.Label), Line("small", "", option.Detail)).Keyed(option.Value))
	}
	return Box("fieldset", "choice", Line("legend", "", c.Text(key)), tiles).Set("role", "radiogroup").Set("data-choice", key).Keyed(key)
}
