package main

import (
	"context"
	"errors"
	"flag"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"time"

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
	flags.Var(limit{&o.keep, 1}, "backup-keep", "`number` of copies to keep")
}

// startBackups copies the store at intervals and at [backupSignals], until stop.
func startBackups(ctx context.Context, opts backupOptions, rooms store.Store, log *slog.Logger) (stop func(), err error) {
	if opts.folder == "" {
		return func() {}, nil
	}
	source, ok := rooms.(store.Copier)
	if !ok {
		return nil, errors.New("only a file store is copied; back PostgreSQL up with pg_dump")
	}
	if err := os.MkdirAll(opts.folder, 0o700); err != nil {
		return nil, err
	}
	_, latest, err := opts.list()
	if err != nil {
		return nil, err
	}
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
				log.Error("the backup failed", "cause", err)
			}
		}
	}()
	return func() { cancel(); <-done }, nil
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
	file, err := os.OpenFile(filepath.Join(o.folder, unfinishedName), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(source.Copy(file), file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	if err := os.Rename(file.Name(), filepath.Join(o.folder, name)); err != nil {
		return err
	}
	names, _, err := o.list()
	for _, old := range names[:max(len(names)-o.keep, 0)] {
		if old != name { // which sorts early if the time of day was set back
			err = errors.Join(err, os.Remove(filepath.Join(o.folder, old)))
		}
	}
	return err
}
