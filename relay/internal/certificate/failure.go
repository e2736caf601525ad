package certificate

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
)

// failure is why an order failed, in words that tell the operator what to do.
type failure struct {
	cause string
	// retryAfter is the wait that the authority has asked for.
	retryAfter time.Duration
	// unreached is true if no request got to the authority.
	unreached bool
}

// directoryError is a failure of an order's first request.
type directoryError struct{ error }

func (e directoryError) Unwrap() error { return e.error }

func explain(err error, config *Config) failure {
	_, atDirectory := errors.AsType[directoryError](err)
	_, unanswered := errors.AsType[*url.Error](err)
	_, untrusted := errors.AsType[x509.UnknownAuthorityError](err)
	problem := problemIn(err)
	f := failure{unreached: atDirectory && unanswered}
	if problem != nil {
		f.retryAfter, _ = acme.RateLimit(problem)
	}
	switch {
	case errors.Is(err, context.Canceled):
		f.cause = "the relay was stopped while it asked for a certificate"
	case untrusted:
		f.cause = fmt.Sprintf("this machine does not trust the authority at %s: install its root certificate, or name that file in SSL_CERT_FILE", config.Directory)
	case unanswered || errors.Is(err, context.DeadlineExceeded):
		f.cause = fmt.Sprintf("the authority does not answer (%v): check -acme, and that this machine may make HTTPS requests", err)
	case atDirectory && (problem == nil || problem.ProblemType == ""):
		f.cause = fmt.Sprintf("%s gives no ACME directory: check -acme, and that the authority is working", config.Directory)
	case problem != nil:
		f.cause = advise(problem, err, config.Domain)
	default:
		f.cause = err.Error()
	}
	return f
}

// problemIn returns what the authority said, or nil.
func problemIn(err error) *acme.Error {
	if refused, ok := errors.AsType[*acme.AuthorizationError](err); ok {
		err = errors.Join(refused.Errors...)
	} else if invalid, ok := errors.AsType[*acme.OrderError](err); ok {
		return invalid.Problem
	}
	problem, _ := errors.AsType[*acme.Error](err)
	return problem
}

func advise(problem *acme.Error, err error, domain string) string {
	_, atChallenge := errors.AsType[*acme.AuthorizationError](err)
	said := fmt.Sprintf("%.300s", strings.Join(strings.Fields(problem.Detail), " "))
	switch kind := strings.TrimPrefix(problem.ProblemType, "urn:ietf:params:acme:error:"); {
	case kind == "caa":
		return fmt.Sprintf("the name's CAA records forbid this authority (%s): allow it there, or name another with -acme", said)
	case kind == "rateLimited":
		return fmt.Sprintf("the authority has had too many requests (%s): wait, and keep the same -store between starts", said)
	case atChallenge:
		return fmt.Sprintf("the authority did not find this relay at %s (%s): point the name's A and AAAA records at this machine, and let port 80 through to -listen-http", domain, said)
	case problem.StatusCode >= 500:
		return fmt.Sprintf("the authority is out of order (%s): wait, or name another with -acme", said)
	}
	return fmt.Sprintf("the authority refuses (%s): use a public name of your own, or name another authority with -acme", said)
}
