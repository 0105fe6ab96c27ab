package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"time"

	"lanternfall/assets"
	"lanternfall/event"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A run is a level played to its goal. Index i of each list is tick i+1.
type run struct {
	level  *level.Level
	inputs []player.Input
	places []physics.Vec3
	events [][]event.Event
}

// library keeps the runs found so far, by level.
type library map[string]*run

// open returns the level's stored run, or the autopilot's if that no longer reaches the goal.
func (l library) open(name string) (*run, error) {
	if l[name] != nil {
		return l[name], nil
	}
	lvl, err := levelfile.Open(name)
	if err != nil {
		return nil, err
	}
	inputs := storedInputs(name, lvl)
	if inputs == nil {
		log.Printf("%s has no stored run that reaches its goal; solving it", name)
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
		defer cancel()
		result, err := autopilot.Solve(ctx, lvl, autopilot.Options{})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		inputs = result.Inputs
	}
	l[name] = playThrough(lvl, inputs)
	return l[name], nil
}

func storedInputs(name string, lvl *level.Level) (inputs []player.Input) {
	text, _ := assets.Run(name)
	script, err := replay.Parse(name, text)
	if err != nil || !script.Play(lvl).Sim.Finished() {
		return nil
	}
	for cursor := script.Cursor(); ; {
		in, more := cursor.Next(nil)
		if !more {
			return inputs
		}
		inputs = append(inputs, in)
	}
}

func playThrough(lvl *level.Level, inputs []player.Input) *run {
	r, s := &run{level: lvl, inputs: inputs}, sim.New(lvl, sim.Options{})
	for _, in := range inputs {
		r.events = append(r.events, slices.Clone(s.Step(in)))
		r.places = append(r.places, s.Hero().Pos)
	}
	return r
}

// heading is the way that the run goes between two ticks.
func (r *run) heading(from, to int) physics.Vec2 {
	at := func(tick int) physics.Vec3 { return r.places[min(max(tick, 0), len(r.places)-1)] }
	return at(to).Sub(at(from)).XZ()
}
