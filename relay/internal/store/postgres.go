package store

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// lease is how much service time a relay may miss before it is taken for dead.
// With two beats to notice and act, players still know within 15 seconds.
const lease = 8 * time.Second

//go:embed schema.sql
var schema string

// postgres shares rooms between any number of relays.
type postgres struct {
	*writer
	pool  *pgxpool.Pool
	log   *slog.Logger
	relay int64

	// failures numbers this relay's failed commits; see [postgres.signature].
	failures      atomic.Int64
	changes       chan string
	stopListening context.CancelFunc
	listening     sync.WaitGroup
}

func openPostgres(url string, log *slog.Logger) (Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The parser's own message quotes the URL, and cannot always find the
		// password in a broken one.
		return nil, errors.New("PostgreSQL: cannot use this URL; want postgres://user:password@host/database")
	}
	config.ConnConfig.ConnectTimeout = timeout
	config.AfterConnect = prepareSession
	p := &postgres{log: log, changes: make(chan string, noticeBacklog)}
	if p.pool, err = pgxpool.NewWithConfig(context.Background(), config); err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*timeout)
	defer cancel()
	if err := pgx.BeginFunc(ctx, p.pool, func(tx pgx.Tx) error { return p.enrol(ctx, tx) }); err != nil {
		p.pool.Close()
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	p.writer = startWriter(p.commit)
	forever, stop := context.WithCancel(context.Background())
	p.stopListening = stop
	p.listening.Go(func() { p.follow(forever) })
	return p, nil
}

// prepareSession makes a commit mean what the relay promises whatever the
// server's default, and frees the locks of a relay that hangs.
func prepareSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `
		select set_config('statement_timeout', $1, false),
		       set_config('idle_in_transaction_session_timeout', $1, false),
		       set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false)`,
		strconv.FormatInt(timeout.Milliseconds(), 10))
	return err
}

// enrol makes the tables if this is the first relay, and takes a relay number.
func (p *postgres) enrol(ctx context.Context, tx pgx.Tx) error {
	if _, err := tx.Exec(ctx, `select pg_advisory_xact_lock(hashtext('reversi'))`); err != nil {
		return err
	}
	var exists bool
	if err := tx.QueryRow(ctx, `select to_regclass('reversi_meta') is not null`).Scan(&exists); err != nil {
		return err
	}
	if !exists {
		if _, err := tx.Exec(ctx, schema); err != nil {
			return err
		}
	}
	var found int64
	if err := tx.QueryRow(ctx, `select format from reversi_meta`).Scan(&found); err != nil {
		return fmt.Errorf("%w: reversi_meta: %w", errDamaged, err)
	}
	if err := checkFormat(found); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `select code, `+columns+` from reversi_rooms limit 0`); err != nil {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	return tx.QueryRow(ctx, `update reversi_meta set format = $1, last_relay = last_relay + 1 returning last_relay`, format).
		Scan(&p.relay)
}

const columns = `revision, deadline, host_relay, guest_relay, closed, data`

func (p *postgres) Relay() int64 { return p.relay }

func (p *postgres) Load(code string) (Record, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	r := Record{Code: code}
	err := p.pool.QueryRow(ctx, `select `+columns+` from reversi_rooms where code = $1`, code).
		Scan(&r.Revision, (*int64)(&r.Deadline), &r.Relays[0], &r.Relays[1], &r.Closed, &r.Data)
	if errors.Is(err, pgx.ErrNoRows) {
		return Record{}, ErrNotFound
	}
	return r, err
}

func (p *postgres) Count() (open int, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err = p.pool.QueryRow(ctx, `select count(*) from reversi_rooms where not closed`).Scan(&open)
	return open, err
}

// commit sends all writes in one round trip, which is one transaction.
func (p *postgres) commit(ctx context.Context, writes []write) error {
	// Relays that lock rows in one order cannot deadlock.
	sorted := make([]*write, len(writes))
	for i := range writes {
		sorted[i] = &writes[i]
	}
	slices.SortStableFunc(sorted, func(a, b *write) int { return strings.Compare(a.Code, b.Code) })
	var batch pgx.Batch
	for _, w := range sorted {
		queueWrite(&batch, w).Exec(func(tag pgconn.CommandTag) error {
			w.conflict = tag.RowsAffected() == 0
			return nil
		})
	}
	p.queueNotices(&batch, writes)
	err := p.pool.SendBatch(ctx, &batch).Close()
	if err != nil || ctx.Err() != nil {
		p.doubtOwnNotices(err == nil)
	}
	return err
}

func queueWrite(batch *pgx.Batch, w *write) *pgx.QueuedQuery {
	if w.Revision == 0 {
		return batch.Queue(`delete from reversi_rooms where code = $1 and revision = $2`, w.Code, w.previous)
	}
	values := []any{w.Code, w.Revision, int64(w.Deadline), w.Relays[0], w.Relays[1], w.Closed, w.Data}
	if w.previous == 0 {
		return batch.Queue(`insert into reversi_rooms (code, `+columns+`) values ($1, $2, $3, $4, $5, $6, $7)
			on conflict do nothing`, values...)
	}
	return batch.Queue(`update reversi_rooms set (`+columns+`) = ($2, $3, $4, $5, $6, $7)
		where code = $1 and revision = $8`, append(values, w.previous)...)
}

func (p *postgres) Beat() (pulse Pulse, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var batch pgx.Batch
	batch.Queue(`update reversi_meta set beat_at = clock_timestamp(),
		clock = clock + least(greatest(extract(epoch from clock_timestamp() - beat_at) * 1e9, 0), $1::bigint)::bigint
		returning clock`, int64(MaxGap)).
		QueryRow(func(row pgx.Row) error { return row.Scan((*int64)(&pulse.Now)) })
	batch.Queue(`insert into reversi_relays select $1, clock from reversi_meta
		on conflict (relay) do update set seen = excluded.seen`, p.relay)
	batch.Queue(`delete from reversi_relays where seen < (select clock from reversi_meta) - $1`, int64(lease))
	if err := p.pool.SendBatch(ctx, &batch).Close(); err != nil {
		return Pulse{}, err
	}
	// Rooms and relays are read in one statement, so that a relay that has just
	// started is not missing from the one while it appears in the other.
	rows, _ := p.pool.Query(ctx, `
		with live as materialized (select array(select relay from reversi_relays) || 0::bigint as relays)
		select code, revision, deadline, host_relay, guest_relay, relays from reversi_rooms, live
		where deadline <= $1 or host_relay <> all(relays) or guest_relay <> all(relays)`, int64(pulse.Now))
	var r Record
	var live []int64
	row := []any{&r.Code, &r.Revision, (*int64)(&r.Deadline), &r.Relays[0], &r.Relays[1], &live}
	_, err = pgx.ForEachRow(rows, row, func() error {
		pulse.consider(&r, func(relay int64) bool { return slices.Contains(live, relay) })
		return nil
	})
	return pulse, err
}

// Close hands this relay's rooms to the others, without waiting for its lease.
func (p *postgres) Close() error {
	err := p.stop()
	p.stopListening()
	p.listening.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	// If this fails, the lease runs out.
	_, _ = p.pool.Exec(ctx, `delete from reversi_relays where relay = $1`, p.relay)
	closed := make(chan struct{})
	go func() {
		p.pool.Close() // can take long over connections that hang
		close(closed)
	}()
	select {
	case <-closed:
	case <-ctx.Done():
	}
	return err
}
