package mode

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// EmbedButton opens the dialog of [Page.OpenEmbed].
func (p *Page) EmbedButton(fragment, subject string) *ui.Node {
	return p.Button("embed.open", func() { p.OpenEmbed(fragment, subject) }).Icon("embed")
}

// OpenEmbed gives the HTML that shows a link inside another site's page. The subject, which may be
// empty, tells screen readers what the frame holds.
func (p *Page) OpenEmbed(fragment, subject string) {
	address := strings.TrimSuffix(p.Site.Beside("embed.html").Link(fragment), "#")
	snippet := `<iframe src="` + escapeHTML(address) + `" title="` + escapeHTML(ui.Join(" – ", subject, "Reversi")) +
		`" width="720" height="480" style="max-width:100%;border:0" loading="lazy"></iframe>`
	p.Open(&Dialog{Title: "embed.title", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", "embed.text"),
			p.Labelled("embed.snippet", ui.TextArea(snippet, nil).Set("class", "code")),
			ui.If(p.Site.Loopback(), p.Paragraph("caution", "handover.loopback")),
			ui.Buttons(p.Button("close", p.Dismiss), p.CopyButton("invitation.copy", "embed.snippet").Lead(true)),
		}
	}})
}

// escapeHTML stands in for package html, which is too heavy for the page.
func escapeHTML(text string) string {
	for _, pair := range [...][2]string{{"&", "&amp;"}, {`"`, "&quot;"}, {"<", "&lt;"}, {">", "&gt;"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
