package analysis

import (
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// linkPause is the least time between two writes of the address, which browsers ration.
const linkPause = ui.Second

// address is a study's link. It holds the tree and not the place in it, so a step writes nothing.
type address struct {
	link string
	// linked is the tree that link was made for, and linkAfter the time of its next update.
	linked    tree.Tree
	linkAfter ui.Duration
	// amended is set from an update until it is drawn, and cut while the link holds one line only.
	amended, cut bool
}

func (w *workspace) newLink() (link string, whole bool) {
	s := w.study
	text, whole := s.tree.Link()
	if !whole {
		text = tree.New(s.tree.Game()).String()
	}
	switch {
	case w.isExercise():
		return "exercise=" + text, whole
	case !s.free():
		return "game=" + text, whole
	case s.tree.Len() == 0 && s.tree.Root().Comment() == "" && s.position() == mode.Start(engine.Size8).State():
		return "analysis=", whole
	default:
		return "analysis=" + text, whole
	}
}

func (w *workspace) updateLink() {
	p, a := w.page, &w.address
	if a.linked == w.study.tree || p.Now < a.linkAfter {
		return
	}
	link, whole := w.newLink()
	if !whole && !a.cut {
		p.Say(p.Text("tree.no-link"))
	}
	*a = address{link: link, linked: w.study.tree, linkAfter: p.Now + linkPause, amended: true, cut: !whole}
}

// Follow opens a study as it was left, or else the tree in the link. A game in any
// other form is the import's, since it may be one of many.
func (m *Mode) Follow(name, value string) bool {
	link, own := name+"="+value, name == "analysis" || name == "exercise"
	for i := len(m.workspaces) - 1; i >= 0; i-- {
		if m.workspaces[i].address.link == link {
			m.open(m.workspaces[i])
			return true
		}
	}
	switch t, err := tree.Parse(value); {
	case !own && (name != "game" || err != nil), link == "exercise=":
		return false
	case value == "":
		m.openLink(link, tree.New(mode.Start(engine.Size8)))
	case name == "game":
		m.review(&mode.ReviewWanted{Tree: t})
	case err == nil:
		m.openLink(link, t)
	default:
		m.reading = link
		m.page.StartWorker()
	}
	return true
}

func (m *Mode) openLink(link string, t tree.Tree) {
	if strings.HasPrefix(link, "exercise=") && !t.Game().State().Over() {
		m.beginExercise(t.Game())
	} else {
		m.analyse(t, news.Players{})
	}
}

// frameReading has the worker read a link as people write it, or refuse it in words.
func (m *Mode) frameReading(f *mode.Frame) {
	p, link := m.page, m.reading
	if link == "" {
		return
	}
	_, text, _ := strings.Cut(link, "=")
	f.PendingLink = link
	f.Notify(p.Paragraph("card", "import.reading"))
	f.Want(job.Request{Kind: job.Read, Text: text}, "import.failed", func(reply *job.Reply) {
		m.reading = ""
		if _, problem := p.OneGame(reply); problem != "" {
			p.Say(p.Text("damaged.game", problem))
		} else if whole, err := reply.Records[0].Whole(); err == nil {
			m.openLink(link, whole)
		}
	})
}
