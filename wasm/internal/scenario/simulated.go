//go:build !wasm

package scenario

import "reversi/relay/simulated"

// The relay's own packages do not build for WebAssembly, for which the page's tests are vetted too.
func init() {
	Actions["relay-runs"] = each(func(tab *Tab, flag string) {
		relay := simulated.New()
		relay.NoQueue = flag == "no-queue"
		n := &network{connect: func() connection { return relay.Connect() }, advance: relay.Advance, named: map[string]*Tab{}, at: tab, now: tab.now}
		n.takeNotifications = func() (lines []string) {
			for _, sent := range relay.Notifications {
				lines = append(lines, sent.Endpoint+" "+sent.Language+" "+string(sent.News))
				n.lastNewsLink = "#news=" + sent.Room + "&" + sent.Event
			}
			relay.Notifications = nil
			return lines
		}
		n.add("first", tab)
	})
}
