//go:build unix

package e2e

import (
	"context"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// longTaskTimer notes the main thread's tasks of 50 ms and more.
const longTaskTimer = `window.longTasks = []
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration))).observe({type: 'longtask'})`

// BenchmarkTopLevelReply times the slowest reply of level 10 in a whole game.
// The first includes loading the worker and the weights.
func BenchmarkTopLevelReply(b *testing.B) {
	const targetSeconds = 3
	for _, slowed := range []bool{false, true} {
		b.Run(map[bool]string{false: "full speed", true: "four times slower"}[slowed], func(b *testing.B) {
			var slowest float64
			var longTasks []float64
			for b.Loop() {
				p := visit(b, startFileHost(b).address)
				p.challenge(8, "first", 10)
				p.run(longTaskTimer + `
					window.replies = []
					new MutationObserver(() => {
						if (window.since) replies.push(performance.now() - since)
						window.since = board.ariaBusy == 'true' && performance.now()
					}).observe(board, {subtree: true, attributeFilter: ['data-last']}); 0`)
				resume := func() {}
				if slowed {
					resume = slowRenderers(b)
				}
				p.playTheComputer(8, engine.Black)
				resume()
				slowest = max(slowest, read[float64](p, `Math.max(...replies)`)/1000)
				longTasks = append(longTasks, read[[]float64](p, `longTasks`)...)
			}
			b.ReportMetric(float64(len(longTasks)), "long-tasks")
			if !slowed && len(longTasks) > 0 {
				b.Errorf("main-thread tasks over 50 ms: %v", longTasks)
			}
			figure(b, slowest, "s", targetSeconds)
		})
	}
}

// slowRenderers stops our Chromium's page processes for three quarters of the
// time. DevTools' own throttling slows only the main thread, not the worker.
func slowRenderers(b *testing.B) (resume func()) {
	info, err := proto.SystemInfoGetProcessInfo{}.Call(sharedChromium(b))
	require.NoError(b, err)
	signal := func(signal syscall.Signal) {
		for _, process := range info.ProcessInfo {
			if process.Type == "renderer" {
				_ = syscall.Kill(process.ID, signal) // a closed tab's may have ended
			}
		}
	}
	ctx, cancel := context.WithCancel(b.Context())
	var done sync.WaitGroup
	done.Go(func() {
		for ctx.Err() == nil {
			signal(syscall.SIGSTOP)
			time.Sleep(15 * time.Millisecond)
			signal(syscall.SIGCONT)
			time.Sleep(5 * time.Millisecond)
		}
	})
	return func() {
		cancel()
		done.Wait()
	}
}
