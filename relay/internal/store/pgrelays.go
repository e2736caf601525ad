package store

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// lease is how much service time a relay may miss before it is taken for dead.
	// With two heartbeats to notice and act, players still know within 15 seconds.
	lease = 8 * time.Second
	// A dead relay's last heartbeat is kept this long, for the clocks of its rooms.
	heartbeatRetention = time.Hour
	// stopTimeout bounds each step of a stop that can be done without.
	stopTimeout = time.Second
)

func (p *postgres) Heartbeat() (status Status, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var batch pgx.Batch
	batch.Queue(`update reversi_meta set beat_at = clock_timestamp(),
		clock = clock + least(greatest(extract(epoch from clock_timestamp() - beat_at) * 1e9, 0), $1::bigint)::bigint
		returning clock`, int64(MaxGap)).
		QueryRow(func(row pgx.Row) error { return row.Scan((*int64)(&status.Now)) })
	batch.Queue(`insert into reversi_relays (relay, seen) select $1, clock from reversi_meta
		on conflict (relay) do update set seen = excluded.seen`, p.relay)
	batch.Queue(`delete from reversi_relays where seen < (select clock from reversi_meta) - $1`, int64(heartbeatRetention))
	// A listener that hears not even this has been cut off.
	batch.Queue(`select pg_notify($1, $2)`, noticeChannel, p.signature())
	if err := p.pool.SendBatch(ctx, &batch).Close(); err != nil {
		return Status{}, err
	}
	p.beating.Store(true)
	if cause := p.listenErr.Load(); cause != nil {
		status.ListenErr = *cause
	}
	return status, p.collect(ctx, &status)
}

// collect reads rooms and relays in one statement, so that a relay that has
// just started is not missing from the one while it appears in the other.
func (p *postgres) collect(ctx context.Context, status *Status) error {
	const facts = `select code, kind, revision, deadline, host_relay, guest_relay, relays from reversi_rooms, live`
	rows, _ := p.pool.Query(ctx, `
		with live as materialized (
			select array(select relay from reversi_relays where seen >= $2 and not retired) || 0::bigint as relays)
		(`+facts+` where due is null and (host_relay <> all(relays) or guest_relay <> all(relays) or deadline <= $4))
		union all (`+facts+` where due <= $1)
		limit $3`, int64(status.Now), int64(status.Now-lease), maxDue, int64(status.Now-overdueMargin))
	var r Record
	var live []int64
	row := []any{&r.Code, (*uint8)(&r.Kind), &r.Revision, (*int64)(&r.Deadline), &r.Relays[0], &r.Relays[1], &live}
	_, err := pgx.ForEachRow(rows, row, func() error {
		status.addIfDue(&r, func(relay int64) bool { return slices.Contains(live, relay) })
		return nil
	})
	return err
}

// check is a question to [postgres.check], and its answer.
type check struct {
	relay int64
	since time.Duration
	down  bool
}

func (p *postgres) Down(relay int64) (time.Duration, bool, error) {
	answer, err := p.checks.do(check{relay: relay})
	return answer.since, answer.down, err
}

// lockWhileRunning holds a lock for as long as a connection lasts. The server frees
// it the moment that the relay's process ends, long before its lease runs out.
func (p *postgres) lockWhileRunning(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `select pg_advisory_lock_shared('reversi_meta'::regclass::oid::integer, $1)`, int32(p.relay))
	return err
}

func (p *postgres) check(ctx context.Context, wanted []check) error {
	relays := make([]int64, len(wanted))
	for i := range wanted {
		relays[i] = wanted[i].relay
	}
	slices.Sort(relays)
	rows, _ := p.pool.Query(ctx, `
		select relay, coalesce(seen, clock - $2), coalesce(retired or seen < clock - $2, true) or not exists (
			select from pg_locks where locktype = 'advisory' and objsubid = 2
			and database = (select oid from pg_database where datname = current_database())
			and classid = 'reversi_meta'::regclass and objid::bigint = relay)
		from unnest($1::bigint[]) as relay left join reversi_relays using (relay), reversi_meta`,
		slices.Compact(relays), int64(lease))
	var found check
	_, err := pgx.ForEachRow(rows, []any{&found.relay, (*int64)(&found.since), &found.down}, func() error {
		for i := range wanted {
			if wanted[i].relay == found.relay {
				wanted[i] = found
			}
		}
		return nil
	})
	return err
}

// Retire hands this relay's rooms to the others, without waiting for its lease.
func (p *postgres) Retire() {
	p.retire.Do(func() {
		ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
		defer cancel()
		// If this fails, the lease runs out.
		_, _ = p.pool.Exec(ctx, `update reversi_relays set retired = true where relay = $1`, p.relay)
	})
}
