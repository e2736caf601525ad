// Package gotool runs the Go tool on this checkout, for the commands that build
// what we ship.
package gotool

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Tool is the Go tool, set up for one platform.
type Tool struct {
	// Root is the folder of the checkout.
	Root     string
	OS, Arch string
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
	command.Env = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "CGO_ENABLED=0")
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
