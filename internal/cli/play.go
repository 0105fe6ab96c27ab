//go:build !js

package cli

import (
	"flag"
	"fmt"
	"os"
	"strconv"

	"lanternfall/game"
	"lanternfall/internal/base/printable"
	"lanternfall/internal/graphics/render"
	_ "lanternfall/internal/graphics/sortbins" // frees 245 MB
	"lanternfall/internal/shell/drop"
	"lanternfall/internal/shell/fatal"
	"lanternfall/internal/shell/outfile"
)

func init() {
	register(command{
		usage: "[LEVEL-FILE [SCRIPT]]", summary: "play the game from its title screen, or what was dropped on the program",
		most: 1 << 30, setup: plain(alerting(playDropped)),
	})
	register(command{
		name: "play", usage: "[-renderer R] [-quality Q] [-record FILE] [-hero MODEL] LEVEL [SCRIPT]",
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
	flags.Func("quality", "draw at `Q`: auto, plain or fine (default: as in the settings)", func(name string) error {
		options.Quality = name
		_, err := render.ParseQuality(name)
		return err
	})
	flags.StringVar(&options.Record, "record", "", "write the run to `FILE` as a script on leaving")
	flags.StringVar(&options.Hero, "hero", "", "play as the glTF character `MODEL`")
	return alerting(func(env Env, args []string) error {
		options.Level = args[0]
		if len(args) > 1 {
			options.Script = args[1]
		}
		if options.Level == "" {
			return usagef("the level's name is empty")
		}
		return runGame(env, options)
	})
}

func playDropped(env Env, paths []string) error {
	if len(paths) == 0 {
		return runGame(env, game.Options{})
	}
	dropped, err := drop.OnIcon(paths)
	if err != nil {
		return err
	}
	options := game.Options{Level: dropped.Path}
	if dropped.Script != nil {
		options.Script = dropped.Script.Name
	}
	if dropped.Stray != nil {
		env.warnf("%v", dropped.Stray)
		if env.Alert != nil {
			env.Alert(printable.Message(dropped.Stray.Error()))
		}
	}
	return runGame(env, options)
}

// alerting shows and keeps the error that ends a game started without a console.
func alerting(play action) action {
	return func(env Env, args []string) error {
		if env.Alert == nil {
			return play(env, args)
		}
		defer fatal.KeepRuntimeErrors("")()
		err := fatal.Guard(func() error { return play(env, args) })
		if err != nil {
			env.Alert(fatal.Keep("", env.version(), err))
		}
		return err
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
		log := outfile.File{Path: path, Kind: outfile.StatusLog, Inputs: []string{options.Level, options.Script, options.Hero}}
		if err := log.Check(); err != nil {
			return fmt.Errorf("LANTERNFALL_STATUS: %w", err)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return fmt.Errorf("LANTERNFALL_STATUS: %w", err)
		}
		defer file.Close()
		options.Status = &printable.Writer{To: file}
	}
	return game.Run(options)
}
