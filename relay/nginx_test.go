//go:build unix

package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
)

// writeCertificate saves the pair that httptest has for example.com.
func writeCertificate(t *testing.T, folder string) *tls.Config {
	web := httptest.NewTLSServer(nil)
	defer web.Close()
	key, err := x509.MarshalPKCS8PrivateKey(web.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: web.Certificate().Raw},
		"privkey.pem":   {Type: "PRIVATE KEY", Bytes: key},
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(block), 0o600))
	}
	return web.Client().Transport.(*http.Transport).TLSClientConfig
}

// startNginx runs the manual's server block on a socket file, which no other
// test can be using, and returns a dialer that reaches only that.
func startNginx(t *testing.T, relay string) *websocket.Dialer {
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			t.Skip("nginx is not installed (on Debian: apt-get install nginx-light)")
		}
	}
	manual, err := os.ReadFile("../docs/hosting.md")
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)```nginx(.*?)```").FindStringSubmatch(string(manual))
	require.NotNil(t, block)
	folder := t.TempDir()
	socket := filepath.Join(folder, "s")
	site := strings.NewReplacer(
		"listen 443", "listen unix:"+socket, "/etc/ssl/reversi", folder, "http://127.0.0.1:8080", strings.TrimSuffix(relay, "/"),
	).Replace(block[1])
	require.Contains(t, site, strings.TrimSuffix(relay, "/"))
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += kind + "_temp_path temp;\n"
	}
	config := fmt.Sprintf("daemon off; master_process off; pid pid; error_log stderr; events {} http { access_log off; %s }", site)
	require.NoError(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600))
	dialer := &websocket.Dialer{
		TLSClientConfig: writeCertificate(t, folder),
		NetDial:         func(string, string) (net.Conn, error) { return net.Dial("unix", socket) },
	}

	nginx := exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	require.NoError(t, nginx.Start())
	t.Cleanup(func() {
		_ = nginx.Process.Signal(syscall.SIGTERM)
		_ = nginx.Wait()
	})
	require.Eventually(t, func() bool {
		conn, err := dialer.NetDial("", "")
		return err == nil && conn.Close() == nil
	}, relaytest.Patience, 10*time.Millisecond)
	return dialer
}

func TestTheManualsNginxServesAGame(t *testing.T) {
	t.Parallel()
	relay := startRelay(t, "-store", "memory", "-trusted-proxy", "127.0.0.1", "-max-address-connections", "2")
	dialer := startNginx(t, relay.page)
	const site = "https://example.com:8443"
	var players [2]*relaytest.Player
	for i := range players {
		conn, err := client.DialWith(dialer, site, http.Header{"Origin": {site}})
		require.NoError(t, err)
		players[i] = relaytest.NewPlayer(t, conn)
	}
	relaytest.Seat(players[0], players[1])
	relaytest.Play(players[0], players[1], relaytest.ShortGame)

	_, err := client.DialWith(dialer, site, http.Header{"X-Forwarded-For": {"192.0.2.1"}})
	assert.Equal(t, client.HandshakeError(http.StatusTooManyRequests), err, "a client chose its own address")
}
