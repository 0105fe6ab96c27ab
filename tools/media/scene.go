package main

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"lanternfall/event"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/replay"
	"lanternfall/physics"
	"lanternfall/player"
)

// A scene is a moment to look for in a level's run, and how to look at it.
type scene struct {
	level string
	pick  func(*run) (take, error)
	angle
}

// An angle is the game's own camera: aside is degrees round from behind the hero.
type angle struct{ aside, pitch, distance float64 }

// A take is some ticks of a run, which ends with them.
type take struct {
	inputs  []player.Input
	from    int
	heading physics.Vec2
}

// busiest picks the ticks whose events are worth the most.
func busiest(worth map[event.Kind]int, ticks int) func(*run) (take, error) {
	return func(r *run) (take, error) {
		sums := make([]int, len(r.events)+1) // of all the ticks before
		for i, events := range r.events {
			sums[i+1] = sums[i]
			for _, e := range events {
				sums[i+1] += worth[e.Kind]
			}
		}
		// The last of the events needs time to play out.
		counted, best, from := ticks*3/4, 0, 0
		for start := 0; start+ticks < len(sums); start++ {
			if sum := sums[start+counted] - sums[start]; sum > best {
				best, from = sum, start
			}
		}
		if best == 0 {
			return take{}, errors.New("nothing of the kind happens in its run")
		}
		return take{r.inputs[:from+ticks], from, r.heading(from, from+2*ticks)}, nil
	}
}

// lighting picks the lighting of the nth lantern that the run passes, or of its
// last. The hero steps back and stops to watch, as a player would and the autopilot does not.
func lighting(nth, before, after int) func(*run) (take, error) {
	return func(r *run) (take, error) {
		var ticks []int
		for i, events := range r.events {
			if slices.ContainsFunc(events, func(e event.Event) bool { return e.Kind == event.Checkpoint }) {
				ticks = append(ticks, i+1)
			}
		}
		if len(ticks) == 0 {
			return take{}, errors.New("its run lights no lantern")
		}
		lit := ticks[min(nth, len(ticks)-1)]
		heading, watching := r.heading(lit, lit+8*physics.TicksPerSecond).Unit(), make([]player.Input, after)
		for i := range watching[:min(after, 26)] {
			watching[i] = stepBack(heading)
		}
		return take{slices.Concat(r.inputs[:lit], watching), max(lit-before, 0), heading}, nil
	}
}

// stepBack walks out from before the lantern, to where the camera sees the hero's face.
func stepBack(heading physics.Vec2) player.Input {
	return player.NewInput(heading.Turn(physics.SinCos(2.3)).Scale(0.45), 0)
}

// lastOnly, as the ticks from one picture to the next, asks for the take's last picture alone.
const lastOnly = math.MaxInt32

func (s scene) shoot(runs library, size image.Point, every int) (pictures []*image.RGBA, err error) {
	r, err := runs.open(s.level)
	if err != nil {
		return nil, err
	}
	t, err := s.pick(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; choose another scene in tools/media/main.go", s.level, err)
	}
	playback, err := view.NewPlayback(r.level, replay.FromInputs(r.level, t.inputs), view.Options{})
	if err != nil {
		return nil, err
	}
	// A camera that neither turns nor shakes leaves the sky still, which a GIF stores for nothing.
	playback.NoShake = true
	playback.Run.Camera.SetOrbit(math.Atan2(-t.heading.X, -t.heading.Z)*180/math.Pi+s.aside, s.pitch, s.distance)
	last := len(t.inputs)
	for tick := last - (last-t.from)/every*every; tick <= last; tick += every {
		playback.Seek(tick)
		pictures = append(pictures, render.Picture(playback.Scene(), playback.Camera(), size.X, size.Y))
	}
	return pictures, nil
}
