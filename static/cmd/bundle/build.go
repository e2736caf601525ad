package main

import (
	"io/fs"
)

// modules are the WebAssembly files.
var modules = []struct {
	name, pkg string
	flags     []string
}{
	// The page is built for weight: without inlining it is 8% lighter.
	{"page.wasm", "./wasm", []string{"-gcflags=all=-l"}},
}

// build makes each file after those that it names.
func (p project) build() (*files, error) {
	bundle := newFiles()
	for _, add := range []func(*files) error{p.addModules, p.addSources, p.addStyle, p.addPage, p.addStamp} {
		if err := add(bundle); err != nil {
			return nil, err
		}
	}
	return bundle, nil
}

func (p project) addModules(bundle *files) error {
	for _, module := range modules {
		content, err := p.compile(module.pkg, module.flags...)
		if err != nil {
			return err
		}
		bundle.addHashed(module.name, content)
	}
	script, err := p.runtimeScript()
	bundle.addHashed("wasm_exec.js", script)
	return err
}

func (p project) addSources(bundle *files) (err error) {
	for _, name := range []string{"loader.js", "icon.svg"} {
		content, err := fs.ReadFile(p.sources(), name)
		if err != nil {
			return err
		}
		bundle.addHashed(name, content)
	}
	bundle.content["config.json"], err = fs.ReadFile(p.sources(), "config.json")
	return err
}

// addStyle joins the sheets in the order of their names.
func (p project) addStyle(bundle *files) error {
	names, err := fs.Glob(p.sources(), "css/*.css")
	if err != nil {
		return err
	}
	var style []byte
	for _, name := range names {
		sheet, err := fs.ReadFile(p.sources(), name)
		if err != nil {
			return err
		}
		style = append(style, sheet...)
	}
	bundle.addHashed("style.css", style)
	return nil
}

func (p project) addPage(bundle *files) (err error) {
	bundle.content["index.html"], err = renderPage(p.sources(), bundle.asset)
	return err
}
