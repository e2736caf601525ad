package main

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/certificate"
)

func parse(env variables, args string) (*options, error) {
	return parseOptions(strings.Fields(args), env.get, io.Discard)
}

func TestADomainTakesThePublicPortsUnlessToldOtherwiseAndHidesMetrics(t *testing.T) {
	opts, err := parse(nil, "-domain reversi.test")
	require.NoError(t, err)
	assert.Equal(t, ":443", opts.listen)
	assert.Equal(t, domainOptions{"reversi.test", certificate.LetsEncrypt, ":80"}, opts.domain)
	assert.True(t, opts.server.PrivateMetrics)

	opts, err = parse(variables{"REVERSI_LISTEN": "127.0.0.1:8080", "REVERSI_DOMAIN": "reversi.test"}, "-listen-http :8000")
	require.NoError(t, err)
	assert.Equal(t, []string{"127.0.0.1:8080", ":8000"}, []string{opts.listen, opts.domain.listenHTTP})
}

func TestBadFlagsForAPublicSiteSayWhatIsWanted(t *testing.T) {
	for args, advice := range map[string]string{
		"-domain https://reversi.test": "the name alone", "-domain *.reversi.test": "not a wildcard",
		"-domain reversi.test -acme ca.test": "an ACME directory", "-domain reversi.test -store memory": "use a file or a database",
		"-acme https://ca.test": "needs -domain", "-listen-http :80": "needs -domain",
		"-site-legal javascript:alert(1)": "a full address", "-site-contact club@example.org": "mailto:",
		"-site-name " + strings.Repeat("é", 61): "60 characters",
	} {
		_, err := parse(nil, args)
		assert.ErrorContains(t, err, advice, args)
	}
}

func TestAForbiddenPortSaysHowToGetIt(t *testing.T) {
	assert.ErrorContains(t, withRemedy(&net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.EACCES)}), "cap_net_bind_service")
}

func TestTheRedirectStaysOnTheSiteAndFollowsForwardedPorts(t *testing.T) {
	for _, c := range []struct{ httpPort, httpsPort, asked, want string }{
		{"80", "443", "http://reversi.test/a%20b?lang=fr", "https://reversi.test/a%20b?lang=fr"},
		{"80", "443", "http://other.test//other.test", "https://reversi.test//other.test"},
		{"80", "8443", "http://reversi.test/", "https://reversi.test:8443/"},
		{"8080", "8443", "http://reversi.test:8080/", "https://reversi.test:8443/"},
		{"8080", "8443", "http://reversi.test/", "https://reversi.test/"},
	} {
		w := httptest.NewRecorder()
		redirect("reversi.test", c.httpPort, c.httpsPort).ServeHTTP(w, httptest.NewRequest(http.MethodGet, c.asked, nil))
		assert.Equal(t, c.want, w.Header().Get("Location"))
	}
}
