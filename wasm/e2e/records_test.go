//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func (p *player) paste(record string) {
	p.t.Helper()
	p.press("import.open")
	p.fill("import.record", record)
	p.press("import.submit")
}

// exported returns the record in the open export dialog, in a format.
func (p *player) exported(format string) string {
	p.t.Helper()
	p.pick("export.format", format)
	p.button("export.download", enabled)
	return p.field("export.text").Value
}

func TestRefusedRecordIsNamedAndLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, language string) {
		p := newPlayer(t).speaking(language).open(startFileHost(t).address)
		p.play(withPass.first(2))
		p.paste("f5 d6 a1")
		p.reads("record.no-flip", 1, 3, "a1")
		for _, c := range []struct {
			file, key string
			values    []any
		}{
			{"", "import.empty", nil},
			{"Dear all,\nsee you on Friday.", "record.no-game", nil},
			{"(;GM[2]SZ[10];B[f5])", "record.size", []any{1, "10 × 10"}},
			{"(;GM[1]SZ[19];B[pd])", "record.other-game", []any{1, "Go"}},
			{"(;GM[2]" + strings.Repeat("(;", 2000), "record.too-deep", []any{1, 1}},
			{"(;GM[2]C[" + strings.Repeat("x", 2<<20) + "])", "record.too-long", []any{1, 1}},
			{strings.Repeat("f5\n", 3<<20), "import.too-large", []any{8}},
		} {
			p.chooseFile(c.file)
			p.reads(c.key, c.values...)
		}
		p.press("cancel")
		p.stillSees(withPass.first(2))
	})
}

func TestFileOfManyGamesGivesAListDespiteABadOne(t *testing.T) {
	p := alone(t)
	p.dropFile("id,moves\n1," + wipeOut.moves + "\n2,f5d6a1\n" + strings.Repeat("3,"+drawOn8.moves+"\n", 50) + "4," + withPass.moves + "\n")
	p.reads("record.no-flip", 2, 3, "a1")
	p.reads("import.count.many", 52)
	p.fill("import.filter", "53")
	p.expect(`document.querySelectorAll('.game-table tbody tr').length == 1`)
	p.clickOn(".game-table tbody button")
	p.goToEndOf(withPass)
}

func TestNamesStayTextAndADisputedResultIsTold(t *testing.T) {
	p := alone(t).on(phone)
	name := `<img src=x> {2} ` + strings.Repeat("W", 60)
	p.paste(fmt.Sprintf("[Black %q]\n[White \"Zoé\"]\n[Result \"20-44\"]\n\n%s", name, wipeOut.moves))
	p.goToEndOf(wipeOut)
	p.awaitText(visibleText, "<img src=x> {2} WWW", true)
	p.awaitText(visibleText, "Zoé", true)
	p.reads("review.disputed", "20-44", 13, 0)
	assert.Zero(t, read[int](p, `document.querySelectorAll('img[src=x]').length`))
	p.expect(noSidewaysScroll)
	p.run(`scrollTo(0, 0)`)
	p.expect(inView("[role=grid], [data-score]"))
}

func TestDownloadSavesTheRecord(t *testing.T) {
	inEach(t, phoneBrowsers, func(t *testing.T, b browser) {
		d := b.device(t)
		p := d.tab().open(startFileHost(t).address)
		p.paste(wipeOut.first(2).moves)
		p.press("export.open")
		record := p.exported("sgf")
		p.press("export.download")
		assert.Equal(t, record, d.downloaded("reversi.sgf"))
	})
}
