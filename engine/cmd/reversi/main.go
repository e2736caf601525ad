// Command reversi is the engine on the command line: it converts and reviews
// game records, analyses and solves positions, plays over the GTP and NBoard
// protocols, runs matches and makes the books.
//
// Run "reversi help" for the commands. Results go to standard output, progress
// and errors to standard error.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
)

// version is set by -ldflags "-X main.version=...".
var version string

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130 // what a shell reports for a program ended by Ctrl-C
)

// command is one word of the command line. Each registers itself from its own file.
type command struct {
	name, usage, summary string
	// define declares the flags, and returns what to run once they are parsed.
	define func(flags *flag.FlagSet) func(ctx context.Context, c console) error
}

var commands = map[string]command{}

func register(c command) { commands[c.name] = c }

// usageError is a fault in the arguments: the command's help follows its text.
type usageError string

func (e usageError) Error() string { return string(e) }

// console is where a command reads and writes.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// open returns the one FILE that follows the flags; "-" is standard input.
func (c console) open(flags *flag.FlagSet) (io.ReadCloser, error) {
	switch {
	case flags.NArg() == 0:
		return nil, usageError("name a FILE, or - for standard input")
	case flags.NArg() > 1:
		return nil, usageError(fmt.Sprintf("unexpected %q: give one FILE, after the flags", flags.Arg(1)))
	case flags.Arg(0) == "-":
		return io.NopCloser(c.stdin), nil
	}
	return os.Open(flags.Arg(0))
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	// A command that is waiting for input cannot see the context: a second interrupt ends it.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr}))
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, args []string, c console) int {
	if len(args) == 0 {
		listCommands(c.stderr)
		return exitUsage
	}
	switch args[0] {
	case "version", "-version", "--version":
		fmt.Fprintln(c.stdout, "reversi", buildVersion())
		return 0
	case "help", "-h", "-help", "--help":
		if len(args) == 1 {
			listCommands(c.stdout)
			return 0
		}
		args = []string{args[1], "-help"}
	}
	cmd, known := commands[args[0]]
	if !known {
		fmt.Fprintf(c.stderr, "reversi: unknown command %q\n\n", args[0])
		listCommands(c.stderr)
		return exitUsage
	}
	return cmd.run(ctx, args[1:], c)
}

func (cmd command) run(ctx context.Context, args []string, c console) int {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	action := cmd.define(flags)

	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		cmd.describe(c.stdout, flags)
		return 0
	case err != nil:
		err = usageError(err.Error())
	default:
		err = action(ctx, c)
	}

	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintf(c.stderr, "reversi %s: interrupted\n", cmd.name)
		return exitInterrupted
	}
	fmt.Fprintf(c.stderr, "reversi %s: %v\n", cmd.name, err)
	if errors.As(err, new(usageError)) {
		fmt.Fprintln(c.stderr)
		cmd.describe(c.stderr, flags)
		return exitUsage
	}
	return exitFailure
}

func (cmd command) describe(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprintf(w, "Usage: reversi %s %s\n\n%s\n\n", cmd.name, cmd.usage, cmd.summary)
	flags.SetOutput(w)
	flags.PrintDefaults()
}

func listCommands(w io.Writer) {
	fmt.Fprint(w, "Usage: reversi COMMAND [flags] [FILE]\n\n")
	for _, name := range slices.Sorted(maps.Keys(commands)) {
		fmt.Fprintf(w, "  %-11s%s\n", name, commands[name].summary)
	}
	fmt.Fprint(w, "\nFlags come before FILE, and - is standard input.\n",
		"\"reversi help COMMAND\" lists a command's flags; \"reversi -version\" prints the version.\n")
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
