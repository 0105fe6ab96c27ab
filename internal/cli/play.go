//go:build !js

package cli

import (
	"flag"
	"fmt"
	"os"
	"strconv"

	"lanternfall/game"
	"lanternfall/internal/graphics/render"
)

func init() {
	register(command{
		summary: "play the game, from its title screen",
		setup:   plain(func(env Env, _ []string) error { return runGame(env, game.Options{}) }),
	})
	register(command{
		name: "play", usage: "[-renderer R] [-record FILE] [-hero MODEL] LEVEL [SCRIPT]",
		summary: "start in a level at once, or watch a script of it", least: 1, most: 2, setup: setupPlay,
	})
}

func setupPlay(flags *flag.FlagSet) action {
	var options game.Options
	flags.Func("renderer", "draw with `R`: auto, tetra3d or software (default: as in the settings)", func(name string) error {
		options.Renderer = name
		_, err := render.ParseKind(name)
		return err
	})
	flags.StringVar(&options.Record, "record", "", "write the run to `FILE` as a script on leaving")
	flags.StringVar(&options.Hero, "hero", "", "play as the glTF character `MODEL`")
	return func(env Env, args []string) error {
		options.Level = args[0]
		if len(args) > 1 {
			options.Script = args[1]
		}
		if options.Level == "" {
			return usagef("the level's name is empty")
		}
		return runGame(env, options)
	}
}

// runGame adds what tests and video capture ask for through the environment.
func runGame(env Env, options game.Options) error {
	options.Version = env.version()
	options.Warn = func(text string) { env.warnf("%s", text) }
	if text := os.Getenv("LANTERNFALL_FIXED_FPS"); text != "" {
		fps, err := strconv.ParseFloat(text, 64)
		if inRange := fps >= 10 && fps <= 1000; err != nil || !inRange {
			return fmt.Errorf("LANTERNFALL_FIXED_FPS is %q; give a number from 10 to 1000", text)
		}
		options.FixedFPS = fps
	}
	if path := os.Getenv("LANTERNFALL_STATUS"); path != "" {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return fmt.Errorf("LANTERNFALL_STATUS: %w", err)
		}
		defer file.Close()
		options.Status = file
	}
	return game.Run(options)
}
