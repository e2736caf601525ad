package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"text/template"
)

// addServiceWorker lists all that is in the bundle so far, apart from what an
// operator edits and what only chat apps and other sites fetch.
func (b builder) addServiceWorker() error {
	digests := map[string]string{}
	for name, content := range b.content {
		if name != "config.json" && name != previewFile && name != embedFile {
			sum := sha256.Sum256(content)
			digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	listing, err := json.MarshalIndent(digests, "", "  ")
	if err != nil {
		return err
	}
	version := fmt.Sprintf("%.8x", sha256.Sum256(listing))
	if b.content["index.html"], err = markBuild(b.content["index.html"], version); err != nil {
		return err
	}
	b.content["sw.js"], err = b.fill("sw.js", template.FuncMap{
		"asset":     b.asset,
		"sentences": pushSentences,
		"digests":   func() string { return string(listing) },
		"version":   func() string { return version },
	}, "push.js")
	return err
}

// markBuild names the build in the page, for the service worker to check. The
// mark is an element, which a host's minifier keeps, and comes last, so that a
// page that was cut short lacks it.
func markBuild(page []byte, version string) ([]byte, error) {
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		return nil, errors.New("index.html has no </body>")
	}
	return fmt.Appendf(nil, "%s<template data-build=%q></template>\n%s", page[:end], version, page[end:]), nil
}
