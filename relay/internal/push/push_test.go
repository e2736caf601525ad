package push_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/push"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

func deviceOf(d *relaytest.Device) letter.Device {
	return letter.Device{Endpoint: d.Endpoint, P256dh: d.P256dh, Auth: d.Auth, Language: d.Language}
}

// Check calls nothing, so these addresses are only text.
func TestOnlyKnownServicesAreTaken(t *testing.T) {
	sender := push.NewSender(push.Config{Hosts: []string{"push.example.org", "other.example.org:8443"}}, [32]byte{})
	good := deviceOf(relaytest.StartPushService(t).NewDevice("en"))
	for want, endpoints := range map[error][]string{
		nil: {
			"https://fcm.googleapis.com/fcm/send/a", "https://updates.push.services.mozilla.com/wpush/v2/a", "https://web.push.apple.com/a",
			"https://wns2-par02p.notify.windows.com/w/?token=a", "https://PUSH.example.org:444/a", "https://other.example.org:8443/a",
		},
		protocol.UnknownPushService: {
			"https://example.org/a", "https://fcm.googleapis.com.example.org/a", "https://fcm.googleapis.com:8443/a", "https://notpush.apple.com/a",
			"https://example.org/.push.apple.com", "https://other.example.org/a", "https://127.0.0.1/a", "https://a.push.example.org/a",
		},
		protocol.BadSubscription: {"", "http://fcm.googleapis.com/a", "https://fcm.googleapis.com@example.org/a", "https:///a", "https://a b/"},
	} {
		for _, good.Endpoint = range endpoints {
			assert.Equal(t, want, sender.Check(&good), good.Endpoint)
		}
	}
	good.Endpoint = "https://push.example.org/a"
	for _, keys := range [][2]string{{"", good.Auth}, {good.P256dh, ""}, {good.P256dh, good.Auth + "AAAA"}, {"BAAA" + good.P256dh[4:], good.Auth}} {
		assert.Equal(t, protocol.BadSubscription, sender.Check(&letter.Device{Endpoint: good.Endpoint, P256dh: keys[0], Auth: keys[1]}))
	}
	for _, host := range []string{"", "https://push.example.org", "push.example.org/a", "me@push.example.org", ":443"} {
		_, err := push.ParseHost(host)
		assert.Error(t, err, host)
	}
}

func TestAMessageIsSignedEncryptedAndReplacesThoseOfItsGame(t *testing.T) {
	service := relaytest.StartPushService(t)
	device, sender := service.NewDevice("fr"), push.NewSender(service.Config(), [32]byte{1})
	for _, room := range []string{"ROOMA", "ROOMA", "ROOMB"} {
		p := letter.Push{Device: deviceOf(device), News: protocol.YourTurn, Room: room, Opponent: `<Zoé "Z">`}
		require.NoError(t, sender.Send(t.Context(), &p, time.Hour))
	}
	got := device.Got()
	assert.JSONEq(t, `{"news":"turn","room":"ROOMA","opponent":"<Zoé \"Z\">","lang":"fr"}`, got[0].Text)
	assert.Equal(t, "3600", got[0].TTL)
	assert.Regexp(t, `^[\w-]{32}$`, got[0].Topic)
	assert.Equal(t, got[0].Topic, got[1].Topic)
	assert.NotEqual(t, got[0].Topic, got[2].Topic)
	assert.Equal(t, push.NewSender(push.Config{}, [32]byte{1}).PublicKey(), got[0].Signer, "another relay of the store has the same key")
	assert.NotEqual(t, push.NewSender(push.Config{}, [32]byte{2}).PublicKey(), got[0].Signer)
}

func TestEachAnswerOfAServiceHasItsMeaning(t *testing.T) {
	service := relaytest.StartPushService(t)
	elsewhere, sender := service.NewDevice("en"), push.NewSender(service.Config(), [32]byte{})
	p := letter.Push{Device: deviceOf(service.NewDevice("en")), News: protocol.YourTurn}
	send := func(status int, header, value string) error {
		service.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			assert.NotContains(t, elsewhere.Endpoint, r.URL.Path, "a redirect was followed")
			w.Header().Set(header, value)
			w.WriteHeader(status)
			return true
		})
		return sender.Send(t.Context(), &p, time.Hour)
	}
	for status, want := range map[int]error{
		202: nil, 404: push.ErrGone, 410: push.ErrGone, 400: push.ErrRejected, 403: push.ErrRejected, 413: push.ErrRejected,
		302: push.ErrRejected, 307: push.ErrRejected, 429: push.LaterError{}, 503: push.LaterError{},
	} {
		assert.ErrorIs(t, send(status, "Location", elsewhere.Endpoint), want, status)
	}
	assert.Equal(t, push.LaterError{Wait: 2 * time.Minute}, send(429, "Retry-After", "120"))
	var later push.LaterError
	require.ErrorAs(t, send(429, "Retry-After", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)), &later)
	assert.InDelta(t, 3600, later.Wait.Seconds(), 60)

	service.Intercept(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
	err := sender.Send(t.Context(), &p, time.Hour)
	require.Error(t, err)
	assert.NotErrorIs(t, err, push.ErrRejected)
	assert.NotContains(t, err.Error(), p.Device.Endpoint)
}
