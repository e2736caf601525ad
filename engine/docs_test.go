package engine_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests hold the promise that the Go shown in the user docs keeps working.

// inUserDocs returns the first group of each match in the README and the docs.
func inUserDocs(t *testing.T, pattern string) (found []string) {
	t.Helper()
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	for _, page := range append(pages, "../README.md") {
		if name := filepath.Base(page); name == "architecture.md" || name == "contributing.md" {
			continue // these describe the inside
		}
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
			found = append(found, match[1])
		}
	}
	require.NotEmpty(t, found)
	// Go's test cache must see the packages that the go command reads.
	listImports(t, native, rules+"/...", protocol)
	slices.Sort(found)
	return slices.Compact(found)
}

// A program is built outside the checkout, where it cannot import an internal package.
func TestTheProgramsInTheDocsCompile(t *testing.T) {
	for _, program := range inUserDocs(t, "(?s)```go\n(.*?)```") {
		source := filepath.Join(t.TempDir(), "main.go")
		require.NoError(t, os.WriteFile(source, []byte(program), 0o600))
		output, err := exec.Command("go", "build", "-o", os.DevNull, source).CombinedOutput()
		assert.NoError(t, err, "%s\n%s", output, program)
	}
}

func TestTheNamesInTheDocsExist(t *testing.T) {
	folders := map[string]string{"engine": rules, "knowledge": rules + "/ai/knowledge", "protocol": protocol}
	const packages = "engine|ai|knowledge|record|tree|opening|review|puzzle|clock|protocol"
	qualified := regexp.MustCompile(`^(\w+)\.(.*)`)
	for _, name := range inUserDocs(t, "`((?:"+packages+`)(?:\.[A-Z][a-z]\w*)+)`) {
		parts := qualified.FindStringSubmatch(name)
		path, found := folders[parts[1]]
		if !found {
			path = rules + "/" + parts[1]
		}
		output, err := exec.Command("go", "doc", "-c", path, parts[2]).CombinedOutput()
		assert.NoError(t, err, "%s: %s", name, output)
	}
}
