// Package push sends notifications by Web Push: RFC 8030, with the encryption of RFC 8291 and
// the signature of RFC 8292. A device's address comes from a stranger, so it calls only
// known services, over HTTPS, and follows no redirect.
package push

import (
	"cmp"
	"context"
	"crypto/ecdh"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/SherClockHolmes/webpush-go"

	"reversi/relay/internal/letter"
	"reversi/relay/protocol"
)

const (
	timeout = 10 * time.Second
	// longestLife is the most that the browser makers' services keep a message.
	longestLife = 28 * 24 * time.Hour
	// recordSize pads every message alike, so that its length tells nothing.
	recordSize = 1024
	// A service that stalls takes only its own connections, and at most maxSending goroutines.
	connectionsPerService = 16
	maxSending            = 4096
	// anonymous is the contact of a relay that knows of no site, since services want one.
	anonymous = "https://reversi.invalid"
)

var (
	// ErrGone means that the device will never be reached again.
	ErrGone = errors.New("the subscription has ended")
	// ErrRejected means that sending the same message again would not help.
	ErrRejected = errors.New("the push service rejected the message")

	errBusy = errors.New("too many notifications are under way")
)

// LaterError is a service's wish not to be called again for a while.
type LaterError struct{ Wait time.Duration }

func (e LaterError) Error() string { return "the push service asks to wait " + e.Wait.String() }

// Config is the operator's part.
type Config struct {
	// Hosts, from [ParseHost], may be called beside the browser makers' services.
	Hosts []string
	// TLS is nil unless a test has an authority of its own.
	TLS *tls.Config
}

// Sender is safe for concurrent use.
type Sender struct {
	hosts           []string
	secret          [32]byte
	public, private string
	client          *http.Client
	sending         atomic.Int64
}

// NewSender derives its keys from the store's secret, so they are made once, and are the same for all its relays.
func NewSender(config Config, secret [32]byte) *Sender {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.TLSClientConfig, transport.MaxConnsPerHost, transport.MaxIdleConnsPerHost = config.TLS.Clone(), connectionsPerService, connectionsPerService
	s := &Sender{hosts: config.Hosts, secret: secret, client: &http.Client{
		Transport: transport, Timeout: timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	// One number in four billion is not a key of this curve.
	for attempt := 0; s.public == ""; attempt++ {
		if key, err := ecdh.P256().NewPrivateKey(s.derive("push key " + strconv.Itoa(attempt))); err == nil {
			s.public, s.private = base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()), base64.RawURLEncoding.EncodeToString(key.Bytes())
		}
	}
	return s
}

func (s *Sender) derive(purpose string) []byte {
	mac := hmac.New(sha256.New, s.secret[:])
	mac.Write([]byte(purpose))
	return mac.Sum(nil)
}

// PublicKey returns what a browser subscribes with, in base64url.
func (s *Sender) PublicKey() string { return s.public }

// message is what the service worker reads.
type message struct {
	News     protocol.News `json:"news"`
	Room     string        `json:"room,omitempty"`
	Event    string        `json:"event,omitempty"`
	Round    int           `json:"round,omitempty"`
	Opponent string        `json:"opponent,omitempty"`
	Language string        `json:"lang,omitempty"`
}

// Send hands a notification to its service, which keeps it for at most its life. After an error
// other than [ErrGone] and [ErrRejected] it may be sent again. No error holds the device's address.
func (s *Sender) Send(ctx context.Context, p *letter.Push, life time.Duration) error {
	if s.Check(&p.Device) != nil {
		return fmt.Errorf("%w: it is no longer among -push-host", ErrRejected)
	}
	defer s.sending.Add(-1)
	if s.sending.Add(1) > maxSending {
		return errBusy
	}
	body, _ := json.Marshal(message{p.News, p.Room, p.Event, p.Round, p.Opponent, p.Device.Language}) // of strings and a number
	// A message replaces any of its topic that the service still holds. The service is not to learn the code.
	topic := base64.RawURLEncoding.EncodeToString(s.derive("topic " + cmp.Or(p.Event, p.Room) + p.Device.Auth)[:24])
	urgency := webpush.UrgencyNormal
	if p.News == protocol.NewRound || p.News == protocol.DeadlineNear {
		urgency = webpush.UrgencyHigh
	}
	response, err := webpush.SendNotificationWithContext(ctx, body,
		&webpush.Subscription{Endpoint: p.Device.Endpoint, Keys: webpush.Keys{Auth: p.Device.Auth, P256dh: p.Device.P256dh}},
		&webpush.Options{
			HTTPClient: s.client, RecordSize: recordSize, Subscriber: cmp.Or(p.Device.Site, anonymous), Topic: topic,
			TTL: int(min(life, longestLife).Seconds()), Urgency: urgency, VAPIDPublicKey: s.public, VAPIDPrivateKey: s.private,
		})
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrRejected, err)
	}
	_ = response.Body.Close()
	return outcome(response)
}

func outcome(response *http.Response) error {
	switch status := response.StatusCode; {
	case status/100 == 2:
		return nil
	case status == http.StatusNotFound || status == http.StatusGone:
		return ErrGone
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status/100 == 5:
		return LaterError{retryAfter(response.Header.Get("Retry-After"))}
	}
	return fmt.Errorf("%w: status %d", ErrRejected, response.StatusCode)
}

// retryAfter reads seconds or a date, and gives zero for anything else.
func retryAfter(header string) time.Duration {
	if date, err := http.ParseTime(header); err == nil {
		return min(max(time.Until(date), 0), longestLife)
	}
	seconds, _ := strconv.ParseUint(header, 10, 31)
	return min(time.Duration(seconds)*time.Second, longestLife)
}
