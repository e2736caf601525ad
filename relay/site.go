package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"net/url"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const configFile = "config.json"

// siteFields are what the operator adds to the page's configuration, by field.
type siteFields map[string]string

func (s *siteFields) addFlags(flags *flag.FlagSet) {
	*s = siteFields{}
	add := func(field, usage string, check func(string) error) {
		flags.Func("site-"+field, usage, func(text string) error {
			(*s)[field] = text
			return check(text)
		})
	}
	add("name", "the site's `name`, which the page shows", checkSiteName)
	add("contact", "`URL` of the page's link to a contact, such as mailto:club@example.org", checkSiteLink)
	add("legal", "`URL` of the page's link to a legal notice", checkSiteLink)
}

func checkSiteName(name string) error {
	const longest = 60
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > longest || strings.ContainsFunc(name, unicode.IsControl) {
		return errors.New("want one line of 1 to 60 characters")
	}
	return nil
}

// checkSiteLink refuses at the start what the page would silently leave out.
func checkSiteLink(link string) error {
	u, err := url.Parse(link)
	if err == nil {
		isPage := (u.Scheme == "https" || u.Scheme == "http") && u.Host != ""
		if isPage || u.Scheme == "mailto" && u.Opaque != "" {
			return nil
		}
	}
	return errors.New("want a full address, such as https://example.org/legal or mailto:club@example.org")
}

// addTo returns a bundle whose config.json has these fields too.
func (s siteFields) addTo(bundle fs.FS) fs.FS {
	if len(s) == 0 {
		return bundle
	}
	return configuredBundle{bundle, s}
}

type configuredBundle struct {
	fs.FS
	fields siteFields
}

// Open reads the bundle's own config.json each time, since the operator may edit it.
func (b configuredBundle) Open(name string) (fs.File, error) {
	if name != configFile {
		return b.FS.Open(name)
	}
	config := map[string]any{}
	var modified time.Time
	if info, err := fs.Stat(b.FS, name); err == nil {
		modified = info.ModTime()
		content, err := fs.ReadFile(b.FS, name)
		if err != nil || json.Unmarshal(bytes.TrimPrefix(content, []byte("\ufeff")), &config) != nil || config == nil {
			return b.FS.Open(name) // the page says that it is damaged
		}
	}
	if len(config) == 0 {
		config["relay"] = "" // the page takes fields without this one for a slip
	}
	for field, value := range b.fields {
		config[field] = value
	}
	content, err := json.Marshal(config)
	return mergedConfig{bytes.NewReader(content), modified}, err
}

// mergedConfig is a file in memory, and its own description.
type mergedConfig struct {
	*bytes.Reader
	modified time.Time
}

func (c mergedConfig) Stat() (fs.FileInfo, error) { return c, nil }
func (c mergedConfig) ModTime() time.Time         { return c.modified }
func (mergedConfig) Close() error                 { return nil }
func (mergedConfig) Name() string                 { return configFile }
func (mergedConfig) Mode() fs.FileMode            { return 0o444 }
func (mergedConfig) IsDir() bool                  { return false }
func (mergedConfig) Sys() any                     { return nil }
