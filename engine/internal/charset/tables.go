//go:build !js

package charset

import (
	"io"

	"golang.org/x/text/encoding/htmlindex"
)

// readNamed returns nil if there is no charset of that name.
func readNamed(input io.Reader, name string) io.Reader {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil
	}
	return encoding.NewDecoder().Reader(input)
}
