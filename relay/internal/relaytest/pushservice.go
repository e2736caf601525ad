package relaytest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/push"
	"reversi/relay/protocol"
)

var base64url = base64.RawURLEncoding

// PushService stands in for a browser maker's service and for its browsers, on loopback. It checks
// each request's signature and decrypts it, without the library that the relay uses.
type PushService struct {
	t      testing.TB
	server *httptest.Server

	mu      sync.Mutex
	devices map[string]*Device
	answer  func(http.ResponseWriter, *http.Request) (handled bool)
}

// Device is one subscription.
type Device struct {
	protocol.Subscription
	service *PushService
	key     *ecdh.PrivateKey
	auth    []byte
	got     []Notification
}

// Notification is what a device was sent.
type Notification struct {
	News                        protocol.News
	Room, Event, Opponent, Lang string
	Round                       int

	Text, Topic, TTL, Signer string `json:"-"`
}

// StartPushService returns one that takes every message.
func StartPushService(t testing.TB) *PushService {
	s := &PushService{t: t, devices: map[string]*Device{}}
	s.server = httptest.NewTLSServer(http.HandlerFunc(s.serve))
	t.Cleanup(func() {
		s.server.CloseClientConnections()
		s.server.Close()
	})
	return s
}

// Config lets a relay call the service.
func (s *PushService) Config() push.Config {
	return push.Config{Hosts: []string{s.server.Listener.Addr().String()}, TLS: s.server.Client().Transport.(*http.Transport).TLSClientConfig}
}

// Intercept has a function see each request first.
func (s *PushService) Intercept(answer func(http.ResponseWriter, *http.Request) (handled bool)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answer = answer
}

// NewDevice returns a subscription with keys of its own.
func (s *PushService) NewDevice(language string) *Device {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	require.NoError(s.t, err)
	d, path := &Device{service: s, key: key, auth: []byte(rand.Text()[:16])}, "/"+rand.Text()
	d.Subscription = protocol.Subscription{
		Endpoint: s.server.URL + path, P256dh: base64url.EncodeToString(key.PublicKey().Bytes()), Auth: base64url.EncodeToString(d.auth), Language: language,
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.devices[path] = d
	return d
}

func (s *PushService) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	s.mu.Lock()
	d, answer := s.devices[r.URL.Path], s.answer
	s.mu.Unlock()
	if err != nil || answer != nil && answer(w, r) || !assert.NotNil(s.t, d, "a request for %s", r.URL.Path) {
		return
	}
	assert.Equal(s.t, "aes128gcm", r.Header.Get("Content-Encoding"))
	text, err := d.decrypt(body)
	n := Notification{Text: string(text), Topic: r.Header.Get("Topic"), TTL: r.Header.Get("TTL"), Signer: s.signer(r.Header.Get("Authorization"))}
	if assert.NoError(s.t, err) && assert.NoError(s.t, json.Unmarshal(text, &n)) {
		s.mu.Lock()
		defer s.mu.Unlock()
		d.got = append(d.got, n)
		w.WriteHeader(http.StatusCreated)
	}
}

// signer checks the token of RFC 8292, and returns the key that signed it.
func (s *PushService) signer(header string) string {
	token, key, _ := strings.Cut(strings.TrimPrefix(header, "vapid t="), ", k=")
	decode := func(text string) []byte {
		content, err := base64url.DecodeString(text)
		assert.NoError(s.t, err)
		return content
	}
	parts := strings.Split(token, ".")
	public, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), decode(key))
	if !assert.NoError(s.t, err) || !assert.Len(s.t, parts, 3) {
		return ""
	}
	sum, signature := sha256.Sum256([]byte(parts[0]+"."+parts[1])), decode(parts[2])
	half := len(signature) / 2
	assert.True(s.t, ecdsa.Verify(public, sum[:], new(big.Int).SetBytes(signature[:half]), new(big.Int).SetBytes(signature[half:])))
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	assert.NoError(s.t, json.Unmarshal(decode(parts[1]), &claims))
	assert.Equal(s.t, s.server.URL, claims.Aud)
	assert.Regexp(s.t, "^(https|mailto):.", claims.Sub)
	assert.WithinRange(s.t, time.Unix(claims.Exp, 0), time.Now(), time.Now().Add(24*time.Hour))
	return key
}

// decrypt follows RFC 8291, section 3.4.
func (d *Device) decrypt(body []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd {
		return nil, fmt.Errorf("a body of %d bytes", len(body))
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	// With lengths that are right, none of these can fail.
	shared, _ := d.key.ECDH(sender)
	material, _ := hkdf.Key(sha256.New, shared, d.auth, "WebPush: info\x00"+string(d.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	key, _ := hkdf.Key(sha256.New, material, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, material, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}), err
}

// Got returns all that the device has been sent.
func (d *Device) Got() []Notification {
	d.service.mu.Lock()
	defer d.service.mu.Unlock()
	return slices.Clone(d.got)
}

// Await returns the device's nth notification, counting from 1.
func (d *Device) Await(n int) Notification {
	d.service.t.Helper()
	await(d.service.t, "notifications", true, func() bool { return len(d.Got()) >= n })
	return d.Got()[n-1]
}
