package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Relays wake each other with LISTEN/NOTIFY. A notice is its sender's signature
// and the codes of the rooms in one commit.
const (
	noticeChannel = "reversi"
	// codesPerNotice keeps a notice under PostgreSQL's 8,000 bytes.
	codesPerNotice = 500
	noticeBacklog  = 1024
	relistenDelay  = 250 * time.Millisecond
)

func (p *postgres) Changes() <-chan string { return p.changes }

// signature marks the notices that this relay need not read, because it knows
// what it wrote.
func (p *postgres) signature() string { return fmt.Sprintf("%d.%d", p.relay, p.failures.Load()) }

// doubtOwnNotices follows a commit whose writers were told that it failed. If
// it lands after all, its notice must count like another relay's.
func (p *postgres) doubtOwnNotices(landed bool) {
	p.failures.Add(1)
	if landed { // and its notice may have been skipped already
		select {
		case p.changes <- Everything:
		case <-time.After(timeout):
		}
	}
}

func (p *postgres) queueNotices(batch *pgx.Batch, writes []write) {
	for some := range slices.Chunk(writes, codesPerNotice) {
		words := []string{p.signature()}
		for i := range some {
			words = append(words, some[i].Code)
		}
		batch.Queue(`select pg_notify($1, $2)`, noticeChannel, strings.Join(words, " "))
	}
}

// follow listens until ctx ends, on a new connection whenever one is lost.
func (p *postgres) follow(ctx context.Context) {
	for {
		if listened, err := p.listen(ctx); listened && ctx.Err() == nil {
			p.log.Warn("not hearing the other relays", "cause", err)
		}
		select {
		case <-time.After(relistenDelay):
		case <-ctx.Done():
			return
		}
	}
}

func (p *postgres) listen(ctx context.Context) (listened bool, err error) {
	soon, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(soon, p.pool.Config().ConnConfig)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close(soon) }()
	if _, err := conn.Exec(soon, `listen `+noticeChannel); err != nil {
		return false, err
	}
	// Nothing that was said before now was heard.
	for codes := []string{Everything}; err == nil; codes, err = p.nextNotice(ctx, conn) {
		for _, code := range codes {
			select {
			case p.changes <- code:
			case <-ctx.Done():
				return true, ctx.Err()
			}
		}
	}
	return true, err
}

func (p *postgres) nextNotice(ctx context.Context, conn *pgx.Conn) (codes []string, err error) {
	quiet, cancel := context.WithTimeout(ctx, 2*BeatInterval)
	defer cancel()
	notice, err := conn.WaitForNotification(quiet)
	if errors.Is(err, context.DeadlineExceeded) {
		// A connection that died without a word looks like a quiet one.
		soon, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		return nil, conn.Ping(soon)
	}
	if err != nil {
		return nil, err
	}
	if signature, rest, _ := strings.Cut(notice.Payload, " "); signature != p.signature() {
		codes = strings.Fields(rest)
	}
	return codes, nil
}
