// Package slicing lets a long computation share its thread, by yielding
// whenever it polls its context after a slice of time.
package slicing

import (
	"context"
	"time"
)

// Context returns a context that ends with its parent, and whose Err first
// calls yield if a slice has gone by. Contexts derived from it end with it, but
// polling them does not yield.
func Context(parent context.Context, slice time.Duration, yield func()) context.Context {
	return &sliced{Context: parent, slice: slice, yield: yield, since: time.Now()}
}

type sliced struct {
	context.Context
	slice time.Duration
	yield func()
	since time.Time
}

func (s *sliced) Err() error {
	// Package context asks an ended parent for its error, perhaps from an event
	// handler, which must not wait for the event loop.
	if s.Context.Err() == nil && time.Since(s.since) > s.slice {
		s.yield()
		s.since = time.Now()
	}
	return s.Context.Err()
}
