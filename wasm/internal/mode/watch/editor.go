package watch

import (
	"slices"
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file makes a wall from pasted links.

// longestQuote bounds how much of a line that holds no link is said back.
const longestQuote = 30

// readLinks finds the tokens in pasted watch links or walls' addresses. A line that
// is only words is taken for a title; one with another link is a mistake.
func (m *Mode) readLinks(text string) (tokens []string, problem string) {
	for rest := text; rest != ""; {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		found := tokensIn(line)
		if len(found) == 0 && strings.Contains(line, "/") || len(found) < strings.Count(line, "watch=") {
			return nil, m.page.Text("wall.bad-link", ui.Shorten(line[strings.LastIndexByte(line, '/')+1:], longestQuote))
		}
		for _, token := range found {
			if !slices.Contains(tokens, token) {
				tokens = append(tokens, token)
			}
			if len(tokens) > protocol.MaxWatched {
				return tokens, m.page.Text("wall.too-many", strconv.Itoa(protocol.MaxWatched))
			}
		}
	}
	return tokens, ui.Either(len(tokens) == 0, m.page.Text("wall.empty"), "")
}

func tokensIn(line string) (tokens []string) {
	var word []byte
	for _, b := range []byte(line + " ") {
		if 'a' <= b && b <= 'z' {
			b -= 'a' - 'A'
		}
		if '0' <= b && b <= '9' || 'A' <= b && b <= 'Z' {
			word = append(word, b)
			continue
		}
		if protocol.IsToken(string(word)) {
			tokens = append(tokens, string(word))
		}
		word = word[:0]
	}
	return tokens
}

// openEditor shows the wall as its links, one a line.
func (m *Mode) openEditor() {
	p, text, problem, tokens := m.page, "", "", tokensOf(m.games)
	if len(tokens) == 0 || m.wall.has(m.games[0]) {
		tokens = tokensOf(m.wall.games)
	}
	for _, token := range tokens {
		text += p.Site.Link("watch="+token) + "\n"
	}
	show := func() {
		if tokens, problem = m.readLinks(text); problem != "" {
			p.Announce(problem)
			return
		}
		m.watch(tokens)
	}
	p.Open(&mode.Dialog{Title: "wall.open", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", "wall.text", strconv.Itoa(protocol.MaxWatched)),
			p.Labelled("wall.links", ui.TextArea(text, func(typed string) { text = typed }).Set("maxlength", "100000")),
			ui.Line("p", "caution", problem),
			ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("wall.show", show).Lead(true)),
		}
	}})
}
