package slicing_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/worker/internal/slicing"
)

func TestPollingYieldsOnceASlice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		yields := 0
		ctx := slicing.Context(t.Context(), 25*time.Millisecond, func() { yields++ })
		for range 9 {
			time.Sleep(10 * time.Millisecond)
			assert.NoError(t, ctx.Err())
		}
		assert.Equal(t, 3, yields)
	})
}

func TestCancellingDuringAYieldClosesDoneAndEndsDerivedContexts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		parent, cancel := context.WithCancel(t.Context())
		ctx := slicing.Context(parent, time.Millisecond, cancel)
		derived, stop := context.WithTimeout(ctx, time.Hour)
		defer stop()
		time.Sleep(time.Second)

		assert.ErrorIs(t, ctx.Err(), context.Canceled)
		assert.ErrorIs(t, derived.Err(), context.Canceled)
		select {
		case <-ctx.Done():
		default:
			t.Error("Done is still open")
		}
	})
}
