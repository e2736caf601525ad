// Package gotool runs the Go tool on this checkout, for the commands that build
// what we ship.
package gotool

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Tool is the Go tool, set up for one platform.
type Tool struct {
	// Root is the folder of the checkout.
	Root     string
	OS, Arch string
	// Env holds further settings of the tool, each as NAME=value.
	Env []string
}

// For returns the tool for a platform such as "js/wasm".
func For(platform string) (Tool, error) {
	var tool Tool
	tool.OS, tool.Arch, _ = strings.Cut(platform, "/")
	root, err := tool.Run("list", "-m", "-f", "{{.Dir}}", "reversi")
	tool.Root = root
	return tool, err
}

// Run returns what the tool prints, without the space around it.
func (t Tool) Run(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir, command.Stderr = t.Root, os.Stderr
	command.Env = slices.Concat(os.Environ(), []string{"GOOS=" + t.OS, "GOARCH=" + t.Arch, "CGO_ENABLED=0"}, t.Env)
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

// Build compiles a program so that its bytes depend on its sources alone.
func (t Tool) Build(pkg, output, linkerFlags string, flags ...string) error {
	arguments := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid= " + linkerFlags, "-o", output}, flags...)
	_, err := t.Run(append(arguments, pkg)...)
	return err
}
