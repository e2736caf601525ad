package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"reversi/engine"
)

// previewFile keeps its name, since chat apps come back for it long after.
const previewFile = "preview.png"

var (
	cellColour = color.RGBA{0xf0, 0xe9, 0xd8, 0xff}
	gridColour = color.RGBA{0xc9, 0xbf, 0xa5, 0xff}
	ringColour = color.RGBA{0xff, 0xff, 0xff, 0xff}
	sideColour = [2]color.RGBA{{0x23, 0x65, 0xa0, 0xff}, {0xae, 0x44, 0x33, 0xff}}
)

// picture is the middle of a board, with cells of a given width in pixels.
type picture struct {
	position            engine.State
	width, height, cell int
}

// addPictures draws the icons and the link preview. An icon's four discs stay
// inside the circle that a phone may crop it to.
func (b builder) addPictures() error {
	game, err := engine.Replay(engine.Size8, "f5d6c3d3c4f4f6f3e6e7d7g6g5c5")
	if err != nil {
		return err
	}
	start := game.Prefix(0).State()
	for name, p := range map[string]picture{
		"icon-192.png": {start, 192, 192, 64},
		"icon-512.png": {start, 512, 512, 170},
		previewFile:    {game.State(), 1200, 630, 148},
	} {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, p); err != nil {
			return err
		}
		if name == previewFile {
			b.content[name] = file.Bytes()
		} else {
			b.addHashed(name, file.Bytes())
		}
	}
	return nil
}

func (p picture) ColorModel() color.Model { return color.RGBAModel }

func (p picture) Bounds() image.Rectangle { return image.Rect(0, 0, p.width, p.height) }

func (p picture) At(x, y int) color.Color {
	const middle = 4
	cell := float64(p.cell)
	column, across := math.Modf((float64(x-p.width/2)+0.5)/cell + 2*middle)
	row, down := math.Modf((float64(y-p.height/2)+0.5)/cell + 2*middle)
	across, down = math.Abs(across-0.5), math.Abs(down-0.5)
	// Each shape is given by how far inside it the pixel is, in cells.
	pixel := blend(cellColour, gridColour, (max(across, down)-0.49)*cell)
	owner, radius := p.position.At(engine.Size8.Cell(int(row)-middle, int(column)-middle)), math.Hypot(across, down)
	if owner != engine.Nobody {
		pixel = blend(pixel, sideColour[owner], (0.4-radius)*cell)
	}
	if owner == engine.White {
		pixel = blend(pixel, ringColour, (0.03-math.Abs(radius-0.18))*cell)
	}
	return pixel
}

// blend smooths a shape's edge over one pixel.
func blend(under, over color.RGBA, pixelsInside float64) color.RGBA {
	cover := min(max(pixelsInside+0.5, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-cover) + float64(b)*cover)) }
	return color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), 0xff}
}
