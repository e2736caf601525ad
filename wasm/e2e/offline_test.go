//go:build !js

package e2e

import (
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The next version has a build tag, which Go records in both modules.
var buildNextVersion = sync.OnceValue(func() error {
	return goTool([]string{"GOFLAGS=-tags=next"}, "run", "./static/cmd/bundle", "-out", filepath.Join(scratch, "next"))
})

func nextVersion(t *testing.T) string {
	t.Helper()
	require.NoError(t, buildNextVersion())
	next := filepath.Join(scratch, "next")
	modules, err := filepath.Glob(filepath.Join(next, "*.wasm"))
	require.NoError(t, err)
	for _, module := range modules {
		require.NoFileExists(t, filepath.Join(bundleDir(t), filepath.Base(module)), "the versions must differ")
	}
	return next
}

const (
	runningVersion = `loader.dataset.module`
	// lookForUpdate gives the state in which the new service worker's installation ends.
	lookForUpdate = `navigator.serviceWorker.ready.then(registration => new Promise(done => {
		registration.addEventListener('updatefound', () => { registration.installing.onstatechange = event => done(event.target.state) })
		registration.update()
	}))`
)

// installed is a player after one visit to a host that has browsers cache all.
func installed(t *testing.T) (*player, *fileHost) {
	t.Helper()
	t.Parallel()
	host := startFileHost(t)
	host.cacheEverything()
	return install(t, host.address), host
}

func install(t *testing.T, address string) *player {
	t.Helper()
	return newPlayer(t).install(address)
}

func (p *player) install(address string) *player {
	p.t.Helper()
	p.withServiceWorker().open(address)
	p.expect(`!!navigator.serviceWorker.controller`)
	return p
}

// goOffline leaves the page with nothing but what its service worker keeps.
func (p *player) goOffline(host *fileHost) {
	p.t.Helper()
	host.stop()
	p.call(proto.NetworkClearBrowserCache{})
}

func TestAfterOneVisitAllWorksWithTheHostStopped(t *testing.T) {
	p, host := installed(t)
	p.reads("offline.ready")
	p.goOffline(host)
	p.reload()
	p.play(wipeOut)
	p.press("review.open")
	p.hears("review.done")
	p.challenge(6, "second", 3)
	p.awaitDiscs(5)
	assert.Zero(t, read[int](p, `localStorage.length + sessionStorage.length`))
	for _, address := range read[[]string](p, `caches.keys().then(names => Promise.all(names.map(async name =>
		(await (await caches.open(name)).keys()).map(request => request.url)))).then(lists => lists.flat())`) {
		assert.FileExists(t, filepath.Join(bundleDir(t), address[len(host.address):]), "the cache holds more than the program")
	}

	p.navigate("about:blank")
	p.speaking("fr").open(host.address + "?theme=classic#game=" + withPass.moves).goToEndOf(withPass)
	p.call(proto.NetworkEmulateNetworkConditions{Offline: true})
	p.press("online.open")
	p.reads("problem.offline")
}

func TestRoomIsPlayedFromAnInstalledPage(t *testing.T) {
	t.Parallel()
	host := install(t, startRelay(t).address) // under the relay's security policy
	host.reload()
	meet(host, newPlayer(t)).play(withPass.first(2))
}

func TestUpdateCutOffHalfwayLeavesTheOldVersionWhole(t *testing.T) {
	p, host := installed(t)
	old := read[string](p, runningVersion)
	mend := host.intercept("worker.*.wasm", func(w http.ResponseWriter, r *http.Request) {
		answer("\x00asm")(w, r) // an end that only a digest can tell from the real one
	})
	host.deploy(nextVersion(t))
	require.Equal(t, "redundant", read[string](p, lookForUpdate))
	mend()

	p.goOffline(host)
	p.reload()
	assert.Equal(t, old, read[string](p, runningVersion))
	p.challenge(8, "second", 3)
	p.awaitDiscs(5)
}

func TestCompleteUpdateTakesOverOnlyBetweenGames(t *testing.T) {
	p, host := installed(t)
	old := read[string](p, runningVersion)
	p.play(wipeOut.first(8))
	host.deploy(nextVersion(t))
	require.Equal(t, "installed", read[string](p, lookForUpdate))
	p.goOffline(host)
	p.press("review.open") // with the old worker, which the host no longer has
	p.hears("review.done")
	p.press("review.first", "review.last")
	p.seesMarked("data-value", legalSquares(wipeOut.first(8).state(t))...)
	p.press("review.close")
	p.stillSees(wipeOut.first(8))
	p.lacksButton("upgrade.now")

	p.clickSquare("c5")
	p.reads("upgrade.ready")
	p.audit("upgrade")
	assert.Equal(t, old, read[string](p, runningVersion))
	p.press("upgrade.now")
	p.expect(runningVersion + ` != '` + old + `' && ` + boardIsReady)
	p.challenge(8, "second", 3)
	p.awaitDiscs(5)
}

func TestReturningVisitorGetsTheNewVersionUnasked(t *testing.T) {
	p, host := installed(t)
	old := read[string](p, runningVersion)
	host.deploy(nextVersion(t))
	p.navigate("about:blank")
	p.navigate(host.address)
	p.expect(runningVersion + ` != '` + old + `' && ` + boardIsReady)
	p.play(withPass.first(1))
}

func TestChangedConfigurationIsPickedUp(t *testing.T) {
	p, host := installed(t)
	p.press("online.open")
	p.reads("problem.unreachable")
	p.press("cancel")
	host.useRelay(startRelay(t, "-origin", host.server.URL).address)
	assert.Contains(t, p.createRoom(), host.address+"#room=")
}

func TestKeptConfigurationAnswersWhenTheHostHangs(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	host.useRelay(startRelay(t, "-origin", host.server.URL).address)
	p := install(t, host.address)
	host.stall("config.json", 0)
	p.reload()
	assert.Contains(t, p.createRoom(), "#room=")
}

func TestCachedPageConnectsToANewlyConfiguredRelay(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		folder := t.TempDir()
		require.NoError(t, os.CopyFS(folder, os.DirFS(bundleDir(t))))
		first := startRelay(t, "-bundle", folder)
		p := b.player(t).install(first.address)

		second := startRelay(t, "-origin", strings.TrimSuffix(first.address, "/"))
		require.NoError(t, os.WriteFile(filepath.Join(folder, "config.json"), []byte(configFor(second.address)), 0o600))
		p.reload()
		_, code, _ := strings.Cut(p.createRoom(), "#")
		visit(t, second.address+"#"+code).press("online.join")
		p.reads("turn.you")
	})
}

// addLineToPage has the host add to index.html, as analytics do.
func (h *fileHost) addLineToPage() {
	for _, name := range []string{"index.html", path.Base(subPath)} {
		h.intercept(name, func(w http.ResponseWriter, r *http.Request) {
			page, _ := h.read("index.html") // an empty page fails the test
			answer(strings.Replace(string(page), "</body>", "<script>window.counted = true</script>\n</body>", 1))(w, r)
		})
	}
}

func TestHostThatAddsALineToThePageStillGivesOfflinePlayAndUpdates(t *testing.T) {
	t.Parallel()
	host := startFileHost(t)
	host.addLineToPage()
	p := install(t, host.address)
	old := read[string](p, runningVersion)
	host.deploy(nextVersion(t))
	p.navigate("about:blank")
	p.navigate(host.address)
	p.expect(runningVersion + ` != '` + old + `' && ` + boardIsReady)
	p.goOffline(host)
	p.reload()
	p.expect(`window.counted`)
	p.play(withPass.first(1))
}

func TestUpdateIsRefusedWhileTheHostSendsThePageOfAnotherBuild(t *testing.T) {
	p, host := installed(t)
	stale, err := host.read("index.html")
	require.NoError(t, err)
	mend := host.intercept("index.html", answer(string(stale)))
	host.deploy(nextVersion(t))
	require.Equal(t, "redundant", read[string](p, lookForUpdate))
	mend()
	assert.Equal(t, "installed", read[string](p, lookForUpdate))
}

func TestPageIsInstallableFromASubPathWithItsLanguageAndTheme(t *testing.T) {
	p, host := installed(t)
	p.pick("scheme", "dark")
	p.press("other-language")
	var manifest struct {
		Errors   []any
		Manifest struct {
			StartURL, Scope string
			Icons           []struct{ URL string }
		}
	}
	p.ask(proto.PageGetAppManifest{}, &manifest)
	assert.Empty(t, manifest.Errors)
	assert.Equal(t, host.address+"?lang=fr&scheme=dark", manifest.Manifest.StartURL)
	assert.Equal(t, host.address, manifest.Manifest.Scope)
	var widths []int
	for _, icon := range manifest.Manifest.Icons {
		widths = append(widths, p.imageWidth(icon.URL))
	}
	assert.Subset(t, widths, []int{192, 512})
	assert.Equal(t, 1200, p.imageWidth(read[string](p, `document.querySelector('[property="og:image"]').content`)))
}

func (p *player) imageWidth(address string) int {
	p.t.Helper()
	return read[int](p, `fetch('`+address+`').then(response => response.blob()).then(createImageBitmap).then(image => image.width)`)
}
