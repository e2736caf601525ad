package certificate

import (
	"crypto/tls"
	"time"
)

// orderTimeout bounds one order. The other relays wait this long for a relay that dies in the middle of one.
const orderTimeout = 2 * time.Minute

// state is all that the relays of a store share about one name at one authority. Its times are
// times of day, since an authority's limits and a certificate's life run on while the relays are down.
type state struct {
	// AccountKey is in PKCS #8. Certificate holds the chain and its key, in PEM.
	AccountKey  []byte `cbor:"1,keyasint,omitempty"`
	Certificate []byte `cbor:"2,keyasint,omitempty"`
	// OrderingUntil is in the future while a relay is ordering.
	OrderingUntil time.Time `cbor:"3,keyasint"`
	Challenge     challenge `cbor:"4,keyasint"`
	// Failures counts the orders since the last good one, and Cause tells why the latest failed.
	Failures int       `cbor:"5,keyasint,omitempty"`
	Cause    string    `cbor:"6,keyasint,omitempty"`
	RetryAt  time.Time `cbor:"7,keyasint"`

	revision int64
}

// challenge is what the authority must find on port 80 to believe that the name is ours.
type challenge struct {
	Path   string `cbor:"1,keyasint,omitempty"`
	Answer string `cbor:"2,keyasint,omitempty"`
}

// certificate returns nil if there is none, or if it has expired.
func (s state) certificate(now time.Time) *tls.Certificate {
	pair, err := tls.X509KeyPair(s.Certificate, s.Certificate)
	if err != nil || now.After(pair.Leaf.NotAfter) {
		return nil
	}
	return &pair
}

// renewalTime leaves a third of a certificate's life for mending whatever stops its renewal.
func renewalTime(c *tls.Certificate) time.Time {
	return c.Leaf.NotAfter.Add(-c.Leaf.NotAfter.Sub(c.Leaf.NotBefore) / 3)
}

// claimed counts an order as failed before it starts, so that a relay that keeps crashing waits too.
func (s state) claimed(now time.Time) state {
	s.Failures++
	s.OrderingUntil, s.RetryAt = now.Add(orderTimeout), now.Add(retryDelay(s.Failures))
	s.Cause = "the relay that was asking for a certificate stopped before it had one"
	return s
}

// failed ends a claimed order.
func (s state) failed(f failure, now time.Time) state {
	s.OrderingUntil, s.Challenge, s.Cause = time.Time{}, challenge{}, f.cause
	s.RetryAt = now.Add(max(retryDelay(s.Failures), f.retryAfter))
	if f.unreached {
		// The authority has counted nothing, so an operator who mends this need not wait.
		s.Failures, s.RetryAt = s.Failures-1, time.Time{}
	}
	return s
}

// succeeded ends a claimed order. A certificate that is due at once keeps the claim's wait, or
// a wrong clock would have the relay order without end.
func (s state) succeeded(certificate []byte, due bool) state {
	next := state{AccountKey: s.AccountKey, Certificate: certificate, revision: s.revision}
	if due {
		next.Failures, next.RetryAt = s.Failures, s.RetryAt
		next.Cause = "the new certificate already seems due for renewal: set this machine's clock"
	}
	return next
}

// retryDelay allows five orders in the first hour, then one an hour for two days, then four a day.
func retryDelay(failures int) time.Duration {
	first := []time.Duration{time.Minute, 3 * time.Minute, 10 * time.Minute, 20 * time.Minute}
	switch {
	case failures <= len(first):
		return first[max(failures, 1)-1]
	case failures <= len(first)+48:
		return time.Hour
	}
	return 6 * time.Hour
}
