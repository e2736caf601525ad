package main

import (
	"cmp"
	"net/url"
	"text/template"

	"reversi/static/src/texts"
)

// papers are the page's background in each colour scheme. A manifest cannot
// follow the system's scheme, so that one starts light.
var papers = map[string]string{"": "#f4f1ea", "light": "#f4f1ea", "dark": "#161719"}

// look is what an installed page starts with. An empty field is the default.
type look struct{ language, theme, scheme string }

// addManifests writes one manifest for each look, the plain manifest.json, and one that carries a seat along.
func (b builder) addManifests() error {
	site, err := url.Parse(b.siteFolder())
	if err != nil {
		return err
	}
	// An id is read against the origin, not against the manifest's own address.
	id := cmp.Or(site.EscapedPath(), "/")
	add := func(name, start, scheme string) (err error) {
		b.content[name], err = b.fill("manifest.json", template.FuncMap{
			"asset": b.asset,
			"id":    func() string { return id },
			"start": func() string { return start },
			"paper": func() string { return papers[scheme] },
		})
		return err
	}
	for _, l := range looks() {
		name, start := l.manifest()
		if err := add(name, start, l.scheme); err != nil {
			return err
		}
	}
	// With no address to start at, an installed page starts at the one from which it was installed.
	return add("manifest-here.json", "", "")
}

func looks() []look {
	all := []look{{}}
	for _, language := range texts.Languages() {
		for _, theme := range []string{"", "classic"} {
			for scheme := range papers {
				all = append(all, look{language, theme, scheme})
			}
		}
	}
	return all
}

// manifest returns the name of the look's manifest, and the address that it starts at.
func (l look) manifest() (name, start string) {
	name, query := "manifest", url.Values{}
	for _, parameter := range [][2]string{{"lang", l.language}, {"theme", l.theme}, {"scheme", l.scheme}} {
		if parameter[1] != "" {
			name += "-" + parameter[1]
			query.Set(parameter[0], parameter[1])
		}
	}
	return name + ".json", (&url.URL{Path: "./", RawQuery: query.Encode()}).String()
}
