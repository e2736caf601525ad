// Command bundle builds the page, from wasm and static/src, into a folder that
// any file host can serve.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	out := flag.String("out", "", "the `folder` to write (default static/dist)")
	check := flag.Bool("check", false, "build nothing; fail unless the folder was built from the current sources")
	site := flag.String("site", "", "the `URL` that the page will be served at, for chat apps that need their preview's full address")
	flag.Parse()
	if err := run(*out, *site, *check); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func run(out, site string, check bool) error {
	project, err := findProject()
	if err != nil {
		return err
	}
	if out == "" {
		out = filepath.Join(project.Root, "static", "dist")
	}
	if check {
		return project.checkStamp(out)
	}
	files, err := project.build(site)
	if err != nil {
		return err
	}
	return files.replace(out)
}
