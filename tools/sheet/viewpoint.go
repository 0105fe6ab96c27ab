package main

import (
	"errors"
	"fmt"

	"lanternfall/camera"
	"lanternfall/internal/graphics/view"
	"lanternfall/level"
	"lanternfall/physics"
)

// viewpoint is a fixed place to look from.
type viewpoint struct{ eye, target physics.Vec3 }

func parseViewpoint(text string) (at viewpoint, err error) {
	e, t := &at.eye, &at.target
	if _, err := fmt.Sscanf(text, "%g,%g,%g:%g,%g,%g", &e.X, &e.Y, &e.Z, &t.X, &t.Y, &t.Z); err != nil {
		return at, errors.New("write an eye and a target, such as 0,20,30:0,0,0")
	}
	return at, nil
}

// show points the playback's camera, and returns a label that -view accepts.
func (at viewpoint) show(playback *view.Playback) string {
	frame := playback.Run.Frame()
	frame.Camera = camera.View{Eye: at.eye, Target: at.target, FOV: 60, Near: 0.2, HeroOpacity: 1}
	playback.Update(frame, nil, 0)
	e, t := at.eye, at.target
	return fmt.Sprintf("%.0f,%.0f,%.0f:%.0f,%.0f,%.0f", e.X, e.Y, e.Z, t.X, t.Y, t.Z)
}

// tour looks at each stop from the side of the one before, then over the way that leads on from it.
func tour(lvl *level.Level) (views []viewpoint) {
	stops := []physics.Vec3{lvl.Spawn.Pos}
	for _, lantern := range lvl.Checkpoints {
		stops = append(stops, lantern.Pos)
	}
	if lvl.Goal != nil {
		stops = append(stops, lvl.Goal.Pos)
	}
	ahead := lvl.Spawn.Facing
	for i, stop := range stops {
		views = append(views, viewpoint{stop.Sub(ahead.Scale(6).At(-3.2)), stop.Up(1.5)})
		if i+1 < len(stops) {
			ahead = stops[i+1].Sub(stop).XZ().Unit()
			aside := physics.Vec2{X: ahead.Z, Z: -ahead.X}
			views = append(views, viewpoint{stop.Add(aside.Sub(ahead).Scale(12).At(14)), stop.Lerp(stops[i+1], 0.4)})
		}
	}
	return views
}
