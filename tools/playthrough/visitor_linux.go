package main

import (
	"context"
	"fmt"
	"log"
	"path/filepath"
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/probe"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

const (
	patience     = 20000 // frames
	pictureEvery = 10 * physics.TicksPerSecond
	sceneEvery   = 150 // frames between pictures of a cutscene, which is less than any caption lasts
)

// A visitor is a player, who sees the game one frame at a time.
type visitor struct {
	*hands
	keys     keyboard
	game     probe.Probe
	frames   chan probe.Status
	acted    chan struct{}
	status   probe.Status
	pictures string
	due      string // the path of a picture to take of this frame
	taken    int
	filmed   int // frames of the present cutscene
	done     bool
}

func (v *visitor) playCampaign(levels []string) {
	v.status = <-v.frames
	v.await("title")
	v.choose(v.status.Focus, "play") // Continue, or New game
	for len(levels) > 0 || v.status.Level != assets.Village {
		if v.status.Level == assets.Village {
			v.goThroughPortal(levels[0])
		}
		name := v.status.Level
		levels = slices.DeleteFunc(levels, func(left string) bool { return left == name })
		v.follow(open(name))
		v.await("results")
		log.Printf("%s: finished in %d s, with %d lanterns, %d embers and %d hearts",
			name, v.status.Tick/physics.TicksPerSecond, v.status.Lanterns, v.status.Embers, v.status.Hearts)
		v.choose("Go home", "play")
	}
	v.follow(open(assets.Village))
	v.await("ending")
	v.done = true
	log.Print("reached the ending")
	v.acted <- struct{}{}
}

// nextFrame lets the game play one frame.
func (v *visitor) nextFrame() {
	before := v.status.Tick // a blow stops the clock for some frames
	v.acted <- struct{}{}
	v.status = <-v.frames
	if v.filmed++; !v.status.Cutscene {
		v.filmed = 0
	}
	if s := v.status; v.filmed%sceneEvery == sceneEvery/2 {
		v.photograph(s.Level + "-scene")
	} else if s.Screen == "play" && s.Tick != before && s.Tick%pictureEvery == pictureEvery/5 {
		v.photograph(s.Level)
	}
}

func open(name string) *level.Level {
	lvl, err := levelfile.Open(name)
	if err != nil {
		log.Fatal(err)
	}
	return lvl
}

// goThroughPortal plans in a village whose goal is where the portal is, and walks the last steps straight.
func (v *visitor) goThroughPortal(name string) {
	village := open(assets.Village)
	portal := village.Portals[slices.IndexFunc(village.Portals, func(p level.Portal) bool { return p.Level == name })]
	village.Goal, village.Portals = &level.Goal{Marker: portal.Marker}, nil
	v.follow(village)
	for frames := 0; v.status.Screen == "play" && v.status.Level == assets.Village; frames++ {
		if frames > patience {
			log.Fatalf("the portal to %s leads nowhere", name)
		}
		v.hold(v.keys.nearest(portal.Pos.Sub(v.place()).XZ().Unit()).keys...)
		v.nextFrame()
	}
	v.hold()
	v.await("play")
}

// follow plans a way to a level's goal, and holds its keys. It sits through the cutscenes.
func (v *visitor) follow(lvl *level.Level) {
	keys, twin := v.keys, sim.New(lvl, v.game.Outfit())
	for twin.Tick() < v.status.Tick {
		twin.Step(player.Input{})
	}
	plan, err := autopilot.Solve(context.Background(), lvl, autopilot.Options{
		Start: twin.Clone(), Stick: func(stick physics.Vec2) physics.Vec2 { return keys.nearest(stick).move },
	})
	if err != nil {
		log.Fatalf("%s: with keys alone, %v; got to %.0f", lvl.Title, err, plan.Farthest)
	}
	log.Printf("%s: planned %d s", lvl.Title, len(plan.Inputs)/physics.TicksPerSecond)
	inputs := append(make([]player.Input, twin.Tick()), plan.Inputs...)
	for name := v.status.Level; v.status.Level == name && v.status.Tick < len(inputs); v.nextFrame() {
		tick := v.status.Tick
		for twin.Tick() < tick {
			twin.Step(inputs[twin.Tick()])
		}
		if v.status.Screen != "play" || v.place() != twin.HeroBody().Pos {
			v.photograph("astray")
			v.nextFrame()
			log.Fatalf("%s: off the plan at tick %d, at %.2f on the %s screen", lvl.Title, tick, v.place(), v.status.Screen)
		}
		held := keys.keysFor(inputs[tick])
		v.hold(held...)
		// Ebitengine still counts a modifier key in the frame that lets go of it.
		if next := min(tick+1, len(inputs)-1); !slices.Contains(keys.keysFor(inputs[next]), paceKey) {
			v.hold(slices.DeleteFunc(slices.Clone(held), func(key string) bool { return key == paceKey })...)
		}
	}
	v.hold()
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
	v.due = filepath.Join(v.pictures, fmt.Sprintf("%03d-%s.png", v.taken, subject))
}
