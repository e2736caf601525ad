package push

import (
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"net/url"
	"slices"
	"strings"

	"reversi/relay/internal/letter"
	"reversi/relay/protocol"
)

// authSize is that of a subscription's secret, in RFC 8291.
const authSize = 16

// The services of Chrome and its kin, then the domains of those of Firefox, Safari and Edge.
var (
	makersHosts   = []string{"fcm.googleapis.com", "jmt17.google.com"}
	makersDomains = []string{".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"}
)

// ParseHost reads the name of a further service. Without a port it stands for any.
func ParseHost(text string) (string, error) {
	address, err := url.Parse("https://" + text)
	if err != nil || address.Host != text || address.Hostname() == "" {
		return "", errors.New("want a host, such as push.example.org or push.example.org:8443")
	}
	return strings.ToLower(text), nil
}

// Check returns the [protocol.Refusal] for a device that cannot or may not be sent to, or nil.
func (s *Sender) Check(device *letter.Device) error {
	address, err := url.Parse(device.Endpoint)
	if err != nil || address.Scheme != "https" || address.Hostname() == "" || address.User != nil || !hasKeys(device) {
		return protocol.BadSubscription
	}
	host, name := strings.ToLower(address.Host), strings.ToLower(address.Hostname())
	within := func(domain string) bool { return strings.HasSuffix(name, domain) }
	ofMaker := address.Port() == "" && (slices.Contains(makersHosts, name) || slices.ContainsFunc(makersDomains, within))
	if !ofMaker && !slices.Contains(s.hosts, host) && !slices.Contains(s.hosts, strings.TrimSuffix(host, ":"+address.Port())) {
		return protocol.UnknownPushService
	}
	return nil
}

func hasKeys(device *letter.Device) bool {
	auth, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(device.Auth, "="))
	if err != nil || len(auth) != authSize {
		return false
	}
	point, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(device.P256dh, "="))
	if err == nil {
		_, err = ecdh.P256().NewPublicKey(point)
	}
	return err == nil
}
