package cli

import "lanternfall/internal/replay"

func init() {
	register(command{
		name: "sim", usage: "LEVEL SCRIPT", summary: "run a script and print a line of JSON for each tick",
		least: 2, most: 2, setup: plain(simulate),
	})
}

func simulate(env Env, args []string) error {
	lvl, err := env.openLevel(args[0])
	if err != nil {
		return err
	}
	script, err := env.openScript(args[1], lvl)
	if err != nil {
		return err
	}
	return replay.Trace(env.Stdout, lvl, script)
}
