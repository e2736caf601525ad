package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"text/template"
)

// addServiceWorker lists all that is in the bundle so far, apart from what an
// operator edits and what only chat apps fetch.
func (b builder) addServiceWorker() error {
	digests := map[string]string{}
	for name, content := range b.content {
		if name != "config.json" && name != previewFile {
			sum := sha256.Sum256(content)
			digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	listing, err := json.MarshalIndent(digests, "", "  ")
	if err != nil {
		return err
	}
	b.content["sw.js"], err = b.fill("sw.js", template.FuncMap{
		"digests": func() string { return string(listing) },
		"version": func() string { return fmt.Sprintf("%.8x", sha256.Sum256(listing)) },
	})
	return err
}
