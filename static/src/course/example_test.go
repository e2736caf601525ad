package course_test

import (
	"fmt"
	"strings"

	"reversi/static/src/course"
)

func Example() {
	compiled, err := course.Compile()
	if err != nil {
		panic(err)
	}
	first, _, _ := strings.Cut(compiled, "\n")
	fmt.Printf("%q\n", strings.Split(first, "\t"))
	// Output: ["lesson" "rules" "" "The rules" "Les règles"]
}
