package certificate

import (
	"context"
	"crypto/x509"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/acmetest"
	"reversi/relay/internal/store"
)

const day = 24 * time.Hour

// site is a store and an authority, with a clock that the test can put forward.
type site struct {
	*acmetest.Authority
	config Config
	ahead  atomic.Int64
}

// newSite has the challenges answered by a relay that never orders.
func newSite(t *testing.T) *site {
	t.Parallel()
	web := httptest.NewUnstartedServer(nil)
	s := &site{Authority: acmetest.Start(t, web.Listener.Addr().(*net.TCPAddr).Port, 90*day)}
	start := time.Now()
	s.config = Config{
		Domain: acmetest.Domain, Directory: s.Directory, Client: s.Client, Store: store.NewMemory(), Log: slog.New(slog.DiscardHandler),
		Now: func() time.Time { return start.Add(time.Duration(s.ahead.Load())) },
	}
	web.Config.Handler = s.relay().AnswerChallenges(http.NotFoundHandler())
	web.Start()
	t.Cleanup(web.Close)
	return s
}

func (s *site) relay() *Keeper { return NewKeeper(s.config) }

func (s *site) wait(d time.Duration) { s.ahead.Add(int64(d)) }

func (s *site) start(t *testing.T) *Keeper {
	t.Helper()
	k := s.relay()
	require.NoError(t, k.Obtain(t.Context()))
	return k
}

func served(k *Keeper) *x509.Certificate { return k.current.Load().Leaf }

func TestRelaysThatStartTogetherPlaceOneOrder(t *testing.T) {
	s := newSite(t)
	relays := []*Keeper{s.relay(), s.relay(), s.relay()}
	var starting sync.WaitGroup
	for _, k := range relays {
		starting.Go(func() { assert.NoError(t, k.Obtain(t.Context())) })
	}
	starting.Wait()
	assert.EqualValues(t, 1, s.Orders.Load())
	for _, k := range relays {
		assert.Equal(t, served(relays[0]).SerialNumber, served(k).SerialNumber)
		assert.Equal(t, []string{acmetest.Domain}, served(k).DNSNames)
	}
}

func TestARenewalIsDueWithAThirdOfTheLifeLeftAndReachesEveryRelay(t *testing.T) {
	s := newSite(t)
	first, second := s.start(t), s.start(t)
	old := served(first)
	before, err := first.record.load()
	require.NoError(t, err)
	s.wait(59 * day)
	require.NoError(t, first.Renew(t.Context()))
	assert.Equal(t, old, served(first))

	s.wait(2 * day)
	require.NoError(t, first.Renew(t.Context()))
	// The authority has dated the new one by its own clock, which is far behind the relay's.
	require.ErrorContains(t, first.Renew(t.Context()), "set this machine's clock")
	s.wait(-61 * day)
	require.NoError(t, second.Renew(t.Context()))
	assert.NotEqual(t, old.SerialNumber, served(first).SerialNumber)
	assert.Equal(t, served(first), served(second))
	assert.EqualValues(t, 2, s.Orders.Load())
	after, err := first.record.load()
	require.NoError(t, err)
	assert.Equal(t, before.AccountKey, after.AccountKey)
}

func TestAFailingRenewalKeepsTheOldCertificateEvenThroughARestart(t *testing.T) {
	s := newSite(t)
	old := served(s.start(t))
	s.wait(70 * day)
	s.BeforeOrders(acmetest.Refuse(http.StatusForbidden, "unauthorized", ""))
	for range 2 {
		k := s.start(t)
		require.ErrorContains(t, k.Renew(t.Context()), "the authority refuses")
		assert.Equal(t, old, served(k))
		assert.True(t, k.failing.Load())
	}

	s.wait(21 * day)
	assert.Error(t, s.relay().Obtain(t.Context()), "an expired certificate was served")
}

func TestEachFailureSaysWhatToDoAndIsWaitedOut(t *testing.T) {
	for name, c := range map[string]struct {
		spoil  func(*site)
		advice string
		wait   time.Duration
	}{
		"no address":     {func(s *site) { s.Resolve("") }, "point the name's A and AAAA records at this machine", time.Minute},
		"forbidden name": {func(s *site) { s.config.Domain = acmetest.Forbidden }, "use a public name of your own", time.Minute},
		"no directory":   {func(s *site) { s.config.Directory += "/missing" }, "check -acme", time.Minute},
		"rate limit":     {func(s *site) { s.BeforeOrders(acmetest.Refuse(429, "rateLimited", "7200")) }, "too many requests (not now)", 2 * time.Hour},
		"out of order":   {func(s *site) { s.BeforeOrders(acmetest.Refuse(500, "serverInternal", "")) }, "out of order", time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			c.spoil(s)
			err := s.relay().Obtain(t.Context())
			require.ErrorContains(t, err, c.advice)
			assert.ErrorContains(t, err, "not ask again before "+s.config.Now().Add(c.wait).UTC().Format(time.DateTime))
			asked := s.Requests.Load()

			s.wait(c.wait - 2*time.Second)
			assert.EqualError(t, s.relay().Obtain(t.Context()), err.Error())
			assert.Equal(t, asked, s.Requests.Load())
			s.wait(2 * time.Second)
			assert.ErrorContains(t, s.relay().Obtain(t.Context()), c.advice)
			assert.Greater(t, s.Requests.Load(), asked)
		})
	}
}

func TestARelayRestartedAllTheTimeOrdersFiveTimesInTheFirstHour(t *testing.T) {
	s := newSite(t)
	var orders atomic.Int64
	s.BeforeOrders(func(w http.ResponseWriter) bool {
		orders.Add(1)
		return acmetest.Refuse(403, "unauthorized", "")(w)
	})
	for range 3600 {
		require.Error(t, s.relay().Obtain(t.Context()))
		s.wait(time.Second)
	}
	assert.EqualValues(t, 5, orders.Load())

	s.BeforeOrders(func(http.ResponseWriter) bool { return false })
	s.wait(time.Hour)
	stored, err := s.start(t).record.load()
	require.NoError(t, err)
	assert.Zero(t, stored.Failures)
}

func TestAnAuthorityThatWasNeverReachedNeedsNoWait(t *testing.T) {
	s := newSite(t)
	s.config.Client = &http.Client{Transport: s.Visitor("127.0.0.1")} // which trusts only what the authority issues
	require.ErrorContains(t, s.relay().Obtain(t.Context()), "SSL_CERT_FILE")
	s.config.Client = s.Client
	s.start(t)
}

func TestTheOrderOfARelayThatDiedIsTakenOver(t *testing.T) {
	s := newSite(t)
	k := s.relay()
	claim := state{}.claimed(s.config.Now())
	require.NoError(t, k.record.save(&claim))
	stopped, stop := context.WithCancel(t.Context())
	stop()
	require.ErrorIs(t, k.Obtain(stopped), context.Canceled)
	assert.Zero(t, s.Requests.Load())
	s.wait(orderTimeout)
	s.start(t)
}

func TestOnlyOneHostNameIsADomain(t *testing.T) {
	name, err := ParseDomain("Reversi.Example.ORG.")
	require.NoError(t, err)
	assert.Equal(t, "reversi.example.org", name)
	for text, advice := range map[string]string{
		"https://example.org": "no https://", "example.org:443": "port", "*.example.org": "wildcard", "192.0.2.1": "IP address", "::1": "IP address",
		"": "one name", "a.org,b.org": "one name", "a..org": "one name", "-a.org": "one name", "échecs.fr": "xn--",
	} {
		_, err := ParseDomain(text)
		assert.ErrorContains(t, err, advice, text)
	}
}
