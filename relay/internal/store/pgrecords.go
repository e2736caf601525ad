package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const columns = `revision, deadline, host_relay, guest_relay, closed, slow, kind, data`

func (p *postgres) Load(code string) (Record, error) {
	record, err := p.loads.do(Record{Code: code})
	if err == nil && record.Revision == 0 {
		return Record{}, ErrNotFound
	}
	return record, err
}

// load fills the records that exist, in one query.
func (p *postgres) load(ctx context.Context, wanted []Record) error {
	codes := make([]string, len(wanted))
	for i := range wanted {
		codes[i] = wanted[i].Code
	}
	rows, _ := p.pool.Query(ctx, `select code, `+columns+` from reversi_rooms where code = any($1)`, codes)
	found := make(map[string]Record, len(wanted))
	var r Record
	row := []any{&r.Code, &r.Revision, (*int64)(&r.Deadline), &r.Relays[0], &r.Relays[1], &r.Closed, &r.Slow, (*uint8)(&r.Kind), &r.Data}
	_, err := pgx.ForEachRow(rows, row, func() error {
		found[r.Code] = r
		return nil
	})
	for i, code := range codes {
		wanted[i] = found[code]
	}
	return err
}

func (p *postgres) Purge() (int, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	tag, err := p.pool.Exec(ctx, `delete from reversi_rooms where due = $1`, int64(Unreadable))
	return int(tag.RowsAffected()), err
}

// count is a question to [postgres.count], and its answer.
type count struct {
	quota Quota
	open  int
}

// Counting takes time in proportion to its result. So one above largeCount is
// used again for a heartbeat's time, raised by the records that this relay has made.
const largeCount = 20_000

type recentCount struct {
	open    int
	created int64
	at      time.Time
}

func (p *postgres) Count(quota Quota) (int, error) {
	answer, err := p.counts.do(count{quota: quota})
	return answer.open, err
}

func (p *postgres) count(ctx context.Context, wanted []count) error {
	started := time.Now()
	for i := range wanted {
		quota := wanted[i].quota
		last := p.recent[quota]
		if last.at != started && (last.open < largeCount || started.Sub(last.at) > HeartbeatInterval) {
			last = recentCount{created: p.created.Load(), at: started}
			const query = `select count(*) from reversi_rooms where not closed and kind = $1 and slow = $2`
			if err := p.pool.QueryRow(ctx, query, int16(quota.Kind), quota.Slow).Scan(&last.open); err != nil {
				return err
			}
			p.recent[quota] = last
		}
		if wanted[i].open = last.open; last.at != started {
			wanted[i].open += int(p.created.Load() - last.created)
		}
	}
	return nil
}

// commit sends all writes in one round trip, which is one transaction.
func (p *postgres) commit(ctx context.Context, writes []write) error {
	// Transactions that lock rows in one order cannot deadlock.
	sorted := make([]*write, len(writes))
	for i := range writes {
		sorted[i] = &writes[i]
	}
	slices.SortStableFunc(sorted, func(a, b *write) int { return strings.Compare(a.Code, b.Code) })
	var batch pgx.Batch
	signature := p.signature()
	for _, w := range sorted {
		queueWrite(&batch, w, p.notice(signature, &w.Record)).Exec(func(tag pgconn.CommandTag) error {
			if w.conflict = tag.RowsAffected() == 0; !w.conflict && w.previous == 0 {
				p.created.Add(1)
			}
			return nil
		})
	}
	err := p.pool.SendBatch(ctx, &batch).Close()
	if err != nil || ctx.Err() != nil {
		p.stopSkippingOwnNotices(err == nil)
	}
	return err
}

// queueWrite sends the notice and stores the outbox only if the write takes effect.
func queueWrite(batch *pgx.Batch, w *write, notice string) *pgx.QueuedQuery {
	query, values := statement(w, notice)
	if len(w.outbox) == 0 {
		return batch.Queue(query, values...)
	}
	codes, deadlines, data := make([]string, len(w.outbox)), make([]int64, len(w.outbox)), make([][]byte, len(w.outbox))
	for i, l := range w.outbox {
		codes[i], deadlines[i], data[i] = l.Code, int64(l.Deadline), l.Data
	}
	n := len(values)
	return batch.Queue(fmt.Sprintf(`with saved as (%s), posted as (
			insert into reversi_rooms (code, `+columns+`) select code, 1, deadline, 0, 0, false, false, %d, data
			from unnest($%d::text[], $%d::bigint[], $%d::bytea[]) as letter (code, deadline, data), saved)
		select from saved`, query, Letter, n+1, n+2, n+3), append(values, codes, deadlines, data)...)
}

func statement(w *write, notice string) (query string, values []any) {
	const notify = ` returning case when $2 <> '' then pg_notify('` + noticeChannel + `', $2) end is null`
	if w.Revision == 0 {
		return `delete from reversi_rooms where code = $1 and revision = $3` + notify, []any{w.Code, notice, w.previous}
	}
	values = []any{w.Code, notice, w.Revision, int64(w.Deadline), w.Relays[0], w.Relays[1], w.Closed, w.Slow, int16(w.Kind), w.Data, w.previous}
	if w.previous == 0 {
		return `insert into reversi_rooms (code, ` + columns + `) values ($1, $3, $4, $5, $6, $7, $8, $9, $10)
			on conflict do nothing` + notify, values[:len(values)-1]
	}
	return `update reversi_rooms set (` + columns + `) = ($3, $4, $5, $6, $7, $8, $9, $10)
		where code = $1 and revision = $11` + notify, values
}
