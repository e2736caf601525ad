package main

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/static/src/texts"
)

// embedFile is the page that other sites may frame.
const embedFile = "embed.html"

// page fills in the HTML templates. Whatever shows before the module starts
// is there in every language, and the style sheet hides all but one.
type page struct {
	sources  fs.FS
	catalogs map[string]map[string]string
}

func (b builder) addPage() error {
	p := page{b.sources(), map[string]map[string]string{}}
	for _, language := range texts.Languages() {
		catalog, err := texts.Load(language)
		if err != nil {
			return err
		}
		p.catalogs[language] = catalog
	}
	templates, err := template.New("index.html").Funcs(template.FuncMap{
		"asset":     b.asset,
		"site":      b.siteFolder,
		"text":      p.text,
		"english":   func(key string) string { return p.catalogs["en"][key] },
		"bilingual": func(key string) string { return p.catalogs["en"][key] + " · " + p.catalogs["fr"][key] },
		"content":   p.content,
		"catalogs":  p.columns,
		"start":     startingBoard,
	}).ParseFS(p.sources, "*.html")
	if err != nil {
		return err
	}
	for _, name := range []string{"index.html", embedFile} {
		var html bytes.Buffer
		if err := templates.ExecuteTemplate(&html, name, nil); err != nil {
			return err
		}
		b.content[name] = html.Bytes()
	}
	return nil
}

func (b builder) siteFolder() string {
	if b.site == "" {
		return ""
	}
	return strings.TrimSuffix(b.site, "/") + "/"
}

func (p page) text(key string) (template.HTML, error) {
	var versions string
	for _, language := range texts.Languages() {
		text := p.catalogs[language][key]
		if text == "" {
			return "", fmt.Errorf("there is no text %q in %s", key, language)
		}
		versions += fmt.Sprintf(`<span data-only=%q>%s</span>`, language, template.HTMLEscapeString(text))
	}
	return template.HTML(versions), nil
}

// columns returns the list "keys", and each language's texts in that order. They
// compress a tenth better than with each key beside each text.
func (p page) columns() (map[string][]string, error) {
	keys := slices.Sorted(maps.Keys(p.catalogs["en"]))
	columns := map[string][]string{"keys": keys}
	for language, catalog := range p.catalogs {
		for _, key := range keys {
			if catalog[key] == "" {
				return nil, fmt.Errorf("there is no text %q in %s", key, language)
			}
			columns[language] = append(columns[language], catalog[key])
		}
	}
	return columns, nil
}

func (p page) content(name string) (template.HTML, error) {
	var versions string
	for _, language := range texts.Languages() {
		file := name + "." + language + ".html"
		content, err := template.New(file).Funcs(template.FuncMap{"diagram": drawDiagram}).ParseFS(p.sources, "content/"+file)
		if err != nil {
			return "", err
		}
		var html strings.Builder
		if err := content.Execute(&html, nil); err != nil {
			return "", err
		}
		versions += fmt.Sprintf(`<div data-only=%q>%s</div>`, language, texts.Typeset(html.String()))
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
