//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// process is a program that listens on a port of its choice and prints which.
type process struct {
	address string
	cmd     *exec.Cmd
	output  lockedBuffer
	ended   chan struct{}
}

// startProcess waits for the program to print the announcement, whose first
// group is its address.
func startProcess(cmd *exec.Cmd, announcement string) (*process, error) {
	p := &process{cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	cmd.WaitDelay = time.Second // a browser's children keep its output open
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // most of these programs are ended by a signal
		close(p.ended)
	}()
	pattern, timeout := regexp.MustCompile(announcement), time.After(2*time.Minute)
	for {
		if match := pattern.FindStringSubmatch(p.output.String()); match != nil {
			p.address = match[1]
			return p, nil
		}
		select {
		case <-time.After(10 * time.Millisecond):
		case <-p.ended:
			return nil, fmt.Errorf("%s ended at its start:\n%s", cmd.Path, p.output.String())
		case <-timeout:
			p.stop(os.Kill)
			return nil, fmt.Errorf("%s printed no address:\n%s", cmd.Path, p.output.String())
		}
	}
}

// stop signals the program and waits for its end.
func (p *process) stop(signal os.Signal) {
	_ = p.cmd.Process.Signal(signal) // fails only if it has already ended
	select {
	case <-p.ended:
	case <-time.After(patience):
		_ = p.cmd.Process.Kill()
		<-p.ended
	}
}

// startRelay runs a relay until the test ends. Its address is that of the page.
// Later flags win, so flags can replace the store or the bundle.
func startRelay(t testing.TB, flags ...string) *process {
	t.Helper()
	if *givenRelay == "" {
		flags = append([]string{"-bundle", bundleDir(t)}, flags...)
	}
	return startRelayProgram(t, relayBinary(t), flags...)
}

func startRelayProgram(t testing.TB, program string, flags ...string) *process {
	t.Helper()
	cmd := exec.Command(program, append([]string{"-listen", "127.0.0.1:0", "-store", "memory"}, flags...)...)
	cmd.Dir = t.TempDir() // it must need nothing of the checkout
	relay, err := startProcess(cmd, `Reversi is at (http://\S+/)\n`)
	require.NoError(t, err)
	t.Cleanup(func() {
		relay.stop(os.Kill)
		if t.Failed() {
			t.Logf("the relay printed:\n%s", relay.output.String())
		}
	})
	return relay
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
