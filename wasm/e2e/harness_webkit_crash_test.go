//go:build !js

package e2e

import (
	"flag"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// painterAbort is what Skia, WebKitGTK's painter, prints as it ends the page's process. WebKitGTK 2.50
// does that once in several hundred starts. Safari has another painter, so it says nothing of our players.
var painterAbort = regexp.MustCompile(`skia/\S+:\d+: fatal error: .*`)

var secondRun = flag.Bool("second-run", false, "fail, and do not run a test again, if WebKit's painter aborts")

// rerunIfPainterAborted ends a test whose browser died in its painter, with the verdict of one more run.
// Any other death of a browser, and any failure before this one, stands.
func rerunIfPainterAborted(t testing.TB, browserOutput string) {
	t.Helper()
	abort := painterAbort.FindString(browserOutput)
	if _, isTest := t.(*testing.T); !isTest || abort == "" || *secondRun || t.Failed() || t.Skipped() {
		return
	}
	// Package testing cannot start a test over, so another process runs it.
	name := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	output, err := exec.Command(os.Args[0], "-test.v", "-test.run", name, "-second-run",
		"-bundle", bundleDir(t), "-relay", *givenRelay, "-patience", patience.String()).CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: "+t.Name()+" ") {
		t.Fatalf("WebKit aborted in %s, and a second run did not pass:\n%s", abort, output)
	}
	t.Skipf("WebKit aborted in %s; a second run passed", abort)
}
