package scenario

import (
	"net/url"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// history is the tab's list of addresses.
type history struct {
	entries []url.URL
	at      int
	// states are those of the entries, by index.
	states map[int]string
	// backAsked is set until the step back that the page asked for is taken, which
	// does not happen while slow is set.
	backAsked, slow bool
}

func (h *history) current() *url.URL { return &h.entries[h.at] }

func (h *history) push(to url.URL) {
	h.at++
	h.entries = append(h.entries[:h.at], to)
	h.backAsked = false // as in a browser, a new entry cancels a step under way
	h.setState("")
}

func (h *history) setState(state string) {
	if h.states == nil {
		h.states = map[int]string{}
	}
	h.states[h.at] = state
}

func (h *history) address() ui.Address {
	query := map[string]string{}
	for name, values := range h.current().Query() {
		query[name] = values[len(values)-1]
	}
	return ui.Address{Query: query, Fragment: h.current().Fragment, State: h.states[h.at]}
}

func (h *history) perform(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.SetParameter:
		query := h.current().Query()
		if query.Set(e.Name, e.Value); e.Value == "" {
			query.Del(e.Name)
		}
		h.current().RawQuery = query.Encode()
	case ui.SetFragment:
		if e.Push {
			h.push(*h.current())
		}
		h.current().Fragment = e.Fragment
		h.setState(e.State)
	case ui.GoBack:
		h.backAsked = e.From == h.states[h.at]
	}
}

// resolve keeps a damaged escape in the fragment as it is, as the page does.
func (tab *Tab) resolve(link string) url.URL {
	link, fragment, _ := strings.Cut(link, "#")
	to, err := tab.history.current().Parse(link)
	if err != nil {
		tab.Failf("%v", err)
	}
	if to.Fragment, err = url.PathUnescape(fragment); err != nil {
		to.Fragment = fragment
	}
	return *to
}

func (tab *Tab) travel(by int) {
	h := &tab.history
	if h.at += by; h.at < 0 || h.at == len(h.entries) {
		tab.Failf("the history ends here")
	}
	tab.Send(ui.Navigated{Address: h.address()})
}

// finishStepBack takes the step that the page asked for, which a browser does after the event.
func (tab *Tab) finishStepBack() {
	if h := &tab.history; h.backAsked && !h.slow {
		h.backAsked = false
		tab.travel(-1)
	}
}

func init() {
	Actions["history"] = each(func(tab *Tab, pace string) {
		tab.history.slow = pace == "waits"
		tab.finishStepBack()
	})
	Actions["bookmark"] = func(tab *Tab, fields []string) {
		state, _, _ := strings.Cut(tab.history.address().State, "\n")
		for _, field := range fields {
			state += "\n" + ui.Either(field == "-", "", field)
		}
		tab.history.setState(state)
	}
	Checks["entries-behind"] = equal(func(tab *Tab) string { return strconv.Itoa(tab.history.at) })
	Actions["open"] = each(func(tab *Tab, link string) {
		tab.history.current().RawQuery = ""
		tab.history, tab.tabStorage = history{entries: []url.URL{tab.resolve(link)}}, ""
		tab.load()
	})
	Actions["follow"] = each(func(tab *Tab, link string) {
		tab.roots()
		tab.history.push(tab.resolve(link))
		tab.travel(0)
	})
	Actions["visit"] = each(func(tab *Tab, link string) {
		tab.history.push(tab.resolve(link))
		tab.load()
	})
	Actions["back"] = func(tab *Tab, _ []string) { tab.travel(-1) }
	Actions["forward"] = func(tab *Tab, _ []string) { tab.travel(1) }
	Checks["address"] = equal(func(tab *Tab) string {
		at := tab.history.current()
		return ui.Either(at.RawQuery == "", "", "?"+at.RawQuery) + ui.Either(at.Fragment == "", "", "#"+at.Fragment)
	})
}
