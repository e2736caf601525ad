package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// resumeLog opens a match's log for more games, and counts those it holds. Its
// first line names the match, so that two are never mixed.
func resumeLog(path, title string) (*os.File, tally, error) {
	var t tally
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, t, err
	}
	if len(text) > 0 && !bytes.HasPrefix(text, []byte(title)) {
		return nil, t, fmt.Errorf("%s is not the log of this match, which would begin %q", path, title)
	}
	for line := range strings.Lines(strings.TrimPrefix(string(text), title)) {
		var o outcome
		_, err := fmt.Sscanf(line, outcomeFormat, &o.number, &o.points, &o.ours, &o.theirs, &o.transcript)
		if err != nil || o.number != t.games()+1 || o.String() != line {
			return nil, t, fmt.Errorf("%s, line %d: this is not game %d; remove the lines from there on", path, t.games()+2, t.games()+1)
		}
		t.add(o)
	}
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err == nil && len(text) == 0 {
		_, err = log.WriteString(title)
	}
	return log, t, err
}
