package bundle

import (
	"bytes"
	"encoding/json"
	"net/url"
	"regexp"
)

const fixedPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; " +
	"style-src 'self'; img-src 'self' data:; font-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'self'; "

// embedPath is the one file that other sites may frame.
const embedPath = "/embed.html"

// policyHost matches the hosts that a policy can name. Anything else could end
// the directive and start another.
var policyHost = regexp.MustCompile(`^[A-Za-z0-9.-]+(:[0-9]+)?$`)

// policy lets the page connect to its own host and to the relay that its
// configuration names.
func (h *handler) policy(host, path string) string {
	policy := fixedPolicy
	if path != embedPath {
		policy += "frame-ancestors 'none'; "
	}
	policy += "connect-src 'self'"
	// Not every browser takes 'self' to cover sockets.
	if policyHost.MatchString(host) {
		policy += " ws://" + host + " wss://" + host
	}
	if relay := h.configuredRelay(); relay != "" {
		policy += " " + relay
	}
	return policy
}

func (h *handler) configuredRelay() string {
	file := h.find("config.json")
	if file == nil {
		return ""
	}
	var config struct {
		Relay string `json:"relay"`
	}
	// Browsers skip a byte order mark, so the page would use this file.
	if json.Unmarshal(bytes.TrimPrefix(file.plain, []byte("\ufeff")), &config) != nil {
		return ""
	}
	u, err := url.Parse(config.Relay)
	if err != nil || !policyHost.MatchString(u.Host) {
		return ""
	}
	switch u.Scheme {
	case "ws", "http":
		return "ws://" + u.Host
	case "wss", "https":
		return "wss://" + u.Host
	}
	return ""
}
