// Package acmetest runs a certificate authority for tests: pebble, in this process and on
// loopback, with a name server of its own.
package acmetest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
	"github.com/stretchr/testify/require"
)

// The names that tests ask for. The authority refuses Forbidden.
const (
	Domain    = "reversi.test"
	Forbidden = "forbidden.test"
)

// Pebble would otherwise sleep before each validation. It still refuses some nonces at random, and
// may skip the validation of a name that it has already found.
var configure = sync.OnceFunc(func() { _ = os.Setenv("PEBBLE_VA_NOSLEEP", "1") })

// Authority is a running pebble.
type Authority struct {
	Directory string
	// Client trusts the authority's own address, and so does a process whose SSL_CERT_FILE is RootFile.
	Client   *http.Client
	RootFile string
	// Requests counts all that it has been sent, and Orders those for a certificate.
	Requests, Orders atomic.Int64

	roots    *x509.CertPool
	address  atomic.Value // the net.IP of every name
	onOrders atomic.Pointer[func(http.ResponseWriter) bool]
}

// Start returns an authority that looks for challenges on a port of 127.0.0.1, and whose certificates last for lifetime.
func Start(t testing.TB, challengePort int, lifetime time.Duration) *Authority {
	t.Helper()
	configure()
	a := &Authority{RootFile: filepath.Join(t.TempDir(), "root.pem"), roots: x509.NewCertPool()}
	a.Resolve("127.0.0.1")
	quiet, records := log.New(io.Discard, "", 0), db.NewMemoryStore()
	require.NoError(t, records.AddBlockedDomain(Forbidden))
	issuer := ca.New(quiet, records, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(lifetime.Seconds())}})
	a.roots.AddCert(issuer.GetRootCert(0).Cert)
	validator := va.New(quiet, challengePort, 0, false, a.startNameServer(t), records)
	front := wfe.New(quiet, records, validator, issuer, []string{"pebble.test"}, false, false, 0, 0)

	web := httptest.NewUnstartedServer(a.observe(front.Handler()))
	web.Config.ErrorLog = quiet
	web.StartTLS()
	t.Cleanup(web.Close)
	a.Directory, a.Client = web.URL+wfe.DirectoryPath, web.Client()
	require.NoError(t, os.WriteFile(a.RootFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: web.Certificate().Raw}), 0o600))
	return a
}

func (a *Authority) observe(pebble http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a.Requests.Add(1)
		isOrder := strings.HasSuffix(r.URL.Path, "/order-plz")
		if intercept := a.onOrders.Load(); isOrder && intercept != nil && (*intercept)(w) {
			return
		}
		pebble.ServeHTTP(w, r)
		// A request whose nonce was refused has made no order.
		if isOrder && w.Header().Get("Location") != "" {
			a.Orders.Add(1)
		}
	})
}

// BeforeOrders has each request for a certificate go first to intercept, which reports whether it has answered.
func (a *Authority) BeforeOrders(intercept func(http.ResponseWriter) bool) {
	a.onOrders.Store(&intercept)
}

// Refuse is for [Authority.BeforeOrders], and answers with a problem whose detail is "not now" on two lines.
func Refuse(status int, problem, retryAfter string) func(http.ResponseWriter) bool {
	return func(w http.ResponseWriter) bool {
		w.Header().Set("Retry-After", retryAfter)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, `{"type": "urn:ietf:params:acme:error:`+problem+`", "detail": "not\nnow"}`)
		return true
	}
}

// Resolve makes every name lead to an address on loopback, or with "" to none.
func (a *Authority) Resolve(address string) { a.address.Store(net.ParseIP(address)) }

func (a *Authority) startNameServer(t testing.TB) string {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		_ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
			reply, question := new(dns.Msg).SetReply(query), query.Question[0]
			if ip := a.address.Load().(net.IP); ip != nil && question.Qtype == dns.TypeA {
				reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: ip}}
			}
			_ = w.WriteMsg(reply)
		}))
	}()
	return listener.Addr().String()
}

// Visitor returns the transport of a browser that trusts this authority alone, and for which every name leads to host.
func (a *Authority) Visitor(host string) *http.Transport {
	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: a.roots}, DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(address)
			return new(net.Dialer).DialContext(ctx, network, net.JoinHostPort(host, port))
		},
	}
}
