package protocol

import "strings"

// Features are what a client announces that it supports, as a set.
type Features uint8

// The features, of which a casual room from the standard start needs none.
const (
	CanTimed Features = 1 << iota
	CanSlow
	CanStart
	CanWatch
	CanEvent
)

var featureNames = [...]string{"timed", "slow", "start", "watch", "event"}

func (l line) features(name string, set Features) line {
	list := ""
	for bit, feature := range featureNames {
		if set>>bit&1 != 0 {
			list += "," + feature
		}
	}
	return l.word(name, strings.TrimPrefix(list, ","))
}

// features skips the names that a later client may add.
func (f *fields) features() (set Features) {
	for word := range strings.SplitSeq(f.value, ",") {
		for bit, feature := range featureNames {
			if word == feature {
				set |= 1 << bit
			}
		}
	}
	return set
}
