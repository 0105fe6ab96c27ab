package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/probe"
	"lanternfall/physics"
)

const (
	patience     = 20000 // frames
	pictureEvery = 10 * physics.TicksPerSecond
)

// A visitor is a new player, who sees the game one frame at a time.
type visitor struct {
	*hands
	frames   chan probe.Status
	acted    chan struct{}
	status   probe.Status
	pictures string
	taken    int
	done     bool
}

func (v *visitor) playCampaign() {
	v.status = <-v.frames
	v.await("title")
	// The plans assume that the camera stays where each level puts it.
	v.choose("Settings", "settings")
	v.tap("e")
	v.tap("e")
	v.choose("Follow behind", "settings")
	v.tap("Escape")

	v.choose("New game", "play")
	for i, name := range assets.Campaign() {
		if i > 0 {
			v.choose("Next level", "play")
		}
		v.playLevel(name)
	}
	v.choose("Onward", "ending")
	v.choose("Title", "title")
	v.done = true
	log.Print("reached the ending")
	v.choose("Quit", "title")
}

func (v *visitor) playLevel(name string) {
	lvl, err := levelfile.Open(name)
	if err != nil {
		log.Fatal(err)
	}
	keys := newKeyboard(lvl)
	plan, err := autopilot.Solve(context.Background(), lvl, autopilot.Options{
		Stick: func(stick physics.Vec2) physics.Vec2 { return keys.nearest(stick).move },
	})
	if err != nil {
		log.Fatalf("%s: with keys alone, %v; got to %.0f", name, err, plan.Farthest)
	}
	twin := sim.New(lvl, sim.Options{})
	for nextPicture := pictureEvery / 5; v.status.Tick < len(plan.Inputs); v.nextFrame() {
		tick := v.status.Tick
		for twin.Tick() < tick {
			twin.Step(plan.Inputs[twin.Tick()])
		}
		if v.status.Screen != "play" || v.place() != twin.HeroBody().Pos {
			v.photograph("astray")
			log.Fatalf("%s: off the plan at tick %d, at %.2f on the %s screen", name, tick, v.place(), v.status.Screen)
		}
		if tick >= nextPicture {
			nextPicture += pictureEvery
			v.photograph(name)
		}
		held := keys.keysFor(plan.Inputs[tick])
		if tick%10 == 0 { // A camera that the player has in hand takes no turn round a wall.
			held = append(held, [...]string{"Up", "Down"}[tick/10%2])
		}
		v.hold(held...)
		// Ebitengine still counts a modifier key in the frame that lets go of it.
		if next := min(tick+1, len(plan.Inputs)-1); !slices.Contains(keys.keysFor(plan.Inputs[next]), walkKey) {
			v.hold(slices.DeleteFunc(slices.Clone(held), func(key string) bool { return key == walkKey })...)
		}
	}
	v.hold()
	v.await("results")
	log.Printf("%s: finished in %d s, with %d lanterns, %d embers and %d hearts",
		name, v.status.Tick/physics.TicksPerSecond, v.status.Lanterns, v.status.Embers, v.status.Hearts)
}

func (v *visitor) place() physics.Vec3 {
	return physics.Vec3{X: v.status.Pos[0], Y: v.status.Pos[1], Z: v.status.Pos[2]}
}

// await waits for a screen, and lets a menu settle.
func (v *visitor) await(screen string) {
	for range patience {
		if s := v.status; s.Screen == screen && screen == "play" {
			return
		} else if s.Screen == screen && s.ScreenFrames > 150 && s.Level != "" {
			v.photograph(screen)
			return
		}
		v.nextFrame()
	}
	log.Fatalf("waiting for the %s screen, and this is %s", screen, v.status.Screen)
}

// tap presses a key, and returns early if that starts a level.
func (v *visitor) tap(key string) {
	v.hold(key)
	v.nextFrame()
	v.hold()
	for frame := 0; frame < 10 && v.status.Screen != "play"; frame++ {
		v.nextFrame()
	}
}

func (v *visitor) choose(item, nextScreen string) {
	for tries := 0; v.status.Focus != item; tries++ {
		if tries > 30 {
			log.Fatalf("the %s screen has no %q", v.status.Screen, item)
		}
		before := v.status.Focus
		if v.tap("Down"); v.status.Focus == before { // the buttons are in a row
			v.tap("Right")
		}
	}
	v.tap("Return")
	v.await(nextScreen)
}

func (v *visitor) photograph(subject string) {
	if v.pictures == "" {
		return
	}
	v.taken++
	path := filepath.Join(v.pictures, fmt.Sprintf("%03d-%s.png", v.taken, subject))
	if err := os.MkdirAll(v.pictures, 0o755); err != nil {
		log.Fatal(err)
	}
	if out, err := exec.Command("import", "-window", "root", path).CombinedOutput(); err != nil {
		log.Fatalf("taking a picture: %v %s", err, out)
	}
}
