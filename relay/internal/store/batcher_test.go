package store

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// slowWriter takes a given time for each commit, and notes their sizes.
func slowWriter(each time.Duration, sizes *[]int) writer {
	return startWriter(1, func(_ context.Context, writes []write) error {
		time.Sleep(each)
		*sizes = append(*sizes, len(writes))
		return nil
	})
}

func TestWritesThatArriveDuringACommitShareTheNextEvenAtAStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		w := slowWriter(time.Second, &sizes)
		for range 6 {
			go func() { assert.NoError(t, w.Save(Record{}, 0)) }()
			synctest.Wait()
		}
		require.NoError(t, w.stop())
		assert.Equal(t, []int{1, 5}, sizes)
	})
}

func TestAnIdleWriterCommitsAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, started := slowWriter(0, new([]int)), time.Now()
		require.NoError(t, w.Save(Record{}, 0))
		assert.Zero(t, time.Since(started))
		require.NoError(t, w.stop())
	})
}

func TestAStoreThatHangsRefusesInTimeAndDropsWhatItRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		w := slowWriter(time.Minute, &sizes)
		for range 3 {
			started := time.Now()
			require.ErrorIs(t, w.Save(Record{}, 0), errSlow)
			assert.Equal(t, timeout, time.Since(started))
		}
		time.Sleep(time.Minute)
		require.NoError(t, w.stop())
		assert.Equal(t, []int{1}, sizes)
	})
}

func TestABatchDoesNotWaitForTheAnswerToTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const roundTrip = 25 * time.Millisecond
		b := startBatcher(3, commitInterval, func(_ context.Context, numbers []int) error {
			time.Sleep(roundTrip)
			for i := range numbers {
				numbers[i] *= 2
			}
			return nil
		})
		for i := range 200 {
			go func() {
				started := time.Now()
				doubled, err := b.do(i)
				assert.NoError(t, err)
				assert.Equal(t, 2*i, doubled)
				assert.LessOrEqual(t, time.Since(started), commitInterval+roundTrip)
			}()
			time.Sleep(time.Millisecond)
		}
		require.NoError(t, b.stop())
	})
}
