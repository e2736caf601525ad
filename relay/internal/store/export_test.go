package store

import "go.etcd.io/bbolt"

// WhileReading does a job within a read of a file store, such as a copy holds open.
func WhileReading(s Store, job func() error) error {
	return s.(*disk).db.View(func(*bbolt.Tx) error { return job() })
}
