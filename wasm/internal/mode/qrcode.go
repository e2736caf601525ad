package mode

import (
	"strconv"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// QRCode is the code of a link, which the worker draws as an SVG path on a square grid.
type QRCode struct {
	link, path string
	width      int
}

// Want asks for the code of a link, unless that is empty or the code is here.
func (q *QRCode) Want(f *Frame, link string) {
	if link != "" && link != q.link {
		f.Want(job.Request{Kind: job.QRCode, Text: link}, "qr.failed", func(reply *job.Reply) { *q = QRCode{link, reply.Text, reply.Width} })
	}
}

// Draw returns the code of a link, or says that it is on its way.
func (q *QRCode) Draw(p *Page, link string) *ui.Node {
	if q.link != link {
		return p.Paragraph("qr", "qr.wait")
	}
	width := strconv.Itoa(q.width)
	return ui.Box("svg", "qr", ui.Box("path", "").Set("d", q.path)).
		Set("role", "img").Set("aria-label", p.Text("qr.image")).Set("viewBox", "0 0 "+width+" "+width)
}
