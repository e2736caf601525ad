package analysis

import (
	"strings"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
)

// address is a workspace's link. It holds the tree, and leaves the place in it to the bookmark.
type address struct {
	link string
	// linked and official are the tree and the count that link was made for.
	linked   tree.Tree
	official bool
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
	p, a, official := w.page, &w.address, w.choices.official()
	if a.linked == w.study.tree && a.official == official {
		return
	}
	link, whole := w.newLink()
	if !whole && !a.cut && a.link != "" {
		p.Say(p.Text("tree.no-link"))
	}
	link += mode.NewLinkDetails(w.about, w.study.voice.Names, official).String()
	*a = address{link: link, linked: w.study.tree, official: official, amended: true, cut: !whole}
}

// Resume opens a workspace as it was left, or else the tree in the link. A game in any
// other form is the import's, since it may be one of many.
func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	link, own := name+"="+value, name == "analysis" || name == "exercise"
	moves, more, _ := strings.Cut(value, "&")
	var details mode.LinkDetails
	unread := details.Read(more)
	roles, _ := cutRoles(at)
	players := news.Players{Roles: roles, Names: details.About.Names}

	switch t, err := tree.Parse(moves); {
	case m.reopen(link, roles, at != ""):
	case !own && (name != "game" || err != nil), name == "exercise" && moves == "":
		return false
	case moves == "":
		m.analyse(tree.New(mode.Start(engine.Size8)), players)
	case name == "game":
		m.review(&mode.ReviewWanted{Tree: t, Players: players, About: details.About})
	case err == nil:
		m.openLink(link, t, players, details.About)
	default:
		m.page.Dismiss()
		m.reading = link
		m.page.StartWorker()
		return true
	}
	if m.current.isExercise() {
		m.current.choices.fixCount(details.Official)
	} else {
		m.current.choices.openWith(details.Official)
	}
	m.current.resume(at)
	if unread != "" {
		m.page.SayUnreadable(unread)
	}
	return true
}

// reopen reports whether a workspace has a link, and opens it. Only a bookmark tells who "You" was.
func (m *Mode) reopen(link string, roles [2]news.Role, rolesKnown bool) bool {
	for i := len(m.workspaces) - 1; i >= 0; i-- {
		if w := m.workspaces[i]; w.address.link == link && (!rolesKnown || w.study.voice.Roles == roles) {
			m.open(w)
			return true
		}
	}
	return false
}

func (m *Mode) openLink(link string, t tree.Tree, players news.Players, about job.About) {
	if strings.HasPrefix(link, "exercise=") && !t.Game().State().Over() {
		m.beginExercise(t.Game())
	} else {
		m.review(&mode.ReviewWanted{Tree: unplayed(t), Players: players, About: about})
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
			m.openLink(link, whole, news.Players{}, job.About{})
		}
	})
}
