package limit

import (
	"errors"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// ParseProxy reads one address or a range such as 10.0.0.0/8.
func ParseProxy(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return address.Prefix(address.BitLen())
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, errors.New("want an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8")
	}
	return prefix, nil
}

// AddressOf returns whom a request counts against. Each proxy appends its peer
// to X-Forwarded-For, so the list is believed from the right, for as long as
// its writers are trusted.
func AddressOf(r *http.Request, proxies []netip.Prefix) netip.Prefix {
	address := parseHop(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		trusted := slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(address) })
		forwarded := parseHop(hop)
		if !trusted || !forwarded.IsValid() {
			break
		}
		address = forwarded
	}
	// One IPv6 subscriber has a whole /64 to choose from.
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
