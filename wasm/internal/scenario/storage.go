package scenario

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// storage is what the tabs of a browser share.
type storage struct {
	Database
	// silent answers nothing.
	silent bool
	// other is the second tab, if one is open, and frozen holds what it has yet to hear while it is.
	first, other *Tab
	frozen       *[]ui.Event
	// erasing is the answer that waits for the frozen tab to let go of its connection.
	erasing    ui.Event
	delivering bool
}

// storageUse is one tab's part in it.
type storageUse struct {
	connected bool
	// answers wait until the page has finished with its event, and keep their order.
	answers    []ui.Event
	shownSeats []string
}

func (tab *Tab) otherTab() *Tab {
	if other := tab.storage.other; other != tab {
		return other
	}
	return tab.storage.first
}

func (tab *Tab) tellOtherTab(event ui.Event) {
	switch s, other := tab.storage, tab.otherTab(); {
	case other == nil || other.app == nil:
	case s.frozen != nil && other == s.other:
		*s.frozen = append(*s.frozen, event)
	default:
		other.now = max(other.now, tab.now)
		other.storageUse.answers = append(other.storageUse.answers, event)
	}
}

func (tab *Tab) performForStorage(effect ui.Effect) {
	s, use := tab.storage, &tab.storageUse
	answer := func(event ui.Event) {
		if !s.silent {
			use.answers = append(use.answers, event)
		}
	}
	whileConnected := func(request int, carryOut func() ui.StorageAnswered) {
		if !use.connected {
			answer(ui.StorageAnswered{Request: request, Failure: ui.StorageBroken})
		} else if !s.silent {
			answer(carryOut())
		}
	}
	switch e := effect.(type) {
	case ui.WriteTabStorage:
		tab.tabStorage = e.Text
	case ui.OpenStorage:
		if !s.silent {
			opened := s.Open(e)
			use.connected = opened.Failure == ""
			answer(opened)
		}
	case ui.ReadStorage:
		whileConnected(e.Request, func() ui.StorageAnswered { return s.Read(e) })
	case ui.WriteStorage:
		whileConnected(e.Request, func() ui.StorageAnswered { return s.Write(e) })
	case ui.CloseStorage:
		use.connected = false
	case ui.DropEmptyStorage:
		if use.connected && len(s.Rows) <= 1 {
			tab.deleteDatabase()
		}
		use.connected = false
	case ui.EraseStorage:
		if s.erasing = (ui.StorageAnswered{Request: e.Request}); s.frozen != nil && s.other.storageUse.connected {
			s.Rows, use.connected = map[string]string{e.Marker.Key: e.Marker.Value}, false
		} else {
			tab.finishErasing()
		}
	case ui.TellTabs:
		tab.tellOtherTab(ui.TabSpoke(e))
	case ui.ShowSeats:
		use.shownSeats = e.Seats
	case ui.FindSeats:
		tab.findSeats(e.Code)
	}
}

func (tab *Tab) findSeats(code string) {
	if other := tab.otherTab(); other != nil {
		for _, seat := range other.storageUse.shownSeats {
			if strings.HasPrefix(seat, code) {
				tab.storageUse.answers = append(tab.storageUse.answers, ui.SeatFound{Seat: seat})
			}
		}
	}
}

func (tab *Tab) deleteDatabase() {
	tab.storage.Rows, tab.storageUse.connected = nil, false
	if other := tab.otherTab(); other != nil && other.storageUse.connected {
		other.storageUse.connected = false
		tab.tellOtherTab(ui.StorageClosed{})
	}
}

func (tab *Tab) finishErasing() {
	tab.deleteDatabase()
	tab.storageUse.answers, tab.storage.erasing = append(tab.storageUse.answers, tab.storage.erasing), nil
}

// deliverAnswers lets both tabs hear all that waits for them.
func (tab *Tab) deliverAnswers() {
	s := tab.storage
	if s.delivering {
		return
	}
	s.delivering = true
	defer func() { s.delivering = false }()
	for {
		next := tab
		if len(tab.storageUse.answers) == 0 {
			if next = tab.otherTab(); next == nil || len(next.storageUse.answers) == 0 {
				return
			}
		}
		event := next.storageUse.answers[0]
		next.storageUse.answers = next.storageUse.answers[1:]
		next.Send(event)
	}
}

// Remember fills the browser's storage, as earlier visits would have.
func (tab *Tab) Remember(rows []ui.Stored) *Tab {
	tab.storage.Rows = map[string]string{}
	tab.storage.put(rows)
	return tab
}

// Remembered returns the rows of the browser's storage, in order.
func (tab *Tab) Remembered() []ui.Stored {
	return tab.storage.Read(ui.ReadStorage{Prefixes: []string{ui.PastPrefix}}).Rows
}

// Downloaded returns the text of the file that the latest action saved, if it saved one.
func (tab *Tab) Downloaded() (text string) {
	for _, effect := range tab.effects {
		if download, ok := effect.(ui.Download); ok {
			text = download.Text
		}
	}
	return text
}

// WithTabStorage fills the tab's own storage, as the page before a reload would have.
func (tab *Tab) WithTabStorage(text string) *Tab {
	tab.tabStorage = text
	return tab
}

// switchTab changes places with the second tab, which it opens if need be.
func (tab *Tab) switchTab() {
	s := tab.storage
	if s.other == nil {
		s.first, s.other = tab, NewTab(tab.t, tab.parts...)
		s.other.storage, s.other.random, s.other.variables = s, tab.random, tab.variables
	}
	s.other.now, s.other.played = tab.now, tab.played
	if s.frozen != nil {
		s.other.storageUse.answers, s.frozen = *s.frozen, nil
		if s.erasing != nil {
			tab.finishErasing()
		}
	}
	*tab, *s.other = *s.other, *tab
	tab.effects, tab.spoken = nil, nil
	tab.deliverAnswers()
}

var storageConditions = map[string]func(*Tab){
	"works":   func(tab *Tab) { tab.storage.Full, tab.storage.Blocked, tab.storage.silent = false, false, false },
	"full":    func(tab *Tab) { tab.storage.Full = true },
	"blocked": func(tab *Tab) { tab.storage.Blocked = true },
	"silent":  func(tab *Tab) { tab.storage.silent = true },
	"lost":    func(tab *Tab) { tab.storageUse.connected = false },
	"closed": func(tab *Tab) {
		tab.storageUse.connected = false
		tab.Send(ui.StorageClosed{})
	},
	"erased": func(tab *Tab) {
		tab.deleteDatabase()
		tab.Send(ui.StorageClosed{})
	},
	"protected": func(tab *Tab) { tab.Send(ui.StorageProtected{Protected: true}) },
}

func init() {
	Actions["storage"] = each(func(tab *Tab, condition string) {
		if storageConditions[condition] == nil {
			tab.Failf("a storage is never %s", condition)
		}
		storageConditions[condition](tab)
	})
	Actions["damage"] = each(func(tab *Tab, change string) {
		from, to, _ := strings.Cut(change, " to ")
		for key, value := range tab.storage.Rows {
			tab.storage.Rows[key] = strings.Replace(value, from, to, 1)
		}
	})
	Actions["other-tab"] = func(tab *Tab, _ []string) { tab.switchTab() }
	Actions["freeze-other-tab"] = func(tab *Tab, _ []string) { tab.storage.frozen = new([]ui.Event) }
	Actions["other-device"] = func(tab *Tab, _ []string) {
		tab.storage = &storage{}
		tab.do("open ?")
	}
	Actions["load-file"] = each(func(tab *Tab, content string) {
		tab.use(tab.control(catalogs()["en"].Text(ui.SavedFileField)))
		tab.Send(ui.SavedFileChosen{Size: len(content), Content: content})
	})
	Checks["note-download"] = func(tab *Tab, variable string) (string, bool) {
		tab.variables[variable] = tab.Downloaded()
		return "", tab.variables[variable] != ""
	}
	Checks["remembered"] = func(tab *Tab, want string) (string, bool) {
		count, prefix, _ := strings.Cut(want, " ")
		keys := slices.DeleteFunc(slices.Collect(maps.Keys(tab.storage.Rows)), func(key string) bool { return !strings.HasPrefix(key, prefix) })
		return strings.Join(keys, ", "), strconv.Itoa(len(keys)) == count || want == "-" && tab.storage.Rows == nil
	}
	Checks["games"] = func(tab *Tab, want string) (string, bool) {
		counts := map[string]int{}
		walk(tab.roots(), func(n *ui.Node) bool {
			counts[attr(n, "data-game")]++
			return true
		})
		found := strconv.Itoa(counts["playing"]) + " playing, " + strconv.Itoa(counts["finished"]) + " finished"
		return found, found == want
	}
}
