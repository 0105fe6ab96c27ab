// Package cli is the command line. Each command has a file of its own.
//
// Built for wasm, it leaves out the commands that link Ebitengine, which cannot
// start without a browser, so that the rest run under Node.js.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"lanternfall/internal/base/printable"
	"lanternfall/internal/base/spelling"
)

// The exit statuses.
const (
	success    = 0
	failure    = 1
	wrongUsage = 2
)

// Env is what a command may use of the process.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Version        string // empty unless the build set one

	// Alert, if set, shows a message to a player who will not see Stderr.
	Alert func(message string)

	binary io.Writer // standard output as it is; a command's Stdout escapes what is unsafe in text
}

// A command is one thing that the program can be asked to do.
type command struct {
	name        string // empty for the game itself
	usage       string // what follows the name
	summary     string
	least, most int // arguments

	// setup declares the command's flags, and returns what to run once they are parsed.
	setup func(flags *flag.FlagSet) action
}

type action func(env Env, args []string) error

// plain is the setup of a command that has no flags.
func plain(run action) func(*flag.FlagSet) action {
	return func(*flag.FlagSet) action { return run }
}

// commands is in the order that help lists them.
var commands []command

// register is called by each command's file.
func register(c command) {
	order := []string{"", "play", "levels", "sim", "shot", "solve", "check", "build", "kit", "keys", "bench", "version", "help"}
	commands = append(commands, c)
	slices.SortFunc(commands, func(a, b command) int { return slices.Index(order, a.name) - slices.Index(order, b.name) })
}

// A usageError is a mistake in the command line itself.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// errReported fails a command that has already said why.
var errReported = errors.New("failed")

// Main runs a command line, given without the program's name, and returns the exit status.
func Main(args []string, env Env) int {
	c, args, err := choose(args)
	if err != nil {
		env.sayf("%v", err)
		return wrongUsage
	}
	text := &printable.Writer{To: env.Stdout}
	env.binary, env.Stdout = env.Stdout, text
	if err = c.run(env, args); text.Err != nil {
		err = fmt.Errorf("standard output cannot be written: %w", text.Err)
	}
	var misuse usageError
	switch {
	case err == nil:
		return success
	case errors.As(err, &misuse):
		env.sayf("%v", err)
		fmt.Fprintln(env.Stderr, "usage:", c.synopsis())
		return wrongUsage
	case !errors.Is(err, errReported):
		env.sayf("%v", err)
	}
	return failure
}

// choose returns the command that a command line asks for, and its arguments.
// Files that were dropped on the program's icon go to the game itself.
func choose(args []string) (*command, []string, error) {
	if len(args) > 0 {
		c, err := find(args[0])
		if _, missing := os.Stat(args[0]); err == nil || missing != nil {
			return c, args[1:], err
		}
	}
	c, err := find("")
	return c, args, err
}

func find(name string) (*command, error) {
	switch name {
	case "-h", "-help", "--help":
		name = "help"
	case "-version", "--version":
		name = "version"
	}
	var names []string
	for i := range commands {
		if commands[i].name == name {
			return &commands[i], nil
		}
		names = append(names, commands[i].name)
	}
	remedy := `run "lanternfall help" for the list`
	if nearest, _ := spelling.Nearest(name, names); nearest != "" {
		remedy = fmt.Sprintf("did you mean %q?", nearest)
	} else if isLevel(name) {
		remedy = fmt.Sprintf("did you mean %q?", "play "+name)
	}
	return nil, usagef("there is no command %q; %s", name, remedy)
}

func (c *command) run(env Env, args []string) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	run := c.setup(flags)
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return c.describe(env.Stdout)
	} else if err != nil {
		return usageError(err.Error())
	}
	for _, arg := range flags.Args() {
		if len(arg) > 1 && arg[0] == '-' && !slices.Contains(args, "--") {
			return usagef("%s comes after an argument; put flags first", arg)
		}
	}
	switch given := flags.NArg(); {
	case given < c.least:
		return usagef("%s needs more arguments", c.name)
	case given > c.most:
		return usagef("%s has one argument too many at %q", c.name, flags.Arg(c.most))
	}
	return run(env, flags.Args())
}

func (c *command) synopsis() string {
	return strings.Join(strings.Fields("lanternfall "+c.name+" "+c.usage), " ")
}

// sayf writes a message, which may hold names from files, to standard error.
// Later lines are indented, so that none can pass for a message of its own.
func (env Env) sayf(format string, args ...any) {
	fmt.Fprintln(env.Stderr, "lanternfall:", strings.ReplaceAll(printable.Message(fmt.Sprintf(format, args...)), "\n", "\n  "))
}

func (env Env) warnf(format string, args ...any) { env.sayf("warning: "+format, args...) }
