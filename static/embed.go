// Package static holds the built page, for the relay to serve.
package static

import (
	"embed"
	"io/fs"
)

//go:embed dist
var embedded embed.FS

// Bundle returns the files of static/dist.
func Bundle() fs.FS {
	bundle, err := fs.Sub(embedded, "dist")
	if err != nil {
		panic(err) // only for an invalid folder name
	}
	return bundle
}
