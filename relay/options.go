package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"

	"reversi/relay/internal/limit"
	"reversi/relay/internal/push"
	"reversi/relay/internal/room"
	"reversi/relay/internal/server"
)

type options struct {
	listen, store, bundle     string
	listenMetrics             string
	domain                    domainOptions
	site                      siteFields
	backup                    backupOptions
	version, removeUnreadable bool
	server                    server.Config
}

// parseOptions reads the flags, then the variables of those that were not
// given. It writes only what -help asks for.
func parseOptions(args []string, getenv func(string) string, stdout io.Writer) (*options, error) {
	opts := &options{server: server.Config{Delays: room.DefaultDelays(), Limits: limit.Default()}}
	flags := opts.flags()
	flags.BoolVar(&opts.version, "version", false, "print the version and exit")
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = fmt.Fprint(stdout, "Usage: relay [flags]\n\nServes the Reversi page and its rooms and events.\n"+
			"Each flag is also a variable: -max-rooms is REVERSI_MAX_ROOMS.\n\n")
		flags.SetOutput(stdout)
		flags.PrintDefaults()
	}
	if err != nil {
		return nil, err
	}
	if flags.NArg() > 0 {
		return nil, fmt.Errorf("unexpected argument %q; see -help", flags.Arg(0))
	}
	if err := readVariables(flags, getenv); err != nil {
		return nil, err
	}
	return opts, opts.complete(flags)
}

// complete settles what depends on several flags.
func (o *options) complete(flags *flag.FlagSet) error {
	listenGiven := false
	flags.Visit(func(f *flag.Flag) { listenGiven = listenGiven || f.Name == "listen" })
	if o.domain.name != "" && !listenGiven {
		o.listen = ":443"
	}
	o.server.PrivateMetrics = o.domain.name != "" || o.listenMetrics != ""
	return o.domain.complete(o.store)
}

func (o *options) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("relay", flag.ContinueOnError)
	flags.StringVar(&o.listen, "listen", "127.0.0.1:8080", "`address` to listen on; with -domain the default is :443")
	o.domain.addFlags(flags)
	flags.StringVar(&o.listenMetrics, "listen-metrics", "", "`address` that serves /metrics, which the site then does not, such as 127.0.0.1:9090")
	o.site.addFlags(flags)
	flags.StringVar(&o.store, "store", defaultStore(), "`where` rooms are kept: a file, memory or a postgres:// URL")
	flags.BoolVar(&o.removeUnreadable, "remove-unreadable", false, "at the start, delete the damaged rooms that the store has kept")
	o.backup.addFlags(flags)
	flags.StringVar(&o.bundle, "bundle", "", "serve this `folder` instead of the built-in page")
	flags.Func("origin", "`URL` of another site whose page may connect; repeatable",
		appendEach(&o.server.Origins, server.ParseOrigin))
	flags.Func("trusted-proxy", "`address` or range of a proxy whose X-Forwarded-For is believed; repeatable",
		appendEach(&o.server.Proxies, limit.ParseProxy))
	flags.Func("push-host", "`host` of a push service that may be called, beside the browser makers' own; repeatable",
		appendEach(&o.server.Push.Hosts, push.ParseHost))
	flags.BoolVar(&o.server.NoQueue, "no-queue", false, "turn off finding an opponent among strangers")

	delays := &o.server.Delays
	flags.Var((*delay)(&delays.SeatHold), "seat-hold", "`time` for which an absent player's seat is held")
	flags.Var((*delay)(&delays.InviteHold), "invite-hold", "`time` for which an invitation lasts")
	flags.Var((*delay)(&delays.RequestTimeout), "request-timeout", "`time` after which a request for an undo or a new game lapses")
	flags.Var((*delay)(&delays.RequestCooldown), "request-cooldown", "`time` before a player whose request failed may ask again")
	flags.Var((*delay)(&delays.RoomIdle), "room-idle", "`time` after which a room with no command closes")
	flags.Var((*delay)(&delays.ClosedHold), "closed-hold", "`time` for which a closed room can still tell a player why it closed")
	flags.Var((*delay)(&delays.HandoverHold), "handover-hold", "`time` for which a link that moves a seat to another device works")
	flags.Var((*delay)(&delays.FinishedHold), "finished-hold", "`time` for which a slow room's finished game can still be seen")
	flags.Var((*delay)(&delays.FirstMove), "first-move", "`time` for a first move in a timed game of an event")
	flags.Var((*delay)(&delays.StrangersFirstMove), "queue-first-move", "`time` for a first move against a stranger")

	limits := &o.server.Limits
	flags.Var(atLeast{&limits.Rooms, 1}, "max-rooms", "`number` of open rooms, slow ones apart")
	flags.Var(atLeast{&limits.SlowRooms, 1}, "max-slow-rooms", "`number` of open slow rooms")
	flags.Var(atLeast{&limits.Events, 0}, "max-events", "`number` of tournaments and classes")
	flags.Var(atLeast{&limits.EventRooms, 1}, "max-event-rooms", "`number` of open rooms of events, past which no organiser can start a round")
	flags.Var(atLeast{&limits.RoomWatchers, 1}, "max-watchers", "`number` of watchers of one room")
	flags.Var(atLeast{&limits.MessageSize, 256}, "max-message-size", "`bytes` in one message")
	flags.Var(atLeast{&limits.MessageRate, 1}, "max-message-rate", "`number` of messages a second on one connection")
	flags.Var(atLeast{&limits.Queue, 1024}, "max-queue", "`bytes` that may wait for a slow reader")
	flags.Var(atLeast{&limits.Connections, 2}, "max-connections", "`number` of sockets on this relay")
	flags.Var(atLeast{&limits.AddressConnections, 1}, "max-address-connections", "`number` of sockets from one address")
	flags.Var(atLeast{&limits.AddressRate, 100}, "max-address-rate", "`number` of messages a second from one address that come in quick succession")
	flags.Var(atLeast{&limits.AddressRooms, 1}, "max-address-rooms", "`number` of new rooms an hour from one address")
	flags.Var(atLeast{&limits.AddressOpenRooms, 1}, "max-address-open-rooms", "`number` of open rooms from one address, slow ones apart")
	flags.Var(atLeast{&limits.AddressSlowRooms, 1}, "max-address-slow-rooms", "`number` of new slow rooms a week from one address")
	flags.Var(atLeast{&limits.AddressEvents, 1}, "max-address-events", "`number` of new events a week from one address")
	flags.Var(atLeast{&limits.AddressRounds, 1}, "max-address-rounds", "`number` of rounds an hour that one address starts")
	flags.Var(atLeast{&limits.AddressWrongCodes, 1}, "max-address-wrong-codes", "`number` of wrong codes a minute from one address, past which their senders are slowed")
	return flags
}

// defaultStore is empty for an account without a home, which must name a store.
func defaultStore() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "reversi", "rooms.db")
}

func readVariables(flags *flag.FlagSet, getenv func(string) string) (err error) {
	// Deployment scripts set REVERSI_VERSION for their own ends.
	given := map[string]bool{"version": true}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	flags.VisitAll(func(f *flag.Flag) {
		name := "REVERSI_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		value := strings.TrimSpace(getenv(name))
		if value == "" || given[f.Name] || err != nil {
			return
		}
		if cause := flags.Set(f.Name, value); cause != nil {
			err = fmt.Errorf("invalid value %q for %s: %w", value, name, cause)
		}
	})
	return err
}

// setParsed makes a flag whose text is checked.
func setParsed(value *string, parse func(string) (string, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

// appendEach makes a repeatable flag. One value may also hold several items,
// since a variable cannot be repeated.
func appendEach[T any](list *[]T, parse func(string) (T, error)) func(string) error {
	return func(value string) error {
		for text := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			item, err := parse(text)
			if err != nil {
				return err
			}
			*list = append(*list, item)
		}
		return nil
	}
}

// delay is a flag for a positive time, short enough to add to any clock.
type delay time.Duration

func (d *delay) String() string { return time.Duration(*d).String() }

func (d *delay) Set(text string) error {
	const year = 365 * 24 * time.Hour
	value, err := time.ParseDuration(text)
	if err != nil || value <= 0 || value > year {
		return errors.New("want a time above zero and up to a year, such as 90s, 5m or 1h")
	}
	*d = delay(value)
	return nil
}

// atLeast is a flag for a number, with the least at which the relay still works.
type atLeast struct {
	value *int
	least int
}

func (l atLeast) String() string {
	if l.value == nil {
		return ""
	}
	return strconv.Itoa(*l.value)
}

func (l atLeast) Set(text string) error {
	const most = 100_000_000
	value, err := strconv.Atoi(text)
	if err != nil || value < l.least || value > most {
		return fmt.Errorf("want a whole number from %d to %d", l.least, most)
	}
	*l.value = value
	return nil
}
