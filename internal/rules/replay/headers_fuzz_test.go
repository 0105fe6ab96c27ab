package replay

import (
	"math"
	"testing"

	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
)

// FuzzPlayHeaders starts a run from any progress, past and assists, as a script or a save can give them.
func FuzzPlayHeaders(f *testing.F) {
	lvl, err := level.Load("../../../examples/lift/lift.glb")
	if err != nil {
		f.Fatal(err)
	}
	prepared := sim.Prepare(lvl)
	f.Add(`{"ticks":40,"lantern":"Checkpoint","facing":[0,-1],"lit":["Checkpoint"],"taken":["Pickup"],"element":"fire"}`, `{"hearts":5,"air_jumps":2}`, `{"relics":2,"hearts":1}`)
	f.Add(`{"place":{"pos":{"X":1,"Y":2,"Z":3},"facing":{"X":1e308}},"moved":[{"name":"Lift","ticks":99}],"phases":{"a":1}}`, `{"no_damage":true}`, `{"finished":["a"]}`)
	f.Fuzz(func(t *testing.T, resume, assists, past string) {
		script, err := Parse("fuzz", []byte("#! resume "+resume+"\n#! assists "+assists+"\n#! past "+past+"\n3 move=0,-1 jump\n1 recall\n2 attack"))
		if err != nil || script.Ticks() > 100 {
			return
		}
		run, cursor := play.Of(prepared.Start(script.Options)), script.Cursor()
		for in, more := cursor.Next(run); more; in, more = cursor.Next(run) {
			run.Step(in)
			if hero := run.Sim.Hero(); hero.MaxHearts < 1 || math.IsNaN(hero.Pos.Len()+hero.Facing.Len()+run.Frame().Camera.Eye.Len()) {
				t.Fatalf("the hero is %+v", hero)
			}
		}
	})
}
