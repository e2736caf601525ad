//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

func (p *page) allowPush() {
	answer := func(problem string) { p.dispatch(ui.PushAllowed{Problem: problem}) }
	switch {
	case !window.Get("isSecureContext").Truthy():
		answer(ui.PushInsecure)
	case hasPush():
		await(window.Get("Notification").Call("requestPermission"), func(permission js.Value, _ bool) {
			answer(ui.Either(text(permission) == "granted", "", ui.PushDenied))
		})
	case navigator.Get("standalone").Equal(js.ValueOf(false)): // only Apple's browsers have this property
		answer(ui.PushNeedsInstall)
	default:
		answer(ui.PushUnsupported)
	}
}

func hasPush() bool {
	return window.Get("PushManager").Truthy() && window.Get("Notification").Truthy() && property(navigator, "serviceWorker").Truthy()
}

// withWorker waits until the service worker is active.
func withWorker(use func(registration js.Value)) {
	if hasPush() {
		await(navigator.Get("serviceWorker").Get("ready"), func(registration js.Value, _ bool) { use(registration) })
	}
}

// withSubscription gives a value that is not truthy if there is none.
func withSubscription(use func(manager, subscription js.Value)) {
	withWorker(func(registration js.Value) {
		manager := registration.Get("pushManager")
		await(manager.Call("getSubscription"), func(subscription js.Value, ok bool) {
			if !ok {
				subscription = js.Null()
			}
			use(manager, subscription)
		})
	})
}

func (p *page) subscribe(key string) {
	if !hasPush() || text(window.Get("Notification").Get("permission")) != "granted" {
		p.dispatch(ui.Subscribed{Problem: ui.PushDenied})
		return
	}
	options := object{"userVisibleOnly": true, "applicationServerKey": strings.TrimRight(key, "=")}
	answer := func(subscription js.Value, ok bool) {
		if !ok {
			p.dispatch(ui.Subscribed{Problem: ui.PushFailed})
			return
		}
		keys := subscription.Call("toJSON").Get("keys")
		p.dispatch(ui.Subscribed{Endpoint: text(subscription.Get("endpoint")), P256dh: text(keys.Get("p256dh")), Auth: text(keys.Get("auth"))})
	}
	withSubscription(func(manager, old js.Value) {
		// A browser gives the old subscription again, unless that was made for another key.
		await(manager.Call("subscribe", options), func(result js.Value, ok bool) {
			if ok || !old.Truthy() || text(property(result, "name")) != "InvalidStateError" {
				answer(result, ok)
				return
			}
			await(old.Call("unsubscribe"), func(js.Value, bool) { await(manager.Call("subscribe", options), answer) })
		})
	})
}

func unsubscribe() {
	withSubscription(func(_, subscription js.Value) {
		if subscription.Truthy() {
			await(subscription.Call("unsubscribe"), func(js.Value, bool) {})
		}
	})
}

func closeNotifications(code string) {
	withWorker(func(registration js.Value) {
		await(registration.Call("getNotifications", object{"tag": code}), func(shown js.Value, ok bool) {
			if ok {
				each(shown, func(notification js.Value) { notification.Call("close") })
			}
		})
	})
}

// followNotification takes the service worker's one message: the fragment of a notification that was pressed.
func followNotification(message js.Value) {
	window.Get("location").Set("hash", text(message.Get("data")))
}
