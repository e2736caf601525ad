//go:build !js

package e2e

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

const storedJudgements = `new Promise(done => { indexedDB.open('reversi').onsuccess = ({target: {result: db}}) => {
	db.transaction('past').objectStore('past').getAllKeys().onsuccess = ({target: {result: keys}}) => {
		db.close()
		done(keys.filter(key => key.startsWith('past/judgement/')).length)
	}
} })`

// judgeOnly keeps every other game from the tab's workers, so that its report stays unfinished.
func (p *player) judgeOnly(g game) {
	p.run(`(post => {
		Worker.prototype.postMessage = function (message) {
			const text = new TextDecoder().decode(message)
			if (!text.includes('judge-game') || text.includes('` + g.moves + `')) post.call(this, message)
		}
	})(Worker.prototype.postMessage)`)
}

// reportOn asks for a player's report, once the library has a file.
func (p *player) reportOn(name string, games int) {
	p.t.Helper()
	p.fill("filter.player", name)
	p.expect(playerIsFound)
	p.reads("import.found.many", games)
	p.clickOn(`.found [data-lead]`)
	p.isAt("report.title", "#report")
}

func TestAReportGoesOnAfterItsTabIsClosed(t *testing.T) {
	file := "black,white,date,moves\n" +
		"Zoé <b>,Bob,2024-01-06," + wipeOut.moves + "\n" +
		"Ann,Zoé <b>,2024-02-03," + drawOn8.first(20).moves + "\n" +
		"Zoé <b>,Ann,2024-03-02," + perfectOn6.moves + "\n"
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		host, d := startFileHost(t), b.device(t)
		p := d.tab().open(host.address)
		p.remember()
		p.judgeOnly(perfectOn6)
		p.paste(file)
		p.reportOn("zoe", 3)
		p.reads("report.progress", 1, 3)
		awaitValue(t, p.evaluate, storedJudgements, 1)

		next := d.tab()
		d.close(p)
		p = next.open(host.address + "#report")
		p.reads("report.reviewed.many", 3)
		p.reads("report.too-few")
		p.reads("report.month.02", 2024)
		p.expect(noSidewaysScroll)
		p.audit("report")
		assert.Empty(t, read[[]string](p, smallTexts))

		listsTheOpenings := func() {
			p.isAt("report.title", "#report=phase.opening")
			p.hasInSight("#place-title")
			p.awaitText(visibleText, "Ann – Zoé <b>", true)
		}
		p.clickOn(".report-charts button")
		listsTheOpenings()
		p.on(desktop).pressByKeyboard("report.back")
		p.tabTo(`e == document.querySelector('.report-charts button')`)
		p.keys(input.Enter)
		listsTheOpenings()
	})
}

// BenchmarkReport reviews 50 tournament games, and notes the longest task of the page meanwhile.
func BenchmarkReport(b *testing.B) {
	const games, apart, targetSeconds, targetTask = 50, 40, 120, 200
	year := referenceYears(b, "WTH_2023.wtb")["WTH_2023.wtb"]
	file := slices.Clone(year[:wthorHeader])
	binary.LittleEndian.PutUint32(file[4:], games)
	for i := range games {
		// Each game gets player 0 as Black.
		file = append(file, year[wthorHeader+i*apart*wthorGame:][:wthorGame]...)
		clear(file[len(file)-wthorGame+2:][:2])
	}
	for b.Loop() {
		p := visit(b, startFileHost(b).address)
		p.press("import.open")
		p.chooseFiles(map[string][]byte{"WTH_2023.wtb": file})
		p.reads("import.count.many", games)
		p.run(`window.longest = 0
			new PerformanceObserver(list => list.getEntries().forEach(task => longest = Math.max(longest, task.duration))).observe({type: 'longtask'})`)
		began := time.Now()
		p.reportOn("#0", games)
		// One wait could outlast the harness's patience.
		for done := 5; done < games; done += 5 {
			p.expect(fmt.Sprintf(`!!document.querySelector('.report-total') || document.querySelector('.standing-so-far strong')?.textContent.match(/\d+/)[0] >= %d`, done))
		}
		p.reads("report.reviewed.many", games)
		figure(b, time.Since(began).Seconds(), "s", targetSeconds)
		figure(b, read[float64](p, `longest`), "longest-task-ms", targetTask)
	}
}
