//go:build !js

package e2e

import (
	"testing"
	"time"
)

const stallLimit = 20 * time.Second

// Each download takes its real time, so all begin before any is awaited.
func TestStalledDownloadGivesUpAndASlowOneIsNeverCut(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		downloads := []func() (finish func()){
			func() func() { return stallThePage(t, b, "page.*.wasm", 100_000) },
			func() func() { return stallTheWorker(t, b, "worker.*.wasm", 100_000) },
			func() func() { return slowThePage(t, b) },
			func() func() { return slowTheWorker(t, b, "worker.*.wasm") },
		}
		if b.name == chromium.name {
			downloads = append(downloads,
				func() func() { return stallThePage(t, b, "page.*.wasm", 0) },
				func() func() { return stallThePage(t, b, "wasm_exec.*", 0) },
				func() func() { return stallTheWorker(t, b, "worker.*.js", 0) },
				func() func() { return stallTheWorker(t, b, "weights8.*", 1000) },
				func() func() { return slowTheWorker(t, b, "weights8.*") },
			)
		}
		var finishes []func()
		for _, begin := range downloads {
			finishes = append(finishes, begin())
		}
		for _, finish := range finishes {
			finish()
		}
	})
}

func stallThePage(t *testing.T, b browser, file string, bytes int) (finish func()) {
	host, p := startFileHost(t), b.player(t)
	mend := host.stall(file, bytes)
	p.navigate(host.address)
	return func() {
		p.hears("load-failed")
		p.forgiveErrors()
		mend()
		p.press("retry")
		p.awaitStart()
		p.play(withPass.first(1))
	}
}

func slowThePage(t *testing.T, b browser) (finish func()) {
	host, p := startFileHost(t), b.player(t)
	host.trickle("page.*.wasm", stallLimit+3*time.Second)
	p.navigate(host.address)
	return func() {
		p.awaitStart()
		p.play(withPass.first(1))
	}
}

func stallTheWorker(t *testing.T, b browser, file string, bytes int) (finish func()) {
	host, p := startFileHost(t), b.player(t)
	mend := host.stall(file, bytes)
	p.open(host.address).challenge(8, "second", 1)
	return func() {
		p.reads("worker.failed")
		p.forgiveErrors()
		mend()
		p.press("retry")
		p.awaitDiscs(5)
	}
}

func slowTheWorker(t *testing.T, b browser, file string) (finish func()) {
	host, p := startFileHost(t), b.player(t)
	host.trickle(file, stallLimit+3*time.Second)
	p.open(host.address).challenge(8, "second", 1)
	return func() { p.awaitDiscs(5) }
}
