//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheOperatorsNameAndLinksShowAsTextAndMoveNothing(t *testing.T) {
	t.Parallel()
	const (
		name  = "<b>Le très grand club</b> d’Othello de la ville de Lyon"
		links = `[...document.querySelectorAll(".site a:not([hidden])")].map((a) => a.innerText + " " + a.href)`
		frame = `JSON.stringify(["board", "header-buttons"].map((id) => document.getElementById(id).getBoundingClientRect()))`
	)
	host, p := startFileHost(t), newPlayer(t)
	for _, s := range []screen{{320, 640, true}, desktop} {
		host.intercept("config.json", answer(`{"relay": ""}`))
		p.on(s).navigate("about:blank")
		p.open(host.address).awaitStillness()
		p.expect(`document.querySelector(".site").hidden`)
		p.expect(`(({scrollWidth, clientWidth}) => scrollWidth <= clientWidth)(document.querySelector("h1 .site-name"))`)
		unnamed := read[string](p, frame)

		host.intercept("config.json", answer(`{"relay": "", "name": "`+name+`", "contact": "javascript:void 0", "legal": "https://club.test/legal"}`))
		p.navigate("about:blank")
		p.open(host.address).awaitStillness()
		awaitValue(t, p.evaluate, `document.querySelector("h1").textContent`, name)
		assert.Equal(t, []string{p.text("site.legal") + " https://club.test/legal"}, read[[]string](p, links))
		assert.Equal(t, unnamed, read[string](p, frame))
		p.expect(`document.documentElement.scrollWidth <= innerWidth`)
	}
	p.audit("site")
}
