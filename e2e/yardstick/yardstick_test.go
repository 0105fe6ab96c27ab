//go:build e2e

// Package yardstick times the game against its first release, which it builds from git's history.
// The two take turns, each on its own level of a name, so that whatever else the machine is doing weighs on both.
package yardstick

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lanternfall/assets"
	"lanternfall/e2e/internal/rig"
)

const (
	firstRelease = "4628069"
	today        = "../.."
	watcher      = "./e2e/yardstick/watcher"
)

// release writes the first release, with the watcher added, into a folder.
func release(b *testing.B) string {
	dir := b.TempDir()
	unpack := exec.Command("tar", "-x", "-C", dir)
	unpack.Stdin = strings.NewReader(output(b, today, nil, "git", "archive", firstRelease))
	rig.Must(b, unpack.Run())
	rig.Must(b, os.CopyFS(filepath.Join(dir, watcher), os.DirFS("watcher")))
	rig.Must(b, os.Remove(filepath.Join(dir, watcher, "today.go")))
	return dir
}

func build(b *testing.B, tree string, env ...string) (program string) {
	program = filepath.Join(b.TempDir(), "watcher")
	output(b, tree, env, "go", "build", "-trimpath", "-buildvcs=false", "-tags=e2e", "-o", program, watcher)
	return program
}

func output(b *testing.B, dir string, env []string, name string, args ...string) string {
	var complaints bytes.Buffer
	command := exec.Command(name, args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), env...), &complaints
	printed, err := command.Output()
	if err != nil {
		b.Fatalf("%s: %v\n%s", name, err, &complaints)
	}
	return string(printed)
}

// compare reports on each level of the campaign. A round gives some milliseconds of the release's, and some of today's.
func compare(b *testing.B, round func(b *testing.B, level string) (older, newer []float64)) {
	for _, level := range assets.Campaign() {
		b.Run(level, func(b *testing.B) {
			var allOlder, allNewer []float64
			for b.Loop() {
				older, newer := round(b, level)
				allOlder, allNewer = append(allOlder, older...), append(allNewer, newer...)
			}
			older, newer := rig.Median(allOlder), rig.Median(allNewer)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(older, "release-ms")
			b.ReportMetric(newer, "today-ms")
			b.ReportMetric(newer/older, "today/release")
		})
	}
}

func timeStart(b *testing.B, program, level string) []float64 {
	milliseconds, err := strconv.ParseFloat(strings.TrimSpace(output(b, "", nil, program, level, b.TempDir())), 64)
	rig.Must(b, err)
	return []float64{milliseconds}
}

// BenchmarkStart times [game.New] in a fresh process. Run it with -benchtime=11x.
func BenchmarkStart(b *testing.B) {
	olderProgram, newerProgram := build(b, release(b)), build(b, today)
	compare(b, func(b *testing.B, level string) (older, newer []float64) {
		return timeStart(b, olderProgram, level), timeStart(b, newerProgram, level)
	})
}
