package jobs

import (
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"
)

// drawQRCode returns an SVG path of the dark squares, on a grid that includes
// the quiet margin.
func drawQRCode(link string) (path string, width int, err error) {
	code, err := qrcode.New(link, qrcode.Medium)
	if err != nil {
		return "", 0, err
	}
	var squares strings.Builder
	rows := code.Bitmap()
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				squares.WriteString("M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h1v1h-1z")
			}
		}
	}
	return squares.String(), len(rows), nil
}
