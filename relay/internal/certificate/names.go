package certificate

import (
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/crypto/acme"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = acme.LetsEncryptURL

var hostName = regexp.MustCompile(`^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?(\.|$))+$`)

// ParseDomain returns a site's name as a certificate spells it.
func ParseDomain(text string) (string, error) {
	const longest = 253
	name := strings.ToLower(strings.TrimSuffix(text, "."))
	if _, err := netip.ParseAddr(name); err == nil {
		return "", errors.New("want a name such as reversi.example.org, not an IP address")
	}
	switch {
	case strings.ContainsAny(name, ":/"):
		return "", errors.New("want the name alone, such as reversi.example.org, with no https://, port or path")
	case strings.Contains(name, "*"):
		return "", errors.New("want one name, such as reversi.example.org, not a wildcard")
	case len(name) > longest || !hostName.MatchString(name):
		return "", errors.New("want one name such as reversi.example.org, in its xn-- form if it has accents")
	}
	return name, nil
}

// ParseDirectory checks the address of an authority's directory.
func ParseDirectory(text string) (string, error) {
	if u, err := url.Parse(text); err != nil || u.Scheme != "https" || u.Hostname() == "" {
		return "", errors.New("want the address of an ACME directory, such as https://ca.example.org/directory")
	}
	return text, nil
}
