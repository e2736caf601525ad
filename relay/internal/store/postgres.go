package store

import (
	"context"
	"crypto/cipher"
	_ "embed"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// A batch does not wait for the answer to the one before it, up to these depths.
const (
	commitDepth = 3
	readDepth   = 2
	// poolSize leaves a connection each to heartbeats, counts, signals and questions about relays.
	poolSize = commitDepth + readDepth + 4
	// readInterval bounds the queries that clients can cause, at any rate.
	readInterval = 5 * time.Millisecond
)

var (
	//go:embed schema.sql
	schema string
	//go:embed schema3.sql
	schema3 string
	//go:embed schema4.sql
	schema4 string
)

// postgres shares rooms between any number of relays.
type postgres struct {
	writer
	loads   *batcher[Record]
	counts  *batcher[count]
	checks  *batcher[check]
	signals *batcher[string]
	pool    *pgxpool.Pool
	log     *slog.Logger
	relay   int64
	secret  [32]byte
	// recent is touched only by the one worker of counts.
	recent map[Quota]recentCount
	// created counts the records that this relay has made.
	created atomic.Int64

	// failures numbers this relay's failed commits; see [postgres.signature].
	failures      atomic.Int64
	seal          cipher.AEAD
	changes       chan Record
	beating       atomic.Bool
	listenErr     atomic.Pointer[error]
	stopListening context.CancelFunc
	listening     sync.WaitGroup
	retire        sync.Once
}

func openPostgres(url string, log *slog.Logger) (Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The parser's own message quotes the URL, and cannot always find the
		// password in a broken one.
		return nil, errors.New("PostgreSQL: cannot use this URL; want postgres://user:password@host/database")
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = poolSize
	}
	config.ConnConfig.ConnectTimeout = timeout
	keepToThePrimary(&config.ConnConfig.Config)
	config.AfterConnect = prepareSession
	p := &postgres{log: log, changes: make(chan Record, noticeBacklog), recent: map[Quota]recentCount{}}
	if p.pool, err = pgxpool.NewWithConfig(context.Background(), config); err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*timeout)
	defer cancel()
	if err = pgx.BeginFunc(ctx, p.pool, func(tx pgx.Tx) error { return p.register(ctx, tx) }); err == nil {
		p.seal, err = newSeal(p.secret)
	}
	if err != nil {
		p.pool.Close()
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	p.writer = startWriter(commitDepth, p.commit)
	p.loads = startBatcher(readDepth, readInterval, p.load)
	p.counts = startBatcher(1, readInterval, p.count)
	p.checks = startBatcher(1, readInterval, p.check)
	p.signals = startBatcher(1, readInterval, p.sendSignals)
	forever, stop := context.WithCancel(context.Background())
	p.stopListening = stop
	p.listening.Go(func() { p.follow(forever) })
	return p, nil
}

// keepToThePrimary passes over standbys among a URL's hosts, and drops a connection whose
// server has become one. A pool would otherwise keep it for an hour, and fail every write.
func keepToThePrimary(config *pgconn.Config) {
	const readOnlyTransaction = "25006"
	if config.ValidateConnect == nil {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	staysOpen := config.OnPgError
	config.OnPgError = func(conn *pgconn.PgConn, err *pgconn.PgError) bool {
		return err.Code != readOnlyTransaction && staysOpen(conn, err)
	}
}

// prepareSession makes a statement mean what the relay needs whatever the
// server's defaults, and frees the locks of a relay that hangs. A prepared
// statement must not keep a plan that suited the tables when they were empty.
func prepareSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `
		select set_config('statement_timeout', $1, false),
		       set_config('idle_in_transaction_session_timeout', $1, false),
		       set_config('default_transaction_isolation', 'read committed', false),
		       set_config('enable_seqscan', 'off', false),
		       set_config('jit', 'off', false),
		       set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false)`,
		strconv.FormatInt(timeout.Milliseconds(), 10))
	return err
}

// register makes or extends the tables if need be, and takes a relay number.
func (p *postgres) register(ctx context.Context, tx pgx.Tx) error {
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
	if _, err := tx.Exec(ctx, `select code, revision, data from reversi_rooms limit 0`); err != nil {
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
	// Formats 1 and 2 have the same tables.
	for _, extension := range []string{schema3, schema4}[max(found, 2)-2:] {
		if _, err := tx.Exec(ctx, extension); err != nil {
			return fmt.Errorf("extending the tables, which needs their owner's role: %w", err)
		}
	}
	p.secret = newSecret()
	var secret []byte
	err := tx.QueryRow(ctx, `update reversi_meta set format = $1, last_relay = last_relay + 1, secret = coalesce(secret, $2)
		returning last_relay, secret`, format, p.secret[:]).Scan(&p.relay, &secret)
	copy(p.secret[:], secret)
	return err
}

func (p *postgres) Relay() int64 { return p.relay }

func (p *postgres) Secret() [32]byte { return p.secret }

func (p *postgres) Close() error {
	p.loads.closeQueue()
	p.counts.closeQueue()
	p.checks.closeQueue()
	p.signals.closeQueue()
	err := p.stop()
	p.Retire()
	p.stopListening()
	p.listening.Wait()
	closed := make(chan struct{})
	go func() {
		p.pool.Close() // can take long over connections that hang
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(stopTimeout):
	}
	return err
}
