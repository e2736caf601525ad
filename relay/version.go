package main

import "runtime/debug"

// version is set for a release, with -ldflags "-X main.version=1.2.0".
var version string

func release() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
