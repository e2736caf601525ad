package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"reversi/relay/internal/certificate"
	"reversi/relay/internal/server"
)

// domainOptions are empty unless the relay serves HTTPS itself.
type domainOptions struct{ name, directory, listenHTTP string }

func (d *domainOptions) addFlags(flags *flag.FlagSet) {
	flags.Func("domain", "serve HTTPS for this `name`, with a certificate that the relay gets and renews; accepts the authority's terms",
		setParsed(&d.name, certificate.ParseDomain))
	flags.Func("acme", "with -domain, the `URL` of another authority's directory (default Let's Encrypt's)",
		setParsed(&d.directory, certificate.ParseDirectory))
	flags.StringVar(&d.listenHTTP, "listen-http", "", "with -domain, the `address` that answers the authority and redirects to HTTPS (default :80)")
}

// complete fills in the defaults, and refuses flags that do not go together.
func (d *domainOptions) complete(store string) error {
	switch {
	case d.name == "" && d.directory != "":
		return errors.New("-acme needs -domain")
	case d.name == "" && d.listenHTTP != "":
		return errors.New("-listen-http needs -domain")
	case d.name == "":
		return nil
	}
	d.directory, d.listenHTTP = cmp.Or(d.directory, certificate.LetsEncrypt), cmp.Or(d.listenHTTP, ":80")
	if d.directory == certificate.LetsEncrypt && strings.EqualFold(store, "memory") {
		return errors.New("-domain with -store memory would ask for a certificate at each start, until the authority refuses: use a file or a database")
	}
	return nil
}

// startHTTPS returns once there is a certificate, which is renewed until stop is called.
func startHTTPS(ctx context.Context, d domainOptions, ports *listeners, web *webServers, config *server.Config) (_ *tls.Config, stop func(), _ error) {
	keeper := certificate.NewKeeper(certificate.Config{Domain: d.name, Directory: d.directory, Store: config.Store, Log: config.Log})
	web.start(ports.http, keeper.AnswerChallenges(redirect(d.name, portOf(ports.http), portOf(ports.site))), nil)
	if err := keeper.Obtain(ctx); err != nil {
		return nil, nil, err
	}
	config.Metrics = append(config.Metrics, keeper.Metrics()...)
	ctx, cancel := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() { keeper.KeepRenewed(ctx) })
	return &tls.Config{GetCertificate: keeper.GetCertificate}, func() {
		cancel()
		renewing.Wait()
	}, nil
}

// redirect sends a visitor to the same page over HTTPS, whatever host they named.
func redirect(domain, httpPort, httpsPort string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		port := httpsPort
		if asked := cmp.Or((&url.URL{Host: r.Host}).Port(), "80"); asked != httpPort {
			port = "443" // something forwards the public ports to the relay's
		}
		target := httpsAddress(domain, port) + strings.TrimPrefix(r.URL.RequestURI(), "/")
		http.Redirect(w, r, target, http.StatusPermanentRedirect)
	})
}

func httpsAddress(domain, port string) string {
	return "https://" + strings.TrimSuffix(net.JoinHostPort(domain, port), ":443") + "/"
}
