// Command release packs the relay, the command line and the static bundle into
// archives, with their checksums.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
)

const platforms = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	var r release
	flag.StringVar(&r.version, "version", "", "the `name` of the release, such as v1.0.0")
	flag.StringVar(&r.out, "out", ".build/release", "the `folder` to write")
	wanted := flag.String("platforms", platforms, "the `list` of platforms")
	flag.Parse()
	if err := r.run(strings.Split(*wanted, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// A version goes into file names and linker flags.
var plainVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

func (r *release) run(platforms []string) error {
	if !plainVersion.MatchString(r.version) {
		return fmt.Errorf("-version %q: want letters, digits and . + - only", r.version)
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	for _, platform := range platforms {
		if err := r.packPrograms(platform); err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	if err := r.packBundle(); err != nil {
		return err
	}
	return r.writeChecksums()
}
