package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"reversi/engine/record"
)

// namesBeside reads the players (.JOU) and tournaments (.TRN) that lie in the folder of a WTHOR file
// into names, and returns those.
func namesBeside(names *record.Names, input io.Reader, stderr io.Writer) *record.Names {
	file, isFile := input.(interface{ Name() string })
	if !isFile || !strings.EqualFold(filepath.Ext(file.Name()), ".wtb") {
		return names
	}
	folder := filepath.Dir(file.Name())
	for _, extension := range []string{".JOU", ".TRN"} {
		used := ""
		for _, name := range nameFiles(folder, extension) {
			if used != "" {
				fmt.Fprintf(stderr, "warning: %s is left out: the names come from %s\n", name, used)
			} else if content, err := os.ReadFile(filepath.Join(folder, name)); err == nil && names.Add(content) {
				used = name
			} else {
				fmt.Fprintf(stderr, "warning: %s cannot be read as a WTHOR file of names\n", name)
			}
		}
	}
	return names
}

// nameFiles lists the files of a folder that have an extension, in any case. Programs ship
// them under several names, of which the federation's own comes first.
func nameFiles(folder, extension string) (names []string) {
	entries, _ := os.ReadDir(folder) // without it the games still come, unnamed
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), extension) {
			names = append(names, entry.Name())
		}
	}
	rank := func(name string) int {
		return slices.Index([]string{"WTH" + extension, "WTHOR" + extension}, strings.ToUpper(name))
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank(b), rank(a)) })
	return names
}
