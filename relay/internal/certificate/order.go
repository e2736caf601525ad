package certificate

import (
	"context"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"

	"golang.org/x/crypto/acme"
)

// order is one conversation with the authority.
type order struct {
	client *acme.Client
	domain string
	// publish returns once every relay can answer a challenge.
	publish func(challenge) error
}

func newClient(config *Config, accountKey []byte) (*acme.Client, error) {
	key, err := x509.ParsePKCS8PrivateKey(accountKey)
	signer, isSigner := key.(crypto.Signer)
	if err != nil || !isSigner {
		return nil, errors.New("the account's key in the store is damaged: restore a backup")
	}
	return &acme.Client{
		Key: signer, DirectoryURL: config.Directory, HTTPClient: config.Client,
		UserAgent: "reversi-relay", RetryBackoff: retryStaleNonce,
	}, nil
}

// retryStaleNonce repeats only a request whose nonce was refused, which is routine, and the one
// 400 that the client asks about. Left alone, it would also keep repeating after a 429 or a 503.
func retryStaleNonce(attempt int, _ *http.Request, response *http.Response) time.Duration {
	if response.StatusCode != http.StatusBadRequest || attempt > 10 {
		return 0
	}
	return 100 * time.Millisecond
}

// newKey returns a key, and the same in PKCS #8.
func newKey() (crypto.Signer, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	encoded, err := x509.MarshalPKCS8PrivateKey(key)
	return key, encoded, err
}

// place returns a new certificate's key and chain, in PEM.
func (o order) place(ctx context.Context) ([]byte, error) {
	if _, err := o.client.Discover(ctx); err != nil {
		return nil, directoryError{err}
	}
	if _, err := o.client.Register(ctx, new(acme.Account), acme.AcceptTOS); err != nil && !errors.Is(err, acme.ErrAccountAlreadyExists) {
		return nil, err
	}
	placed, err := o.client.AuthorizeOrder(ctx, acme.DomainIDs(o.domain))
	if err != nil {
		return nil, err
	}
	for _, address := range placed.AuthzURLs {
		if err := o.prove(ctx, address); err != nil {
			return nil, err
		}
	}
	if _, err := o.client.WaitOrder(ctx, placed.URI); err != nil {
		return nil, err
	}
	key, encodedKey, err := newKey()
	if err != nil {
		return nil, err
	}
	chain, err := o.finalize(ctx, placed, key)
	if err != nil {
		return nil, err
	}
	pair := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encodedKey})
	for _, link := range chain {
		pair = append(pair, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: link})...)
	}
	_, err = tls.X509KeyPair(pair, pair)
	return pair, err
}

// prove shows that the name leads here, unless the authority remembers that it does.
func (o order) prove(ctx context.Context, address string) error {
	authorization, err := o.client.GetAuthorization(ctx, address)
	if err != nil || authorization.Status == acme.StatusValid {
		return err
	}
	i := slices.IndexFunc(authorization.Challenges, func(c *acme.Challenge) bool { return c.Type == "http-01" })
	if i < 0 {
		return errors.New("the authority offers no http-01 challenge")
	}
	offered := authorization.Challenges[i]
	answer, err := o.client.HTTP01ChallengeResponse(offered.Token)
	if err != nil {
		return err
	}
	if err := o.publish(challenge{o.client.HTTP01ChallengePath(offered.Token), answer}); err != nil {
		return err
	}
	if _, err := o.client.Accept(ctx, offered); err != nil {
		return err
	}
	_, err = o.client.WaitAuthorization(ctx, address)
	return err
}

func (o order) finalize(ctx context.Context, placed *acme.Order, key crypto.Signer) ([][]byte, error) {
	request, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{DNSNames: []string{o.domain}}, key)
	if err != nil {
		return nil, err
	}
	chain, _, err := o.client.CreateOrderCert(ctx, placed.FinalizeURL, request, true)
	if _, lost := errors.AsType[*url.Error](err); !lost {
		return chain, err
	}
	// The client polls the address in the answer's Location header, which an authority need not send.
	issued, err := o.client.WaitOrder(ctx, placed.URI)
	if err != nil {
		return nil, err
	}
	return o.client.FetchCert(ctx, issued.CertURL, true)
}
