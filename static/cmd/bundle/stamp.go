package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// stampFile holds a digest of the sources that a bundle was built from. Unlike
// the modules' own bytes, it is the same with every version of Go.
const stampFile = "stamp.txt"

func (b builder) addStamp() (err error) {
	b.content[stampFile], err = b.stamp()
	return err
}

func (p project) checkStamp(folder string) error {
	want, err := p.stamp()
	if err != nil {
		return err
	}
	got, err := os.ReadFile(filepath.Join(folder, stampFile))
	if err != nil || !bytes.Equal(got, want) {
		return fmt.Errorf("%s is out of date: run `go run ./static/cmd/bundle` and commit it", folder)
	}
	return nil
}

func (p project) stamp() ([]byte, error) {
	names, err := p.sourceFiles()
	if err != nil {
		return nil, err
	}
	digest := sha256.New()
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(p.Root, name))
		if err != nil {
			return nil, err
		}
		digest.Write(fmt.Appendf(nil, "%s %x\n", name, sha256.Sum256(content)))
	}
	return fmt.Appendf(nil, "%x\n", digest.Sum(nil)), nil
}

// sourceFiles lists, from the project's root, all that goes into a bundle.
func (p project) sourceFiles() ([]string, error) {
	const ownFiles = `{{if and .Module .Module.Main}}{{$package := .ImportPath}}` +
		`{{range .GoFiles}}{{$package}}/{{.}} {{end}}{{range .EmbedFiles}}{{$package}}/{{.}} {{end}}{{end}}`
	names := slices.Clone(knowledge)
	for _, module := range modules {
		listed, err := p.with(module.settings).Run("list", "-deps", "-f", ownFiles, "./static/cmd/bundle", module.pkg)
		if err != nil {
			return nil, err
		}
		for name := range strings.FieldsSeq(listed) {
			names = append(names, strings.TrimPrefix(name, "reversi/"))
		}
	}
	err := fs.WalkDir(p.sources(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
			names = append(names, "static/src/"+name)
		}
		return err
	})
	slices.Sort(names)
	return slices.Compact(names), err
}
