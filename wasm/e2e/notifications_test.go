//go:build !js

package e2e

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// standInSubscription keeps the browser from calling its maker's push service. Like a real one,
// it refuses another key than its own. It starts out made for the key of some earlier relay.
const standInSubscription = `{
	let key = 'earlier'
	const subscription = {endpoint: %q, toJSON: () => ({keys: {p256dh: %q, auth: %q}}), unsubscribe: async () => { key = null }}
	PushManager.prototype.getSubscription = async () => key && subscription
	PushManager.prototype.subscribe = async ({applicationServerKey}) => {
		if ((key ??= applicationServerKey) != applicationServerKey) throw new DOMException('', 'InvalidStateError')
		return subscription
	}
	window.subscribed = () => key != null
}`

func (p *player) withStandInSubscription(endpoint string) *player {
	p.t.Helper()
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	require.NoError(p.t, err)
	encode := base64.RawURLEncoding.EncodeToString
	return p.before(fmt.Sprintf(standInSubscription, endpoint, encode(key.PublicKey().Bytes()), encode(make([]byte, 16))))
}

// serviceWorker is the page's, as the DevTools protocol reaches it.
type serviceWorker struct {
	*player
	origin       string
	registration proto.ServiceWorkerRegistrationID
	session      *rod.Page
}

// serviceWorker starts it, since an idle one is stopped. The session then keeps it running.
func (p *player) serviceWorker() *serviceWorker {
	p.t.Helper()
	w, profile := &serviceWorker{player: p, origin: read[string](p, `location.origin`)}, p.chromium().profile
	wait := p.chromium().page.Timeout(patience).EachEvent(func(e *proto.ServiceWorkerWorkerRegistrationUpdated) bool {
		for _, registration := range e.Registrations {
			w.registration = registration.RegistrationID
		}
		return w.registration != ""
	})
	// Registrations are told when the domain is enabled, which EachEvent does before it listens.
	p.call(proto.ServiceWorkerDisable{})
	p.call(proto.ServiceWorkerEnable{})
	wait()
	require.NotEmpty(p.t, w.registration, "no service worker is registered")
	p.call(proto.ServiceWorkerEnable{})
	eventually(p.t, func() error {
		p.call(proto.ServiceWorkerStartWorker{ScopeURL: w.origin + "/"})
		targets, err := proto.TargetGetTargets{}.Call(profile)
		require.NoError(p.t, err)
		at := slices.IndexFunc(targets.TargetInfos, func(target *proto.TargetTargetInfo) bool { return target.URL == w.origin+"/sw.js" })
		if at < 0 {
			return errors.New("the service worker does not run")
		}
		attached, err := proto.TargetAttachToTarget{TargetID: targets.TargetInfos[at].TargetID, Flatten: true}.Call(profile)
		if err != nil {
			return err
		}
		w.session = profile.PageFromSession(attached.SessionID)
		return w.inWorker(`Boolean(showNews)`, new(bool)) // which throws until its script has run
	})
	return w
}

// inWorker evaluates an expression there.
func (w *serviceWorker) inWorker(expression string, value any) error {
	answer, err := proto.RuntimeEvaluate{Expression: expression, AwaitPromise: true, ReturnByValue: true}.Call(w.session)
	if err != nil {
		return err
	}
	if answer.ExceptionDetails != nil {
		return fmt.Errorf("in the service worker: %s", describe(answer.ExceptionDetails))
	}
	return json.Unmarshal([]byte(answer.Result.Value.JSON("", "")), value)
}

// push hands it a message, and waits until the notifications are exactly these.
func (w *serviceWorker) push(message string, shown ...string) {
	w.t.Helper()
	// Chromium forgets a notification if it is asked for the list just as it shows it, so that must end first.
	require.NoError(w.t, w.inWorker(`self.shown = false, registration.showNotification = async function (...all) {
		await ServiceWorkerRegistration.prototype.showNotification.apply(this, all)
		self.shown = true
	}, true`, new(bool)))
	w.call(proto.ServiceWorkerDeliverPushMessage{Origin: w.origin, RegistrationID: w.registration, Data: message})
	awaitValue(w.t, w.inWorker, `shown`, true)
	w.shows(shown...)
}

func (w *serviceWorker) shows(shown ...string) {
	w.t.Helper()
	awaitValue(w.t, w.inWorker, `registration.getNotifications().then(all => all.map(n => n.title + ' / ' + n.body).sort())`, append([]string{}, shown...))
}

// pressNotification makes the event itself, since the protocol has no command for it.
func (w *serviceWorker) pressNotification(tag string) {
	w.t.Helper()
	press := `registration.getNotifications({tag: %q}).then(([notification]) => dispatchEvent(new NotificationEvent('notificationclick', {notification})))`
	require.NoError(w.t, w.inWorker(fmt.Sprintf(press, tag), new(bool)))
}

// pressAmongEmbeds tells which of several windows a press would bring to the front.
const pressAmongEmbeds = `clients.matchAll = async () => ['nested embed.html', 'nested ', 'top-level embed.html#puzzle=1', 'top-level ?lang=fr#games']
	.map(name => ({frameType: name.split(' ')[0], url: registration.scope + name.split(' ')[1], focus: () => name})), openNews('')`

func TestANotificationIsWordedReplacedAndOpensItsGame(t *testing.T) {
	t.Parallel()
	service := httptest.NewTLSServer(http.NotFoundHandler())
	t.Cleanup(service.Close)
	relay := startRelay(t, "-push-host", service.Listener.Addr().String())
	// A private window has no notifications, so this needs a profile of its own.
	p := chromium.device(t).tab().on(phone).withServiceWorker().withStandInSubscription(service.URL + "/device").open(relay.address)
	require.NoError(t, proto.BrowserGrantPermissions{Permissions: []proto.BrowserPermissionType{"notifications"}}.Call(p.chromium().profile))
	p.createSlowRoom("Zoé")
	p.play(wipeOut.first(1))
	code := p.seat().Code()
	p.toggle("notify")
	p.checkbox("notify", checked)
	p.reads("notify.on-seat")
	p.audit("notifications are on")

	w := p.serviceWorker()
	const name = "<b>$&</b>"
	message := func(news, language string) string {
		return fmt.Sprintf(`{"news": %q, "room": %q, "opponent": %q, "lang": %q}`, news, code, name, language)
	}
	worded := func(news, language string) string {
		return textIn(t, language, "push.news."+news) + " / " + textIn(t, language, "push.against", name)
	}
	p.press("games.open")
	w.push(message("turn", "en"), worded("turn", "en"))
	w.push(message("of a later relay", "en"), worded("other", "en"))
	w.push(message("turn", "fr"), worded("turn", "fr"))
	damaged := p.text("push.news.other") + " / " + p.text("push.open")
	w.push(`{"news`, worded("turn", "fr"), damaged)

	p.expect(`location.hash == '#games'`)
	w.pressNotification(code)
	p.expect(`location.hash == ''`)
	p.sees(wipeOut.first(1))
	w.shows(damaged)

	p.toggle("notify")
	p.expect(`!subscribed()`)

	var focused string
	require.NoError(t, w.inWorker(pressAmongEmbeds, &focused))
	require.Equal(t, "top-level ?lang=fr#games", focused)
}
