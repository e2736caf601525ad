// Package certificate gets a site's certificate from an ACME authority, and renews it.
//
// The relays of a store share one record, which holds the account, the certificate, the
// challenge in progress and the latest failure. The relay that first saves its claim there
// orders, and the others read the result.
package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"reversi/relay/internal/store"
)

const (
	// checkInterval is the longest that a running relay goes without reading the record.
	checkInterval = time.Minute
	// pollInterval is the time between reads while another relay orders.
	pollInterval = 500 * time.Millisecond
)

// errOrdering is no failure: another relay is ordering.
var errOrdering = errors.New("another relay is asking for the certificate")

// Config is what a [Keeper] is made from.
type Config struct {
	// Domain is from [ParseDomain], and Directory from [ParseDirectory].
	Domain, Directory string
	Store             store.Store
	Log               *slog.Logger
	// Client and Now are the usual ones unless a test sets them.
	Client *http.Client
	Now    func() time.Time
}

// Keeper holds the certificate of one name.
type Keeper struct {
	config     Config
	record     record
	challenges challenges
	current    atomic.Pointer[tls.Certificate]
	failing    atomic.Bool
}

// NewKeeper returns a keeper that has no certificate until [Keeper.Obtain] succeeds.
func NewKeeper(config Config) *Keeper {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Client == nil {
		config.Client = &http.Client{Timeout: 30 * time.Second}
	}
	r := newRecord(config.Store, config.Domain, config.Directory)
	return &Keeper{config: config, record: r, challenges: challenges{record: r}}
}

// GetCertificate is for [tls.Config].
func (k *Keeper) GetCertificate(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	return k.current.Load(), nil
}

// Obtain returns once there is a certificate to serve: the stored one, even if it is due for
// renewal, or else a new one. [Keeper.AnswerChallenges] must already be served.
func (k *Keeper) Obtain(ctx context.Context) error {
	for first := true; ; first = false {
		err := k.check(ctx, func(*tls.Certificate) bool { return true })
		if !errors.Is(err, errOrdering) {
			return err
		}
		if first {
			k.config.Log.Info("waiting for the certificate that another relay has asked for", "limit", orderTimeout)
		}
		if !sleep(ctx, pollInterval) {
			return ctx.Err()
		}
	}
}

// KeepRenewed follows [Keeper.Obtain], and runs until ctx ends.
func (k *Keeper) KeepRenewed(ctx context.Context) {
	logged := ""
	for {
		err := k.Renew(ctx)
		if ctx.Err() != nil {
			return
		}
		leaf := k.current.Load().Leaf
		if err == nil {
			logged = ""
		} else if err.Error() != logged {
			logged = err.Error()
			k.config.Log.Error("cannot renew the certificate, so the old one is still served", "expires", leaf.NotAfter, "cause", err)
		}
		// A private authority's certificates may last only minutes.
		if !sleep(ctx, max(min(checkInterval, leaf.NotAfter.Sub(leaf.NotBefore)/20), pollInterval)) {
			return
		}
	}
}

// Renew takes up the stored certificate, and replaces it if it is due and no other relay is doing so.
func (k *Keeper) Renew(ctx context.Context) error {
	err := k.check(ctx, func(c *tls.Certificate) bool { return k.config.Now().Before(renewalTime(c)) })
	if errors.Is(err, errOrdering) {
		return nil
	}
	k.failing.Store(err != nil)
	return err
}

// check serves the stored certificate, and orders another unless that one will do.
func (k *Keeper) check(ctx context.Context, willDo func(*tls.Certificate) bool) error {
	s, err := k.record.load()
	if err != nil {
		return err
	}
	now := k.config.Now()
	if stored := s.certificate(now); stored != nil {
		k.current.Store(stored)
		if willDo(stored) {
			return nil
		}
	}
	switch {
	case now.Before(s.OrderingUntil):
		return errOrdering
	case now.Before(s.RetryAt):
		return lastFailure(s)
	}
	if s.AccountKey == nil {
		if _, s.AccountKey, err = newKey(); err != nil {
			return err
		}
	}
	s = s.claimed(now)
	if err := k.record.save(&s); errors.Is(err, store.ErrConflict) {
		return errOrdering
	} else if err != nil {
		return err
	}
	return k.replace(ctx, s)
}

// replace places the order that s has claimed, and stores its outcome.
func (k *Keeper) replace(ctx context.Context, s state) error {
	client, err := newClient(&k.config, s.AccountKey)
	if err != nil {
		return err
	}
	// The margin lets the outcome be saved while the claim still holds.
	ctx, cancel := context.WithTimeout(ctx, orderTimeout-15*time.Second)
	defer cancel()
	pair, err := order{client, k.config.Domain, func(c challenge) error {
		s.Challenge = c
		return k.record.save(&s)
	}}.place(ctx)
	issued := state{Certificate: pair}.certificate(k.config.Now())
	if err == nil && issued == nil {
		err = errors.New("the new certificate seems to have expired: set this machine's clock")
	}
	if err != nil {
		s = s.failed(explain(err, &k.config), k.config.Now())
		return errors.Join(lastFailure(s), k.record.save(&s))
	}
	k.current.Store(issued)
	k.config.Log.Info("got a certificate", "domain", k.config.Domain, "expires", issued.Leaf.NotAfter)
	s = s.succeeded(pair, !k.config.Now().Before(renewalTime(issued)))
	return k.record.save(&s)
}

func lastFailure(s state) error {
	if s.RetryAt.IsZero() {
		return errors.New(s.Cause)
	}
	return fmt.Errorf("%s. The relay will not ask again before %s", s.Cause, s.RetryAt.UTC().Format("2006-01-02 15:04:05 MST"))
}

// sleep reports whether ctx outlasted the wait.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
