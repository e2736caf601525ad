package picture_test

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/wasm/internal/picture"
)

type mark struct {
	X    int    `xml:"x,attr"`
	Y    int    `xml:"y,attr"`
	R    int    `xml:"r,attr"`
	Fill string `xml:"fill,attr"`
	Text string `xml:",chardata"`
}

type drawing struct {
	Texts   []mark `xml:"text"`
	Circles []mark `xml:"circle"`
}

func draw(t *testing.T, p picture.Picture, moves string) (d drawing, texts []string) {
	t.Helper()
	var err error
	p.Game, err = engine.Replay(engine.Size8, moves)
	require.NoError(t, err)
	require.NoError(t, xml.Unmarshal([]byte(p.SVG()), &d))
	for _, text := range d.Texts[16:] { // after the coordinates
		texts = append(texts, text.Text)
	}
	return d, texts
}

func TestADiagramShowsTheDiscsOfTheLastPosition(t *testing.T) {
	d, texts := draw(t, picture.Picture{Names: [2]string{"Ann", "Bob"}, Official: true}, "e6f4e3f6g5d6e7f5c5")
	discs := map[string]int{}
	for _, circle := range d.Circles {
		if circle.R > 10 {
			discs[circle.Fill]++
		}
	}
	assert.Equal(t, map[string]int{"#17181a": 13}, discs)
	assert.Equal(t, []string{"64", "Ann", "0", "Bob"}, texts)
}

func TestAGridNumbersEachMoveInItsPlayersColourAcrossAPass(t *testing.T) {
	d, texts := draw(t, picture.Picture{Numbered: true}, "d3c3b3b2f5a3a1c1e3")
	assert.Equal(t, strings.Fields("1 2 3 4 5 6 7 8 9"), texts[:9])
	numbers := d.Texts[16:]
	assert.Equal(t, []string{"#fff", "#17181a", "#17181a"}, []string{numbers[6].Fill, numbers[7].Fill, numbers[8].Fill})
	assert.Equal(t, []int{0, 0, 4, 2}, []int{(numbers[6].X - 32) / 60, (numbers[6].Y - 32) / 60, (numbers[8].X - 32) / 60, (numbers[8].Y - 32) / 60})
}

func TestNamesAndCommentsStayTextAndAreWrapped(t *testing.T) {
	const hostile = `</text><script>a&"b"</script>`
	long := strings.Repeat("悪", 30)
	_, texts := draw(t, picture.Picture{Names: [2]string{hostile, "\x00"}, Captions: []string{"one\n" + hostile, long}}, "f5")
	assert.Equal(t, []string{"4", hostile, "1", "\ufffd", "one", hostile, long[:81], long[81:]}, texts)
}
