package search

import (
	"context"
	"time"
)

// Until is a context whose Err also reads the clock. It needs no timer, since
// none fires while WebAssembly is busy.
type Until struct {
	context.Context
	End  time.Time // zero means never
	late bool
}

// Err returns the inner context's error, or else tells whether End has passed.
func (u *Until) Err() error {
	if err := u.Context.Err(); err != nil {
		return err
	}
	if u.late = !u.End.IsZero() && time.Now().After(u.End); u.late {
		return context.DeadlineExceeded
	}
	return nil
}
