//go:build !wasm

package scenario

import (
	"time"

	"reversi/relay/simulated"
	"reversi/wasm/internal/ui"
)

// The relay's own packages do not build for WebAssembly, for which the page's tests are vetted too.
func init() {
	Actions["relay-runs"] = each(func(tab *Tab, flag string) {
		relay := simulated.New()
		relay.NoQueue = flag == "no-queue"
		n := &network{connect: func() connection { return relay.Connect() }, named: map[string]*Tab{}, at: tab, now: tab.now}
		n.takeNotifications = func() (lines []string) {
			for _, sent := range relay.Notifications {
				lines = append(lines, sent.Endpoint+" "+sent.Language+" "+string(sent.News))
				n.lastNewsLink = "#news=" + sent.Room + "&" + sent.Event
			}
			relay.Notifications = nil
			return lines
		}
		// The relays share a clock, and nothing else.
		relays := []*simulated.Relay{relay}
		n.advance = func(d time.Duration) {
			for _, r := range relays {
				r.Advance(d)
			}
		}
		n.serveFrom = func(store string) {
			switch store {
			case "empty":
				relay = simulated.New()
			case "copy":
				relay = relay.Replica()
			default:
				relay = relays[ui.Number(store)-1]
				return
			}
			relays = append(relays, relay)
		}
		n.add("first", tab)
	})
}
