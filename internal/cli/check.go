//go:build !js

package cli

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"time"

	"lanternfall/internal/base/printable"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/check"
	"lanternfall/internal/rules/check/chart"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/outfile"
)

func init() {
	register(command{
		name: "check", usage: "[-map FILE.png] [-time 60s] LEVEL...", summary: "report what is wrong with levels, and whether they can be finished",
		least: 1, most: 1 << 30,
		setup: func(flags *flag.FlagSet) action {
			mapPath := flags.String("map", "", "draw the level from above, with its routes and problems, into this `file`")
			budget := timeFlag(flags)
			return func(env Env, levels []string) error { return checkLevels(env, levels, *mapPath, *budget) }
		},
	})
}

func checkLevels(env Env, names []string, mapPath string, budget time.Duration) (err error) {
	var levels []string
	for _, name := range names {
		inside, err := levelfile.Expand(name)
		if err != nil {
			return err
		}
		levels = append(levels, inside...)
	}
	if mapPath != "" && !strings.EqualFold(filepath.Ext(mapPath), ".png") {
		return usagef("the name after -map must end in .png, and %q does not", mapPath)
	}
	if mapPath != "" && len(levels) > 1 {
		return usagef("-map draws one level at a time")
	}
	for _, name := range levels {
		report := checkLevel(env, name, budget)
		if report == nil || report.Errors() > 0 {
			err = errReported
		}
		if mapPath == "" {
			continue
		}
		if report == nil || report.Level == nil {
			return fmt.Errorf("%s: no map is drawn of a level that does not load", mapPath)
		}
		if err := writeMap(outfile.File{Path: mapPath, Kind: outfile.Picture, Inputs: levels}, report); err != nil {
			return fmt.Errorf("the map cannot be written: %w", err)
		}
	}
	return err
}

// checkLevel prints a level's problems and then its verdict. It returns nil if the file cannot be read.
func checkLevel(env Env, name string, budget time.Duration) *check.Report {
	ctx, cancel := context.WithTimeout(context.Background(), budget)
	defer cancel()
	lvl, err := openNamed(name)
	report, refused := check.Refused(err)
	if err != nil && !refused {
		env.sayf("error: %v", err)
		fmt.Fprintln(env.Stdout, printable.Message(name+": 1 error"))
		return nil
	}
	if err == nil {
		progress := env.showProgress(name, time.Tick(progressEvery))
		report = check.Level(ctx, lvl, check.Options{Search: autopilot.Options{Progress: progress.note}, Path: name, Controls: input.PromptNames()})
		progress.stop()
	}
	for _, problem := range report.Problems {
		env.sayf("%s: %s: %v", check.Severity(problem), name, problem)
	}
	fmt.Fprintln(env.Stdout, printable.Message(name+": "+report.Summary()))
	return report
}

func writeMap(file outfile.File, report *check.Report) error {
	picture, err := chart.Draw(report)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	return file.Write(encoded.Bytes())
}
