package scenario

import (
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"reversi/static/src/texts"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/locale"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// Tab is a browser's tab. It loads the page when a line first needs it.
type Tab struct {
	t         Tester
	played    []string
	variables map[string]string

	parts      []func(*mode.Page) mode.Part
	languages  []string
	hidden     bool
	canShare   bool
	installed  bool
	history    history
	tabStorage string
	browser    *Browser
	now        ui.Duration

	app    *app.App
	result app.Result
	// focus is an element's id, a square, or the name of the control last used.
	focus      string
	worker     worker
	sockets    sockets
	downloads  downloads
	browserUse browserUse
	// effects and spoken are those of the latest action.
	effects []ui.Effect
	spoken  []string
	// FaultsExpected lets a part panic.
	FaultsExpected bool
	// outside is set in a tab that is driven.
	outside Outside
	// network is set in a story whose relay runs by itself, and links are this tab's part in it.
	network *network
	links   links
}

// NewTab returns a tab whose page has any further parts.
func NewTab(t Tester, parts ...func(*mode.Page) mode.Part) *Tab {
	return NewBrowser("").newTab(t, parts)
}

func (b *Browser) newTab(t Tester, parts []func(*mode.Page) mode.Part) *Tab {
	tab := &Tab{
		t: t, parts: parts, browser: b, variables: map[string]string{"code": roomCode, "token": watchToken}, now: ui.Second,
		history: history{entries: []url.URL{{Scheme: "https", Host: "example.org", Path: "/play/"}}},
	}
	b.tabs = append(b.tabs, tab)
	return tab
}

var catalogs = sync.OnceValue(func() map[locale.Language]locale.Catalog {
	all := map[locale.Language]locale.Catalog{}
	for _, tag := range texts.Languages() {
		byKey, err := texts.Load(tag)
		if err != nil {
			panic(err)
		}
		all[locale.Language(tag)] = locale.NewCatalog(locale.Language(tag), byKey)
	}
	return all
})

func (tab *Tab) load() {
	tab.app = app.New(func(language locale.Language) locale.Catalog { return catalogs()[language] }, tab.parts...)
	tab.result, tab.focus, tab.worker, tab.sockets = app.Result{}, "", worker{}, nil
	tab.hidden = false
	tab.unload()
	tab.links.cut()
	at := tab.history.current()
	tab.Send(ui.Started{
		Site: ui.Site{Base: at.Scheme + "://" + at.Host + at.Path, Host: at.Hostname(), Installed: tab.installed}, Address: tab.history.address(),
		Languages: tab.languages, TabStorage: tab.tabStorage, CanShare: tab.canShare, Embedded: strings.HasSuffix(at.Path, "/embed.html"),
		Random: func(bytes []byte) { _, _ = tab.browser.random.Read(bytes) }, // it cannot fail
	})
}

func (tab *Tab) roots() []*ui.Node {
	if tab.app == nil {
		tab.load()
	}
	return tab.result.Roots
}

// Send hands the page an event, and does what a browser would with the result.
func (tab *Tab) Send(event ui.Event) {
	before := tab.roots()
	if shown, ok := event.(ui.Shown); ok {
		tab.hidden = !shown.InFront
	}
	tab.result = tab.app.Update(event, tab.now)
	tab.listen(before)
	effects := tab.result.Effects
	for _, effect := range effects {
		tab.history.perform(effect)
		tab.performForWorker(effect)
		tab.performForBrowser(effect)
		tab.performForPush(effect)
	}
	if tab.outside != nil {
		tab.performOutside(effects)
	} else {
		tab.performForStory(effects)
	}
	tab.performDownloads(effects)
	tab.finishStepBack()
	tab.showLife()
}

func (tab *Tab) performForStory(effects []ui.Effect) {
	for _, effect := range effects {
		tab.effects = append(tab.effects, effect)
		tab.moveFocus(effect)
		if tab.network != nil {
			tab.links.unsent = append(tab.links.unsent, effect)
		} else {
			tab.performForRelay(effect)
		}
	}
	tab.checkInvariants()
	tab.Settle()
}

// wait wakes the page at each time that it asks for.
func (tab *Tab) wait(d ui.Duration) {
	tab.roots()
	if tab.network != nil {
		tab.network.wait(d)
		return
	}
	end := tab.now + d
	for tab.result.Deadline != 0 && tab.result.Deadline <= end {
		tab.now = max(tab.now, tab.result.Deadline)
		if tab.Send(ui.Ticked{}); tab.result.Deadline != 0 && tab.result.Deadline <= tab.now {
			tab.Failf("the page asks to be woken in the past")
		}
	}
	tab.now = end
}

func (tab *Tab) duration(text string) ui.Duration {
	d, err := time.ParseDuration(text)
	if err != nil {
		tab.Failf("%v", err)
	}
	return ui.Duration(d)
}

// Effects returns those of the latest action, as the check of that name writes them.
func (tab *Tab) Effects() string { return strings.Join(tab.effectLines(), ", ") }

// effectLines writes each effect as its type, then its fields.
func (tab *Tab) effectLines() (lines []string) {
	tab.roots()
	for _, effect := range tab.effects {
		fields := strings.ReplaceAll(fmt.Sprint(effect), features, "")
		switch effect.(type) {
		case ui.OpenStorage:
			continue // every load and every return to the tab has one
		case ui.Dial, ui.Disconnect, ui.WriteTabStorage:
			fields = "{}"
		}
		lines = append(lines, strings.TrimSpace(reflect.TypeOf(effect).Name()+" "+fields[1:len(fields)-1]))
	}
	return lines
}

var browserEvents = map[string]ui.Event{
	"hidden": ui.Shown{}, "shown": ui.Shown{InFront: true}, "online": ui.Woke{}, "time-jumped": ui.TimeJumped{}, "dialog-closed": ui.DialogDismissed{},
	"copied": ui.Copied{OK: true}, "not-copied": ui.Copied{},
	"cached": ui.OfflineReady{Fresh: true}, "cached-before": ui.OfflineReady{}, "upgrade-ready": ui.UpgradeReady{}, "upgraded": ui.Upgraded{},
}

func init() {
	Actions["languages"] = func(tab *Tab, parts []string) { tab.languages = parts }
	Actions["share-sheet"] = func(tab *Tab, _ []string) { tab.canShare = true }
	Actions["reload"] = func(tab *Tab, _ []string) { tab.load() }
	Actions["wait"] = each(func(tab *Tab, d string) { tab.wait(tab.duration(d)) })
	Actions["sleep"] = each(func(tab *Tab, d string) { tab.now += tab.duration(d) })
	Actions["event"] = each(func(tab *Tab, name string) {
		if browserEvents[name] == nil {
			tab.Failf("no event is named %q", name)
		}
		tab.Send(browserEvents[name])
	})
	Checks["effects"] = equal((*Tab).Effects)
	Checks["effect"] = func(tab *Tab, want string) (string, bool) {
		lines := tab.effectLines()
		return strings.Join(lines, ", "), slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line+" ", want+" ") })
	}
	Checks["timer"] = func(tab *Tab, _ string) (string, bool) {
		tab.roots()
		return time.Duration(tab.result.Deadline - tab.now).String(), tab.result.Deadline != 0
	}
}
