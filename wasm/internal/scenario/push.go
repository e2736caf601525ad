package scenario

import (
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// pushService is a browser's side of notifications.
type pushService struct {
	// answer is "granted" or one of the browser's problems. Without one, the browser has no notifications.
	answer string
	// endpoint is empty while there is no subscription. They are numbered from 1.
	endpoint string
	made     int
}

func (s *pushService) problem() string {
	return ui.Either(s.answer == "", ui.PushUnsupported, ui.Either(s.answer == "granted", "", s.answer))
}

func (tab *Tab) performForPush(effect ui.Effect) {
	s := &tab.browser.push
	switch effect.(type) {
	case ui.AllowPush:
		tab.tell(ui.PushAllowed{Problem: ui.Either(s.answer == ui.PushFailed, "", s.problem())})
	case ui.Subscribe:
		if s.problem() != "" {
			tab.tell(ui.Subscribed{Problem: s.problem()})
			return
		}
		if s.endpoint == "" {
			s.made++
			s.endpoint = "push" + strconv.Itoa(s.made)
		}
		tab.tell(ui.Subscribed{Endpoint: s.endpoint, P256dh: "point", Auth: "secret"})
	case ui.Unsubscribe:
		s.endpoint = ""
	}
}

func init() {
	Actions["notifications"] = each(func(tab *Tab, answer string) { tab.browser.push.answer = answer })
	Actions["subscription-lapses"] = func(tab *Tab, _ []string) { tab.browser.push.endpoint = "" }
	Actions["installed"] = func(tab *Tab, _ []string) { tab.installed = true }
	Actions["note-address"] = each(func(tab *Tab, name string) { tab.variables[name] = "#" + tab.history.current().Fragment })
	Actions["note-notification"] = each(func(tab *Tab, name string) { tab.variables[name] = tab.network.lastNewsLink })
	Checks["subscription"] = equal(func(tab *Tab) string { return tab.browser.push.endpoint })
	Checks["notified"] = equal(func(tab *Tab) string { return strings.Join(tab.network.takeNotifications(), ", ") })
}
