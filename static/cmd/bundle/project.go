package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// project is the checkout, and the Go tool that builds it.
type project struct{ root string }

func findProject() (project, error) {
	root, err := project{}.goTool("list", "-m", "-f", "{{.Dir}}", "reversi")
	return project{root}, err
}

func (p project) sources() fs.FS { return os.DirFS(filepath.Join(p.root, "static", "src")) }

// goTool runs the Go tool for the browser's platform.
func (p project) goTool(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir, command.Stderr = p.root, os.Stderr
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func (p project) compile(pkg string, flags ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "reversi-bundle")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	module := filepath.Join(folder, "module.wasm")
	arguments := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", module}, flags...)
	if _, err := p.goTool(append(arguments, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(module)
}

// runtimeScript returns the wasm_exec.js of the Go that compiles the modules.
func (p project) runtimeScript() ([]byte, error) {
	goRoot, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
}
