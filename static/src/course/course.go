// Package course turns the lessons of this folder into the file that the page
// fetches, for the bundler and for tests. docs/learning.md gives their format.
//
// The engine decides which answer a move gets, from the answer's claims, and fills
// in its figures. So a lesson that says something false does not compile.
package course

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed *.txt
var files embed.FS

// Compile returns the course. Each of its lines has five fields, with tabs between
// them, of which the last two are a text in English and in French:
//
//	lesson       name      puzzle theme  title
//	about        mistakes                summary
//	step         position  marks         task
//	right|wrong  moves     marks         explanation
//
// A step is followed by one answer for each legal move.
func Compile() (string, error) {
	names, err := fs.Glob(files, "*.txt")
	if err != nil {
		return "", err
	}
	var compiled strings.Builder
	for _, name := range names {
		source, err := files.ReadFile(name)
		if err != nil {
			return "", err
		}
		// The number in front only sets the order.
		_, short, _ := strings.Cut(strings.TrimSuffix(name, ".txt"), "-")
		lines, err := compileLesson(short, string(source))
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		compiled.WriteString(lines)
	}
	return compiled.String(), nil
}
