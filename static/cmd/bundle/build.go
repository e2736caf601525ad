package main

import (
	"bytes"
	_ "embed"
	"os"
	"path/filepath"
	"text/template"

	"reversi/static/internal/gotool"
	"reversi/static/internal/pack"
	"reversi/static/internal/strip"
)

// vectorSettings choose a Go that has vector instructions in WebAssembly, where they
// are an experiment. The go command fetches it if need be. Tests read the file too.
//
//go:embed vectors.env
var vectorSettings string

// modules are the WebAssembly files.
var modules = []struct {
	name, pkg string
	flags     []string
	settings  string
	// packed modules are lighter, and need the loader's unpack.js.
	packed bool
}{
	// The page is built for weight: without inlining it is 8% lighter. Only what
	// solves its puzzles is built for speed.
	{"page.wasm", "./wasm", []string{"-gcflags=all=-l", "-gcflags=reversi/engine/internal/bitboard=", "-gcflags=reversi/engine/endgame=", "-gcflags=math/bits="}, "", true},
	{"worker.wasm", "./wasm/worker", nil, vectorSettings, false},
	{"worker-plain.wasm", "./wasm/worker", nil, "", false},
}

// knowledge lists the files that the worker fetches to search, and the page's puzzles.
var knowledge = []string{
	"engine/ai/knowledge/weights6.bin", "engine/ai/knowledge/weights8.bin",
	"engine/ai/knowledge/book6.bin", "engine/ai/knowledge/book8.bin", "engine/ai/knowledge/openings8.txt",
	"engine/puzzle/puzzles.txt",
}

// builder makes one bundle.
type builder struct {
	project
	*files
	// site is the page's full address, or empty if that is not known.
	site string
}

// build makes each file after those that it names.
func (p project) build(site string) (*files, error) {
	b := builder{p, newFiles(), site}
	for _, add := range []func() error{
		b.addModules, b.addKnowledge, b.addCourse, b.addPictures, b.addStyle, b.addSources, b.addManifests, b.addPage, b.addServiceWorker, b.addNotices, b.addStamp,
	} {
		if err := add(); err != nil {
			return nil, err
		}
	}
	return b.files, nil
}

func (b builder) addModules() error {
	for _, module := range modules {
		content, err := b.with(module.settings).compile(module.pkg, module.flags...)
		if err == nil {
			content, err = strip.Module(content)
		}
		if err == nil && module.packed {
			content, err = pack.Module(content)
		}
		if err != nil {
			return err
		}
		b.addHashed(module.name, content)
	}
	for name, settings := range map[string]string{"wasm_exec.js": "", "worker-runtime.js": vectorSettings} {
		script, err := b.with(settings).runtimeScript()
		if err != nil {
			return err
		}
		b.addHashed(name, script)
	}
	return nil
}

func modulePackages() (packages []string) {
	for _, module := range modules {
		packages = append(packages, module.pkg)
	}
	return packages
}

func (b builder) addNotices() (err error) {
	b.content[gotool.NoticesFile], err = b.Notices(modulePackages()...)
	return err
}

func (b builder) addKnowledge() error {
	for _, name := range knowledge {
		content, err := os.ReadFile(filepath.Join(b.Root, name))
		if err != nil {
			return err
		}
		b.addHashed(filepath.Base(name), content)
	}
	return nil
}

func (b builder) addSources() error {
	for name, hashed := range map[string]bool{"loader.js": true, "worker.js": true, "icon.svg": true, "embed.css": true, "config.json": false} {
		content, err := b.fill(name, template.FuncMap{"asset": b.asset})
		if err != nil {
			return err
		}
		if hashed {
			b.addHashed(name, content)
		} else {
			b.content[name] = content
		}
	}
	return nil
}

// fill runs a source file as a template.
func (b builder) fill(name string, functions template.FuncMap, includes ...string) ([]byte, error) {
	source, err := template.New(name).Funcs(functions).ParseFS(b.sources(), append(includes, name, "download.js", "unpack.js", "variants.js")...)
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = source.Execute(&filled, nil)
	return filled.Bytes(), err
}
