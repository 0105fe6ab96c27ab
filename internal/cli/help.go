package cli

import (
	"flag"
	"fmt"
	"io"
	"strings"
)

func init() {
	register(command{name: "help", usage: "[COMMAND]", summary: "list the commands, or explain one", most: 1, setup: plain(help)})
}

const helpFooter = `
Flags come before arguments. LEVEL is a built-in name or the path of a .glb or
.gltf. SCRIPT is a path, or - for standard input. R is auto, tetra3d or software.
Exit status: 0 success, 1 failure, 2 wrong usage.
`

func help(env Env, args []string) error {
	if len(args) == 1 {
		c, err := find(args[0])
		if err != nil {
			return err
		}
		return c.describe(env.Stdout)
	}
	var text strings.Builder
	text.WriteString("Lanternfall: relight the lanterns, and reach the beacon.\n\nUsage:\n")
	for _, c := range commands {
		fmt.Fprintf(&text, "  %s\n      %s\n", c.synopsis(), c.summary)
	}
	_, err := io.WriteString(env.Stdout, text.String()+helpFooter)
	return err
}

func (c *command) describe(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "usage: %s\n\n%s\n", c.synopsis(), c.summary)
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	c.setup(flags)
	flags.SetOutput(&text)
	flags.PrintDefaults()
	_, err := io.WriteString(w, text.String())
	return err
}
