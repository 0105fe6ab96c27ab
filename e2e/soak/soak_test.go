//go:build e2e

package soak

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/assets"
	"lanternfall/e2e/internal/rig"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/probe"
	"lanternfall/physics"
	"lanternfall/player"
)

var rounds = flag.Int("rounds", 10, "how many times to play the campaign; at least 4")

func TestTheCampaignTenTimesOverLeavesMemoryAndGoroutinesFlat(t *testing.T) {
	s, random := session{theWindow, t}, rand.New(rand.NewPCG(1, 2))
	runs := map[string][]player.Input{}
	for _, name := range assets.Campaign() {
		runs[name] = storedRun(t, name)
	}
	var after []usage
	for round := range *rounds {
		s.reach("title")
		s.pilot = follow(nil)
		s.choose("New game", "ArrowDown")
		s.reach("play")
		s.press("Escape")
		s.choose("Levels", "ArrowDown")
		s.reach("levels")
		s.choose(assets.Campaign()[0], "ArrowRight")
		deaths := 0
		for _, name := range assets.Campaign() {
			if now := s.reach("play"); now.Level != name {
				t.Fatalf("the campaign led to %q, want %q", now.Level, name)
			}
			deaths += s.blunder(runs[name], random)
			s.finish(runs[name], random)
			s.pilot = follow(nil)
			s.resize(640, 360)
			if campaign.After(name) != "" {
				s.choose("Next level", "ArrowRight")
			}
		}
		s.choose("Go home", "ArrowRight")
		s.reach("play")
		s.press("Escape")
		s.choose("Quit", "ArrowDown")
		s.reach("title")
		if deaths == 0 {
			t.Errorf("the hero never died in round %d", round+1)
		}
		s.until("the end of the loading", func(probe.Status) bool { return !loading() })
		after = append(after, measure())
		t.Logf("round %d, %d deaths: %v", round+1, deaths, after[round])
	}

	// The first rounds fill the caches, and add the ghosts. The cache of laid-out text fills and is emptied
	// over several rounds, by about 5 MB, and Ebitengine's queues grow with the busiest frame so far.
	const heapSlack, residentSlack = 12, 40
	warm, last := usage{}, after[len(after)-1]
	for _, u := range after[:3] {
		warm = usage{max(warm.heap, u.heap), max(warm.resident, u.resident), max(warm.goroutines, u.goroutines)}
	}
	if last.heap > warm.heap+heapSlack || last.resident > warm.resident+residentSlack || last.goroutines > warm.goroutines {
		t.Errorf("it grew from %v to %v", warm, last)
	}
	t.Logf("peak resident memory: %.0f MB", residentMB("VmHWM"))
}

func storedRun(t *testing.T, level string) []player.Input {
	text, found := assets.Run(level)
	if !found {
		t.Fatalf("%s has no stored run: make runs", level)
	}
	script, err := replay.Parse(level, text)
	rig.Must(t, err)
	inputs, cursor := make([]player.Input, script.Ticks()), script.Cursor()
	for i := range inputs {
		inputs[i], _ = cursor.Next(nil)
	}
	return inputs
}

// follow is a pilot that plays a run, and then stands still.
func follow(run []player.Input) func(string, int) player.Input {
	return func(_ string, tick int) player.Input {
		if tick < len(run) {
			return run[tick]
		}
		return player.Input{}
	}
}

// restart begins the level again from the pause menu, under a new pilot.
func (s session) restart(pilot func(string, int) player.Input) {
	s.press("Escape")
	s.reach("pause")
	s.pilot = pilot
	if s.choose("Restart", "ArrowDown"); s.Screen() == "dialog" {
		s.press("ArrowRight") // on an upright window the buttons are one under another
		s.choose("Restart", "ArrowDown")
	}
}

// blunder plays the start of a run, then leaps about at random until the hero
// dies or a minute has passed. It returns the number of deaths.
func (s session) blunder(run []player.Input, random *rand.Rand) int {
	const minute = 60 * physics.TicksPerSecond
	astray, heading := random.IntN(len(run)/4), 0.0
	s.restart(func(_ string, tick int) player.Input {
		if tick < astray {
			return run[tick]
		}
		if (tick-astray)%300 == 0 {
			heading = random.Float64() * 2 * math.Pi
		}
		var buttons player.Buttons
		if tick%30 < 20 {
			buttons = player.Jump
		}
		return player.NewInput(physics.Vec2{X: math.Sin(heading), Z: math.Cos(heading)}, buttons)
	})
	return s.until("a death", func(now probe.Status) bool { return now.Deaths > 0 && now.Hearts > 0 || now.Tick > astray+minute }).Deaths
}

// finish plays a whole run, with a pause, a look at the settings and a resize on the way.
func (s session) finish(run []player.Input, random *rand.Rand) {
	s.restart(follow(run))
	pauseAt := random.IntN(len(run) * 3 / 4)
	s.until("the place to pause", func(now probe.Status) bool { return now.Tick >= pauseAt })
	s.press("Escape")
	s.reach("pause")
	s.resize(320+random.IntN(961), 240+random.IntN(481))
	s.choose("Settings", "ArrowDown")
	s.reach("settings")
	s.press("Escape")
	s.choose("Resume", "ArrowUp")
	if end := s.until("the goal", func(now probe.Status) bool { return now.Screen != "play" || now.Tick > len(run) }); end.Screen != "results" {
		s.t.Fatalf("the stored run did not reach the goal (make runs): %+v", end)
	}
	s.reach("results")
}

func (s session) resize(width, height int) {
	ebiten.SetWindowSize(width, height)
	for range 3 {
		s.draw()
		s.step()
	}
}

// loading reports whether a level is still being worked on, as it is for a moment after it shows.
func loading() bool {
	stacks := make([]byte, 1<<20)
	return bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("lanternfall/internal/shell/loading."))
}

// usage is in megabytes, but for the goroutines.
type usage struct {
	heap, resident float64
	goroutines     int
}

func (u usage) String() string {
	return fmt.Sprintf("heap %.1f MB, resident %.0f MB, %d goroutines", u.heap, u.resident, u.goroutines)
}

// measure counts resident memory as well as the heap, since textures are in
// the graphics driver's. It is zero where there is no /proc.
func measure() usage {
	runtime.GC() // the first runs the finalizers, and the second frees their objects
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return usage{float64(stats.HeapAlloc) / 1e6, residentMB("VmRSS"), runtime.NumGoroutine()}
}

func residentMB(field string) float64 {
	var kibibytes float64
	status, _ := os.ReadFile("/proc/self/status")
	_, value, _ := strings.Cut(string(status), field+":")
	_, _ = fmt.Sscan(value, &kibibytes)
	return kibibytes * 1024 / 1e6
}
