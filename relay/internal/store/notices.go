package store

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Relays tell each other of changes with LISTEN/NOTIFY. A notice is its sender's
// signature, then the codes of rooms. A code may be followed by recordMark and
// the record, which saves its readers a round trip. Relays of earlier releases
// take that for the code of a room that they do not have.
const (
	noticeChannel = "reversi"
	recordMark    = "="
	// largestCarried keeps a notice under PostgreSQL's 8,000 bytes.
	largestCarried = 5000
	noticeBacklog  = 1024
	relistenDelay  = 250 * time.Millisecond
)

var errSilent = errors.New("the LISTEN connection is silent")

func (p *postgres) Changes() <-chan Record { return p.changes }

// newSeal protects the records in notices, which every role of the database can
// read and send, whatever its rights on the tables.
func newSeal(secret [32]byte) (cipher.AEAD, error) {
	key := hmac.New(sha256.New, secret[:])
	key.Write([]byte("notices"))
	block, err := aes.NewCipher(key.Sum(nil))
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// signature marks the notices that this relay need not read, because it knows
// what it wrote.
func (p *postgres) signature() string { return fmt.Sprintf("%d.%d", p.relay, p.failures.Load()) }

// stopSkippingOwnNotices follows a commit whose writers were told that it failed. If
// it lands after all, its notices must count like another relay's.
func (p *postgres) stopSkippingOwnNotices(landed bool) {
	p.failures.Add(1)
	if landed { // and its notices may have been skipped already
		select {
		case p.changes <- Record{Code: Everything}:
		case <-time.After(timeout):
		}
	}
}

// notice is empty for a record that no relay holds in memory.
func (p *postgres) notice(signature string, r *Record) string {
	if r.Kind == Letter || r.Kind == Setting {
		return ""
	}
	if r.Revision == 0 || len(r.Data) > largestCarried {
		return signature + " " + r.Code
	}
	sealed := p.seal.Seal(nil, nil, pack(r), []byte(r.Code))
	return signature + " " + r.Code + " " + recordMark + base64.RawStdEncoding.EncodeToString(sealed)
}

func (p *postgres) Signal(code string, data []byte) error {
	_, err := p.signals.do(p.notice(p.signature(), &Record{Code: code, Kind: signal, Revision: 1, Data: data}))
	return err
}

func (p *postgres) sendSignals(ctx context.Context, notices []string) error {
	_, err := p.pool.Exec(ctx, `select pg_notify($1, notice) from unnest($2::text[]) as notice`, noticeChannel, notices)
	return err
}

// readNotice leaves a record that it cannot open to be loaded from the table.
func (p *postgres) readNotice(notice string) (changes []Record) {
	signature, rest, _ := strings.Cut(notice, " ")
	if signature == p.signature() {
		return nil
	}
	for word := range strings.FieldsSeq(rest) {
		text, carried := strings.CutPrefix(word, recordMark)
		if !carried && word != Interrupted {
			changes = append(changes, Record{Code: word})
		}
		if !carried || len(changes) == 0 {
			continue
		}
		last := &changes[len(changes)-1]
		sealed, _ := base64.RawStdEncoding.DecodeString(text)
		if value, err := p.seal.Open(nil, nil, sealed, []byte(last.Code)); err == nil {
			*last = unpack(last.Code, value)
		}
	}
	return changes
}

// follow listens until ctx ends, on a new connection whenever one is lost.
func (p *postgres) follow(ctx context.Context) {
	for {
		if err := p.listen(ctx); ctx.Err() == nil && p.listenErr.Swap(&err) == nil {
			p.log.Warn("not hearing the other relays on the LISTEN connection", "cause", err)
			_ = p.deliver(ctx, Record{Code: Interrupted})
		}
		select {
		case <-time.After(relistenDelay):
		case <-ctx.Done():
			return
		}
	}
}

func (p *postgres) listen(ctx context.Context) error {
	soon, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(soon, p.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(soon) }()
	if err := p.lockWhileRunning(soon, conn); err != nil {
		return err
	}
	if _, err := conn.Exec(soon, `listen `+noticeChannel); err != nil {
		return err
	}
	// Nothing that was said before now was heard.
	for changes := []Record{{Code: Everything}}; err == nil; changes, err = p.nextNotice(ctx, conn) {
		if err := p.deliver(ctx, changes...); err != nil {
			return err
		}
	}
	return err
}

func (p *postgres) deliver(ctx context.Context, changes ...Record) error {
	for _, change := range changes {
		select {
		case p.changes <- change:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (p *postgres) nextNotice(ctx context.Context, conn *pgx.Conn) ([]Record, error) {
	quiet, cancel := context.WithTimeout(ctx, ListenTimeout)
	defer cancel()
	expectsNotices := p.beating.Load() // of this relay's own heartbeats, at least
	notice, err := conn.WaitForNotification(quiet)
	switch timedOut := errors.Is(err, context.DeadlineExceeded); {
	case timedOut && expectsNotices:
		return nil, errSilent
	case timedOut:
		return nil, nil
	case err != nil:
		return nil, err
	}
	// Only a notice is proof: a pooler can accept LISTEN and deliver nothing.
	if p.listenErr.Swap(nil) != nil {
		p.log.Info("hearing the other relays again")
	}
	return p.readNotice(notice.Payload), nil
}
