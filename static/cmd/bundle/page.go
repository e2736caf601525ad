package main

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"

	"reversi/engine"
	"reversi/static/src/texts"
)

// page fills in the HTML templates. Whatever shows before the module starts
// is there in every language, and the style sheet hides all but one.
type page struct {
	sources  fs.FS
	catalogs map[string]map[string]string
}

func renderPage(sources fs.FS, asset func(string) (string, error)) ([]byte, error) {
	p := page{sources, map[string]map[string]string{}}
	for _, language := range texts.Languages() {
		catalog, err := texts.Load(language)
		if err != nil {
			return nil, err
		}
		p.catalogs[language] = catalog
	}
	templates, err := template.New("index.html").Funcs(template.FuncMap{
		"asset":    asset,
		"text":     p.text,
		"english":  func(key string) string { return p.catalogs["en"][key] },
		"content":  p.content,
		"catalogs": func() any { return p.catalogs },
		"start":    startingBoard,
	}).ParseFS(sources, "*.html")
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = templates.Execute(&html, nil)
	return html.Bytes(), err
}

func (p page) text(key string) (template.HTML, error) {
	var versions string
	for _, language := range texts.Languages() {
		text := p.catalogs[language][key]
		if text == "" {
			return "", fmt.Errorf("%s.txt has no text %q", language, key)
		}
		versions += fmt.Sprintf(`<span data-only=%q>%s</span>`, language, template.HTMLEscapeString(text))
	}
	return template.HTML(fmt.Sprintf(`<span data-text=%q>%s</span>`, key, versions)), nil
}

func (p page) content(name string) (template.HTML, error) {
	var versions string
	for _, language := range texts.Languages() {
		html, err := fs.ReadFile(p.sources, "content/"+name+"."+language+".html")
		if err != nil {
			return "", err
		}
		versions += fmt.Sprintf(`<div data-only=%q>%s</div>`, language, texts.Typeset(string(html)))
	}
	return template.HTML(versions), nil
}

type cell struct {
	Square string
	Disc   engine.Player
}

func startingBoard() ([][]cell, error) {
	const size = engine.Size8
	start, err := engine.Initial(size)
	rows := make([][]cell, size)
	for c, owner := range start.Board() {
		row, _ := size.RowColumn(engine.Cell(c))
		rows[row] = append(rows[row], cell{size.Square(engine.Cell(c)), owner})
	}
	return rows, err
}
