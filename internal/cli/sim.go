package cli

import "lanternfall/internal/rules/replay"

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
	if script.Ticks() == 0 { // what a failed "solve > file" leaves behind
		env.warnf(`%s: the script has no ticks, so there is no trace; add a line such as "60 move=0,-1"`, script.Name)
	}
	return replay.Trace(env.Stdout, lvl, script)
}
