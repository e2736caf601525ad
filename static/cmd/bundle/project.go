package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"reversi/static/internal/gotool"
)

// project is the checkout, and the Go tool that builds it for a browser.
type project struct{ gotool.Tool }

func findProject() (project, error) {
	tool, err := gotool.For("js/wasm")
	return project{tool}, err
}

// with returns the project with a Go tool that has these settings, each as NAME=value.
func (p project) with(settings string) project {
	p.Env = strings.Fields(settings)
	return p
}

func (p project) sources() fs.FS { return os.DirFS(filepath.Join(p.Root, "static", "src")) }

func (p project) compile(pkg string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "reversi-bundle")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	module := filepath.Join(folder, "module.wasm")
	if err := p.Build(pkg, module, "", flags...); err != nil {
		return nil, err
	}
	return os.ReadFile(module)
}

// runtimeScript returns the wasm_exec.js of the Go that compiles for the project.
func (p project) runtimeScript() ([]byte, error) {
	goRoot, err := p.Run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
}
