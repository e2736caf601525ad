package main

import (
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/acmetest"
	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/store"
	"reversi/relay/testdb"
)

// The authority must know the port for challenges before a relay starts. So a test holds its
// ports on 127.0.0.1, and its relays take the same numbers on other addresses of Linux's loopback.
const (
	otherMachine  = "127.0.0.1"
	firstMachine  = "127.0.0.2"
	secondMachine = "127.0.0.3"
)

// internet is an authority, and a name that leads to firstMachine.
type internet struct {
	*acmetest.Authority
	t                     *testing.T
	store                 string
	httpPort, metricsPort string
}

func newInternet(t *testing.T, store string, lifetime time.Duration) *internet {
	hold := func() int {
		web := httptest.NewServer(http.NotFoundHandler())
		t.Cleanup(web.Close)
		return web.Listener.Addr().(*net.TCPAddr).Port
	}
	port := hold()
	n := &internet{Authority: acmetest.Start(t, port, lifetime), t: t, store: store, httpPort: strconv.Itoa(port), metricsPort: strconv.Itoa(hold())}
	n.Resolve(firstMachine)
	return n
}

func (n *internet) flags(machine string) []string {
	return []string{
		"-domain", acmetest.Domain, "-acme", n.Directory, "-store", n.store,
		"-listen", machine + ":0", "-listen-http", machine + ":" + n.httpPort, "-listen-metrics", machine + ":" + n.metricsPort,
	}
}

func (n *internet) start(machine string) *process {
	return startRelayWith(n.t, []string{"SSL_CERT_FILE=" + n.RootFile}, n.flags(machine)...)
}

// failure runs a relay that must not start, and returns its one line.
func (n *internet) failure() string {
	n.t.Helper()
	self, err := os.Executable()
	require.NoError(n.t, err)
	relay := exec.CommandContext(n.t.Context(), self, n.flags(firstMachine)...)
	relay.Env = []string{asRelay + "=1", "SSL_CERT_FILE=" + n.RootFile}
	output, _ := relay.CombinedOutput()
	assert.Equal(n.t, 1, relay.ProcessState.ExitCode())
	assert.Equal(n.t, 1, strings.Count(string(output), "\n"), "%s", output)
	return string(output)
}

type answer struct {
	status      int
	location    string
	protocol    string
	certificate *x509.Certificate
}

func (n *internet) get(machine, address string) answer {
	n.t.Helper()
	request, err := http.NewRequestWithContext(n.t.Context(), http.MethodGet, address, nil)
	require.NoError(n.t, err)
	browser := n.Visitor(machine)
	browser.ForceAttemptHTTP2 = true
	response, err := browser.RoundTrip(request)
	require.NoError(n.t, err)
	defer func() { _ = response.Body.Close() }()
	_, _ = io.Copy(io.Discard, response.Body)
	a := answer{status: response.StatusCode, location: response.Header.Get("Location"), protocol: response.Proto}
	if response.TLS != nil {
		a.certificate = response.TLS.PeerCertificates[0]
	}
	return a
}

func (n *internet) player(machine string, relay *process) *relaytest.Player {
	n.t.Helper()
	browser := n.Visitor(machine)
	dialer := &websocket.Dialer{TLSClientConfig: browser.TLSClientConfig, NetDialContext: browser.DialContext}
	conn, err := client.DialWith(dialer, relay.page, http.Header{"Origin": {strings.TrimSuffix(relay.page, "/")}})
	require.NoError(n.t, err)
	return relaytest.NewPlayer(n.t, conn)
}

func (n *internet) monitoring() string { return "http://" + firstMachine + ":" + n.metricsPort }

const (
	usualLifetime = 90 * 24 * time.Hour
	expiryMetric  = "reversi_certificate_expiry_timestamp_seconds"
	failingMetric = "reversi_certificate_renewal_failing"
)

func TestOneCommandGivesASiteAndARestartAsksForNothing(t *testing.T) {
	t.Parallel()
	n := newInternet(t, temporaryFile(t), usualLifetime)
	relay := n.start(firstMachine)
	assert.EqualValues(t, 1, n.Orders.Load(), "before the first visitor")
	require.Regexp(t, `^https://reversi\.test:\d+/$`, relay.page)
	page := n.get(firstMachine, relay.page)
	assert.Equal(t, http.StatusOK, page.status)
	assert.Equal(t, "HTTP/2.0", page.protocol)

	plain := "http://" + acmetest.Domain + ":" + n.httpPort
	assert.Equal(t, relay.page+"?lang=fr", n.get(firstMachine, plain+"/?lang=fr").location)
	assert.Equal(t, http.StatusNotFound, n.get(firstMachine, plain+"/.well-known/acme-challenge/old").status)
	assert.Equal(t, http.StatusPermanentRedirect, n.get(firstMachine, plain+"/metrics").status)
	assert.Equal(t, http.StatusNotFound, n.get(firstMachine, relay.page+"metrics").status)
	assert.EqualValues(t, page.certificate.NotAfter.Unix(), relaytest.Metrics(t, n.monitoring())[expiryMetric])

	host, guest := n.player(firstMachine, relay), n.player(firstMachine, relay)
	relaytest.Seat(host, guest)
	relaytest.Play(host, guest, relaytest.ShortGame)
	status, _ := relaytest.Get(t, strings.Replace(relay.page, "https://"+acmetest.Domain, "http://"+firstMachine, 1))
	assert.Equal(t, http.StatusBadRequest, status)
	require.NoError(t, relay.end(syscall.SIGTERM))
	assert.Equal(t, websocket.CloseServiceRestart, host.CloseCode())
	assert.NotContains(t, relay.log.String(), "WARN")

	asked := n.Requests.Load()
	relay = n.start(firstMachine)
	assert.Equal(t, page.certificate, n.get(firstMachine, relay.page).certificate)
	assert.Equal(t, asked, n.Requests.Load())
}

func TestTwoRelaysShareOneOrderWhicheverTheAuthorityCalls(t *testing.T) {
	t.Parallel()
	n := newInternet(t, testdb.StartPostgres(t).URL, usualLifetime)
	n.Resolve(secondMachine)
	// The first relay's order is held until the second can answer for it.
	var second *process
	var starting sync.WaitGroup
	startSecond := sync.OnceFunc(func() { starting.Go(func() { second = n.start(secondMachine) }) })
	n.BeforeOrders(func(http.ResponseWriter) bool {
		startSecond()
		assert.Eventually(t, func() bool {
			conn, err := net.Dial("tcp", secondMachine+":"+n.httpPort)
			return err == nil && conn.Close() == nil
		}, relaytest.Patience, 20*time.Millisecond)
		return false
	})
	first := n.start(firstMachine)
	starting.Wait()
	require.NotNil(t, second)
	assert.EqualValues(t, 1, n.Orders.Load())
	assert.Equal(t, n.get(firstMachine, first.page).certificate, n.get(secondMachine, second.page).certificate)
	host, guest := n.player(firstMachine, first), n.player(secondMachine, second)
	relaytest.Seat(host, guest)
	relaytest.Play(host, guest, relaytest.ShortGame)
}

func TestARunningRelayRenewsAndKeepsTheOldCertificateWhenItCannot(t *testing.T) {
	t.Parallel()
	n := newInternet(t, "memory", 15*time.Second)
	relay := n.start(firstMachine)
	// The certificates are read unchecked, since on a slow machine they may have expired.
	expiry := func() float64 {
		browser := n.Visitor(firstMachine)
		browser.TLSClientConfig.InsecureSkipVerify = true
		response, err := (&http.Client{Transport: browser}).Get(relay.page + "healthz")
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return float64(response.TLS.PeerCertificates[0].NotAfter.Unix())
	}
	first := expiry()
	for deadline := time.Now().Add(2 * relaytest.Patience); expiry() == first; time.Sleep(100 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "the certificate was not renewed")
	}

	n.BeforeOrders(acmetest.Refuse(http.StatusInternalServerError, "serverInternal", ""))
	relaytest.AwaitMetric(t, n.monitoring(), failingMetric, 1)
	assert.Greater(t, expiry(), first)
	assert.Equal(t, expiry(), relaytest.Metrics(t, n.monitoring())[expiryMetric])
	require.NoError(t, relay.end(syscall.SIGTERM))
	assert.Regexp(t, `ERROR msg="cannot renew the certificate.*the authority is out of order`, relay.log.String())
}

func TestANameThatLeadsElsewhereGivesOneLineAndRestartsAskForNothing(t *testing.T) {
	t.Parallel()
	eachDurableStore(t, func(t *testing.T, where string) {
		n := newInternet(t, where, usualLifetime)
		n.Resolve(otherMachine)
		n.BeforeOrders(func(http.ResponseWriter) bool {
			time.Sleep(store.ListenTimeout) // an authority is slow enough for a database to miss the heartbeats
			return false
		})
		line := n.failure()
		assert.Regexp(t, `^relay: -domain reversi.test: .*point the name's A and AAAA records at this machine.*not ask again before`, line)
		asked := n.Requests.Load()
		assert.Equal(t, line, n.failure())
		assert.Equal(t, asked, n.Requests.Load())
	})
}

func TestABusyHTTPPortGivesOneLineAndCostsNoOrder(t *testing.T) {
	t.Parallel()
	n := newInternet(t, "memory", usualLifetime)
	assert.Regexp(t, "^relay: -listen-http .*stop the program that has this port", failure(t, nil, n.flags(otherMachine)...))
	assert.Zero(t, n.Requests.Load())
}
