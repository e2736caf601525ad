//go:build !js

package e2e

import (
	"os"
	"path/filepath"

	"github.com/stretchr/testify/assert"
)

const axeFindings = `axe.run({resultTypes: ['violations']}).then(report => report.violations.flatMap(
	rule => rule.nodes.map(node => rule.id + ' at ' + node.target + ': ' + node.failureSummary)))`

// audit runs all of axe-core's default rules on the screen as it stands.
func (p *player) audit(name string) {
	p.t.Helper()
	if !read[bool](p, `'axe' in window`) {
		source, err := os.ReadFile(filepath.Join(moduleRoot, ".tools/node_modules/axe-core/axe.min.js"))
		if err != nil {
			missing(p.t, "axe-core: "+err.Error())
		}
		p.run(string(source) + ";0")
	}
	p.awaitStillness() // contrast cannot be judged halfway through a fade
	p.screenshot(name)
	assert.Empty(p.t, read[[]string](p, axeFindings), "axe-core on %s", name)
}

func (p *player) awaitStillness() {
	p.t.Helper()
	p.settle()
	p.expect(`document.getAnimations().every(a => a.playState != 'running' || a.effect.getComputedTiming().endTime > 5000)`)
}
