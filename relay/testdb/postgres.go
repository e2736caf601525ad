//go:build unix

// Package testdb runs PostgreSQL for the tests of the relay and of the page.
package testdb

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// patience bounds each wait for the server.
const patience = 30 * time.Second

// Postgres is a database server of one test's own. It listens only on a socket
// in its folder, so tests never compete for a port.
type Postgres struct {
	URL string

	t                testing.TB
	programs, folder string
	owner            *syscall.Credential
	server           *exec.Cmd
}

// StartPostgres skips the test if PostgreSQL is not installed, except in CI.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	p := newPostgres(t)
	output, err := p.command("initdb", "-D", "data", "-U", "postgres", "--auth=trust", "--no-sync", "--no-locale").CombinedOutput()
	require.NoError(t, err, "%s", output)
	p.Start()
	return p
}

// newPostgres returns a server with a folder, and no data yet.
func newPostgres(t testing.TB) *Postgres {
	t.Helper()
	p := &Postgres{t: t, programs: findPostgres(t)}
	var err error
	p.folder, err = os.MkdirTemp("", "reversi-pg-") //nolint:usetesting // another user must reach it, by a path short enough for a socket
	require.NoError(t, err)
	t.Cleanup(func() {
		p.Crash()
		_ = os.RemoveAll(p.folder)
	})
	p.URL = "postgres://postgres@/postgres?host=" + url.QueryEscape(p.folder)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		nobody, err := user.Lookup("nobody")
		require.NoError(t, err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		require.NoError(t, os.Chown(p.folder, uid, gid))
		p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	return p
}

// Standby starts a read-only server that follows this one. It returns a URL that names both, this one first.
func (p *Postgres) Standby() (both string) {
	p.t.Helper()
	standby := newPostgres(p.t)
	p.Tool("", "pg_basebackup", "-D", filepath.Join(standby.folder, "data"), "--write-recovery-conf", "--checkpoint=fast", "--no-sync", "-d")
	standby.Start()
	return p.URL + url.QueryEscape(","+standby.folder)
}

// Replica copies the database as it is now. failOver puts that copy in the server's place.
func (p *Postgres) Replica() (failOver func()) {
	p.t.Helper()
	p.Tool("", "pg_basebackup", "-D", "replica", "--checkpoint=fast", "--no-sync", "-d")
	return func() {
		p.Crash()
		data := filepath.Join(p.folder, "data")
		require.NoError(p.t, os.RemoveAll(data))
		require.NoError(p.t, os.Rename(filepath.Join(p.folder, "replica"), data))
		p.Start()
	}
}

func findPostgres(t testing.TB) string {
	t.Helper()
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		return filepath.Dir(debian[len(debian)-1])
	}
	initdb, err := exec.LookPath("initdb")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
	}
	require.NoError(t, err, "CI needs PostgreSQL")
	return filepath.Dir(initdb)
}

func (p *Postgres) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.programs, name), args...)
	cmd.Dir, cmd.SysProcAttr = p.folder, &syscall.SysProcAttr{Credential: p.owner}
	return cmd
}

// Start returns once the server takes connections.
func (p *Postgres) Start() {
	p.t.Helper()
	// Syncing guards against the loss of the machine, which no test causes.
	// With commits asynchronous by default, a crash of the server alone loses
	// writes unless the relay asks for better.
	p.server = p.command("postgres", "-D", "data", "-k", p.folder, "-c", "listen_addresses=",
		"-c", "fsync=off", "-c", "synchronous_commit=off", "-c", "shared_buffers=16MB")
	require.NoError(p.t, p.server.Start())
	require.Eventually(p.t, func() bool { return p.try("select") == nil }, patience, 20*time.Millisecond)
}

// Crash stops the server with no checkpoint and no goodbye.
func (p *Postgres) Crash() {
	if p.server != nil && p.server.Process != nil {
		_ = p.server.Process.Signal(syscall.SIGQUIT)
		_ = p.server.Wait()
	}
	p.server = nil
}

// Exec runs statements as the operator would.
func (p *Postgres) Exec(sql string) {
	p.t.Helper()
	require.NoError(p.t, p.try(sql))
}

func (p *Postgres) try(sql string) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := pgx.Connect(ctx, p.URL)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, sql)
	return err
}

// Tool runs one of PostgreSQL's client programs on the database, and returns
// what it printed.
func (p *Postgres) Tool(input, name string, args ...string) string {
	p.t.Helper()
	var problems strings.Builder
	cmd := p.command(name, append(args, p.URL)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &problems
	output, err := cmd.Output()
	require.NoError(p.t, err, problems.String())
	return string(output)
}
