package gotool

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// NoticesFile is the name under which [Tool.Notices] ships.
const NoticesFile = "NOTICES.txt"

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.(txt|md))?$`)

// Notices returns the licences of Go and of each module that the programs
// link. A module without one is an error, since we could not ship it.
func (t Tool) Notices(programs ...string) ([]byte, error) {
	const others = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{end}}`
	listed, err := t.Run(append([]string{"list", "-deps", "-f", others}, programs...)...)
	if err != nil {
		return nil, err
	}
	goRoot, err := t.Run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(slices.Values(strings.Split(listed, "\n"))))
	notices := []byte("Reversi includes the software below, each under its own licence.\n")
	for _, module := range append([]string{"Go: its runtime and standard library\t" + goRoot}, modules...) {
		name, folder, found := strings.Cut(module, "\t")
		if !found {
			continue
		}
		licence, err := licenceIn(folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		notices = fmt.Appendf(notices, "\n==== %s ====\n%s", name, licence)
	}
	return notices, nil
}

func licenceIn(folder string) (licence []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if legalFile.MatchString(entry.Name()) && !entry.IsDir() {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			licence = fmt.Appendf(licence, "\n%s", text)
		}
	}
	if licence == nil {
		return nil, fmt.Errorf("no licence file in %s", folder)
	}
	return licence, nil
}
