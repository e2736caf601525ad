package server

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// ParseOrigin turns the address of a site, or of any page on it, into the
// origin that a browser sends from there.
func ParseOrigin(address string) (string, error) {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || strings.Contains(u.Host, "*") || u.Scheme != "http" && u.Scheme != "https" {
		return "", errors.New("want the address of one site, such as https://games.example.org")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort), nil
}

func (s *Server) allowsOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true // not a browser, so not somebody else's page acting for a visitor
	}
	_, host, _ := strings.Cut(origin, "://")
	return strings.EqualFold(host, r.Host) || slices.Contains(s.config.Origins, origin)
}

// siteOf returns the address of the site whose page sent a request, or nothing if it is not on HTTPS.
func siteOf(r *http.Request) string {
	const longest = 270 // a domain name, with its scheme and port
	if origin := r.Header.Get("Origin"); strings.HasPrefix(origin, "https://") && len(origin) <= longest {
		return origin
	}
	return ""
}
