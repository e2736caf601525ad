package main

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"reversi/relay/internal/server"
	"reversi/relay/internal/store"
)

const (
	// backupName is a time layout, so that names sort by age.
	backupName = "rooms-2006-01-02T15-04-05Z.db"
	// A copy has this name until it is whole and synced.
	unfinishedName = "rooms.unfinished"
)

type backupOptions struct {
	folder string
	every  time.Duration
	keep   int
}

func (o *backupOptions) addFlags(flags *flag.FlagSet) {
	o.every, o.keep = time.Hour, 24
	flags.StringVar(&o.folder, "backup", "", "`folder` for copies of a file store, made while the relay runs")
	flags.Var((*delay)(&o.every), "backup-every", "`time` between two copies")
	flags.Var(atLeast{&o.keep, 1}, "backup-keep", "`number` of copies to keep")
}

// startBackups copies the store at intervals and at [backupSignals], until stop. It adds its metrics to the server's.
func startBackups(ctx context.Context, opts backupOptions, config *server.Config) (stop func(), err error) {
	if opts.folder == "" {
		return func() {}, nil
	}
	source, ok := config.Store.(store.Copier)
	if !ok {
		return nil, errors.New("only a file store is copied; back PostgreSQL up with pg_dump")
	}
	if err := opts.checkFolder(); err != nil {
		return nil, err
	}
	_, latest, err := opts.list()
	if err != nil {
		return nil, err
	}
	failures := prometheus.NewCounter(prometheus.CounterOpts{Name: "reversi_backup_failures_total", Help: "Backups that failed."})
	made := prometheus.NewGauge(prometheus.GaugeOpts{Name: "reversi_backup_timestamp_seconds", Help: "When the latest backup was made, or 0."})
	made.Set(float64(max(latest.Unix(), 0)))
	config.Metrics = append(config.Metrics, failures, made)
	ctx, cancel := context.WithCancel(ctx)
	asked, done := make(chan os.Signal, 1), make(chan struct{})
	for _, s := range backupSignals {
		signal.Notify(asked, s)
	}
	go func() {
		defer close(done)
		// Restarts neither put a copy off nor push the older ones out.
		for wait := min(time.Until(latest.Add(opts.every)), opts.every); ; wait = opts.every {
			select {
			case <-time.After(wait):
			case <-asked:
			case <-ctx.Done():
				return
			}
			if err := opts.write(source); err != nil {
				config.Log.Error("the backup failed", "cause", err)
				failures.Inc()
			} else {
				made.SetToCurrentTime()
			}
		}
	}()
	return func() { cancel(); <-done }, nil
}

// checkFolder proves that a copy can be written, long before the first may be due.
func (o *backupOptions) checkFolder() error {
	if err := os.MkdirAll(o.folder, 0o700); err != nil {
		return err
	}
	trial := filepath.Join(o.folder, unfinishedName)
	if err := os.WriteFile(trial, []byte("trial"), 0o600); err != nil {
		return err
	}
	return os.Remove(trial)
}

// list returns the folder's copies, oldest first, and the time of the last.
func (o *backupOptions) list() (names []string, latest time.Time, err error) {
	entries, err := os.ReadDir(o.folder)
	for _, entry := range entries {
		if made, err := time.Parse(backupName, entry.Name()); err == nil {
			names, latest = append(names, entry.Name()), made
		}
	}
	return names, latest, err
}

// write adds a copy, and only then removes the oldest.
func (o *backupOptions) write(source store.Copier) error {
	name := time.Now().UTC().Format(backupName)
	unfinished := filepath.Join(o.folder, unfinishedName)
	if err := source.Copy(unfinished); err != nil {
		_ = os.Remove(unfinished) // if it was made at all
		return err
	}
	if err := os.Rename(unfinished, filepath.Join(o.folder, name)); err != nil {
		return errors.Join(err, os.Remove(unfinished))
	}
	names, _, err := o.list()
	for _, old := range names[:max(len(names)-o.keep, 0)] {
		if old != name { // which sorts early if the time of day was set back
			err = errors.Join(err, os.Remove(filepath.Join(o.folder, old)))
		}
	}
	return err
}
