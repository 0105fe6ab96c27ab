//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"os"
	"runtime"
	"runtime/pprof"
	"time"

	"lanternfall/game"
	"lanternfall/internal/cli/bench"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/desktop"
	"lanternfall/internal/shell/outfile"
	"lanternfall/internal/shell/probe"
	"lanternfall/physics"
)

func init() {
	register(command{
		name: "bench", usage: "[-renderer R] [-quality Q] [-size 640x360] [-json] [LEVEL]",
		summary: "time whole frames along a run of a level, by default the busiest",
		most:    1,
		setup: func(flags *flag.FlagSet) action {
			b := &benchmark{quality: render.Plain, size: pictureSize{640, 360}}
			flags.Var(&b.only, "renderer", "time only tetra3d or software, instead of both")
			flags.Var(&b.quality, "quality", "plain or fine")
			flags.Var(&b.size, "size", "the window's width and height in pixels")
			flags.BoolVar(&b.json, "json", false, "print one JSON object instead of a table")
			flags.BoolVar(&b.dense, "dense", false, "cut each of the scenery's triangles into ten")
			flags.StringVar(&b.profile, "profile", "", "write a CPU profile to `FILE`, for go tool pprof")
			return b.run
		},
	})
}

type benchmark struct {
	size        pictureSize
	only        render.Kind
	quality     render.Quality
	json, dense bool
	profile     string
}

func (b *benchmark) run(env Env, args []string) error {
	name, err := benchLevel(args)
	if err != nil {
		return err
	}
	lvl, err := env.openLevel(name)
	if err != nil {
		return err
	}
	script, err := bench.Course(lvl)
	if err != nil {
		return err
	}
	defer desktop.PreferGLX()()
	var report bench.Report
	err = b.profiled(name, func() (err error) {
		report, err = b.time(name, script)
		return err
	})
	if err != nil {
		return err
	}
	if report.Width != b.size.X || report.Height != b.size.Y {
		env.warnf("the window was %dx%d, not %v; use a larger screen, or let the window float", report.Width, report.Height, &b.size)
	}
	if b.json {
		return json.NewEncoder(env.Stdout).Encode(report)
	}
	_, err = fmt.Fprint(env.Stdout, report.Table())
	return err
}

func benchLevel(args []string) (string, error) {
	if len(args) > 0 {
		return args[0], nil
	}
	return bench.Busiest()
}

// watcher is the real game showing a script over and over.
type watcher struct {
	*game.Game
	probe.Probe
	script *replay.Script
}

func (w watcher) Update() error {
	w.KeepWatching(w.script)
	return w.Game.Update()
}

// time opens the level afresh, so that its start gains nothing from finding the run.
func (b *benchmark) time(name string, script *replay.Script) (bench.Report, error) {
	home, err := os.MkdirTemp("", "lanternfall-bench-") // so that the player's settings play no part
	if err != nil {
		return bench.Report{}, err
	}
	defer os.RemoveAll(home)
	runtime.GC()
	began := time.Now()
	g, err := game.New(game.Options{Level: name, Home: home, Quality: cmp.Or(b.quality, render.Plain).String(), FixedFPS: physics.TicksPerSecond})
	if err != nil {
		return bench.Report{}, err
	}
	start, subject := time.Since(began), watcher{g, probe.Of(g), script}
	if subject.Mute(); b.dense {
		bench.Densify(subject.Scene())
	}
	report, err := bench.Run(subject, script.Ticks(), image.Point(b.size), b.only)
	report.Level, report.Start = name, float64(start.Milliseconds())
	return report, err
}

// profiled does some work on a level, and writes its profile if one was asked for.
func (b *benchmark) profiled(level string, work func() error) error {
	if b.profile == "" {
		return work()
	}
	file := outfile.File{Path: b.profile, Kind: outfile.Profile, Inputs: []string{level}}
	if err := file.Check(); err != nil {
		return fmt.Errorf("cannot write the profile: %w", err)
	}
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	err := work()
	if pprof.StopCPUProfile(); err != nil {
		return err
	}
	return file.Write(profile.Bytes())
}
