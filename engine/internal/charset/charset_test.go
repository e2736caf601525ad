//go:build !js

package charset_test

import (
	"fmt"

	"reversi/engine/internal/charset"
)

func Example() {
	fmt.Println(charset.Named("latin1")([]byte("\xc9mile")), charset.Named("no such charset") == nil)
	// Output: Émile true
}
