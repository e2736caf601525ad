//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

// look is how a player has the page set up.
type look struct {
	language, theme, scheme string
	screen                  screen
}

var plainLook = look{"en", "", "", desktop}

// inEachLook pairs each language, theme and scheme with each of the others.
func inEachLook(t *testing.T, test func(t *testing.T, l look)) {
	for name, l := range map[string]look{
		"en light":         plainLook,
		"fr dark":          {"fr", "", "dark", phone},
		"en classic dark":  {"en", "classic", "dark", sideways},
		"fr classic light": {"fr", "classic", "", zoomed},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

func (l look) visit(t testing.TB, address, fragment string) *player {
	t.Helper()
	if l.theme != "" {
		address += "?theme=" + l.theme
	}
	return newPlayer(t).speaking(l.language).on(l.screen).preferring("prefers-color-scheme", l.scheme).open(address + fragment)
}

const axeFindings = `axe.run({resultTypes: ['violations']}).then(report => report.violations.flatMap(
	rule => rule.nodes.map(node => rule.id + ' at ' + node.target + ': ' + node.failureSummary)))`

// audit runs all of axe-core's default rules on the screen as it stands, and
// looks for what spills sideways or is cut short, and for texts that are not filled in.
func (p *player) audit(name string) {
	p.t.Helper()
	if !read[bool](p, `'axe' in window`) {
		source, err := os.ReadFile(filepath.Join(moduleRoot, ".tools/node_modules/axe-core/axe.min.js"))
		if err != nil {
			missing(p.t, "axe-core: "+err.Error())
		}
		p.run("(() => {" + string(source) + "\n})()")
	}
	p.awaitStillness() // contrast cannot be judged halfway through a fade
	p.screenshot(name)
	assert.Empty(p.t, read[[]string](p, axeFindings), "axe-core on %s", name)
	assert.True(p.t, read[bool](p, noSidewaysScroll), "%s is wider than the screen", name)
	assert.Empty(p.t, read[[]string](p, cutShort), "texts cut short on %s", name)
	assert.NotRegexp(p.t, `\{\d\}|\[[a-z][a-z.0-9-]+\]`, read[string](p, `document.body.innerText`), name)
}

func (p *player) awaitStillness() {
	p.t.Helper()
	p.settle()
	p.expect(`document.getAnimations().every(a => a.playState != 'running' || a.effect.getComputedTiming().endTime > 5000)`)
}
