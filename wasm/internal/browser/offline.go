//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// cachingDelay, in milliseconds, leaves the first move to the player.
const cachingDelay = 1500

// installOffline registers the service worker where there is one. Without it
// the page works as long as the network does.
func (p *page) installOffline() {
	container := property(navigator, "serviceWorker")
	if !container.Truthy() {
		return
	}
	on(container, "message", followNotification)
	controlled := container.Get("controller").Truthy()
	if controlled {
		p.dispatch(ui.OfflineReady{})
	}
	on(container, "controllerchange", func(js.Value) {
		// The first service worker brings the version that is already running.
		if controlled {
			p.dispatch(ui.Upgraded{})
		} else {
			p.dispatch(ui.OfflineReady{Fresh: true})
		}
		controlled = true
	})
	register := func(js.Value) {
		await(container.Call("register", "sw.js", object{"updateViaCache": "none"}), func(registration js.Value, ok bool) {
			if ok && registration.Truthy() {
				p.registration = registration
				p.watchForUpgrade()
			}
		})
	}
	window.Call("setTimeout", callback(register), cachingDelay)
}

func (p *page) watchForUpgrade() {
	look := func(js.Value) {
		if p.registration.Get("waiting").Truthy() && p.registration.Get("active").Truthy() {
			p.dispatch(ui.UpgradeReady{})
		}
	}
	follow := func(js.Value) {
		if installing := p.registration.Get("installing"); installing.Truthy() {
			on(installing, "statechange", look)
		}
	}
	on(p.registration, "updatefound", follow)
	follow(js.Undefined())
	look(js.Undefined())
	// An installed app can stay open for weeks, and a browser looks for a new
	// version only on a load.
	on(document, "visibilitychange", func(js.Value) {
		if !document.Get("hidden").Bool() {
			await(p.registration.Call("update"), func(js.Value, bool) {})
		}
	})
}

func (p *page) switchVersion() {
	if p.registration.Truthy() && p.registration.Get("waiting").Truthy() {
		p.registration.Get("waiting").Call("postMessage", "take over")
	} else {
		p.dispatch(ui.Upgraded{}) // another tab has made the switch
	}
}
