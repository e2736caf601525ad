package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

var styleComment = regexp.MustCompile(`(?s)/\*.*?\*/\s*`)

// addStyle joins the sheets in the order of their names, and adds the icons.
func (b builder) addStyle() error {
	names, err := fs.Glob(b.sources(), "css/*.css")
	if err != nil {
		return err
	}
	var style []byte
	for _, name := range names {
		sheet, err := fs.ReadFile(b.sources(), name)
		if err != nil {
			return err
		}
		style = append(style, styleComment.ReplaceAll(sheet, nil)...)
	}
	icons, err := fs.ReadFile(b.sources(), "icons.txt")
	b.addHashed("style.css", append(style, iconRules(string(icons))...))
	return err
}

// iconRules turns each line "name path" into a mask, which takes its button's colour.
func iconRules(icons string) (rules []byte) {
	const rule = `[data-icon=%q]{--icon:url("data:image/svg+xml,%%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' ` +
		`stroke='%%23000' stroke-width='1.9' stroke-linecap='round' stroke-linejoin='round'%%3E%%3Cpath d='%s'/%%3E%%3C/svg%%3E")}` + "\n"
	for line := range strings.Lines(icons) {
		if name, path, ok := strings.Cut(strings.TrimSpace(line), " "); ok && name != "#" {
			rules = fmt.Appendf(rules, rule, name, strings.TrimSpace(path))
		}
	}
	return rules
}
