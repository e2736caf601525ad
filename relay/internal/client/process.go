package client

import (
	"bufio"
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// Start runs a relay and returns the address of its page, which is the last
// word of the one line that a relay prints.
func Start(relay *exec.Cmd) (page string, err error) {
	stdout, err := relay.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := relay.Start(); err != nil {
		return "", err
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return "", fmt.Errorf("the relay did not start: %w", errors.Join(err, relay.Wait()))
	}
	return strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), nil
}
