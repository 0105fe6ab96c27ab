package cli

import (
	"context"
	"flag"
	"fmt"
	"strconv"
	"time"

	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/check"
	"lanternfall/internal/rules/replay"
)

func init() {
	register(command{
		name: "solve", usage: "[-time 60s] LEVEL", summary: "print a script that reaches the goal, or say how far the autopilot got",
		least: 1, most: 1,
		setup: func(flags *flag.FlagSet) action {
			budget := timeFlag(flags)
			return func(env Env, args []string) error { return solve(env, args[0], *budget) }
		},
	})
}

func solve(env Env, name string, budget time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), budget)
	defer cancel()
	lvl, err := env.openLevel(name)
	if err != nil {
		return err
	}
	if lvl.Goal == nil {
		return fmt.Errorf(`%s: the level has no goal to reach; add an empty named "Goal"`, name)
	}
	progress := env.showProgress(name, time.Tick(progressEvery))
	result, err := autopilot.Solve(ctx, lvl, autopilot.Options{Progress: progress.note})
	progress.stop()
	if err != nil {
		return fmt.Errorf("%s: %v", name, check.NoRoute(lvl, result))
	}
	if _, err := env.Stdout.Write(replay.FromInputs(lvl, result.Inputs).Bytes()); err != nil {
		return err
	}
	env.sayf("%s: reached the goal in %d ticks", name, len(result.Inputs))
	return nil
}

// timeFlag declares -time, where a bare number means seconds.
func timeFlag(flags *flag.FlagSet) *time.Duration {
	budget := time.Minute
	flags.Func("time", "spend at most this `long` on a level, such as 90s or 5m (default 60s)", func(text string) (err error) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		if budget, err = time.ParseDuration(text); err != nil || budget <= 0 {
			return usageError("give a time such as 90s or 5m")
		}
		return nil
	})
	return &budget
}
