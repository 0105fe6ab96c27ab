//go:build e2e

package parity

import (
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"lanternfall/assets"
	"lanternfall/camera"
	"lanternfall/internal/cli/bench"
	"lanternfall/internal/graphics/view"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/physics"
)

// stops is how many moments of a level's run are looked at, in each of the angles. The qualities take turns.
const stops = 8

// An angle moves the player's own view of a moment to another.
type angle func(own camera.View, feet physics.Vec3, world *physics.World, turn float64) camera.View

var angles = []struct {
	name string
	angle
}{
	{"as played", func(own camera.View, _ physics.Vec3, _ *physics.World, _ float64) camera.View { return own }},
	{"low", func(own camera.View, feet physics.Vec3, _ *physics.World, turn float64) camera.View {
		own.Eye = feet.Add(heading(turn).Scale(2.5)).Add(physics.Vec3{Y: 0.12})
		return own
	}},
	{"close", func(own camera.View, feet physics.Vec3, _ *physics.World, turn float64) camera.View {
		own.Eye, own.HeroOpacity = feet.Add(heading(turn).Scale(0.8)).Add(physics.Vec3{Y: 1.6}), 0.6
		return own
	}},
	{"against a wall", againstAWall},
	{"from above", func(own camera.View, feet physics.Vec3, _ *physics.World, turn float64) camera.View {
		own.Eye = feet.Add(heading(turn).Scale(9)).Add(physics.Vec3{Y: 12})
		return own
	}},
}

func heading(turn float64) physics.Vec3 { return physics.Vec3{X: math.Sin(turn), Z: math.Cos(turn)} }

// againstAWall puts the eye a hand's breadth from the nearest wall, looking
// along it. Out in the open, the ground has to serve.
func againstAWall(own camera.View, feet physics.Vec3, world *physics.World, turn float64) camera.View {
	const rays, reach, gap = 24, 40, 0.1
	chest := feet.Add(physics.Vec3{Y: 0.8})
	nearest := math.Inf(1)
	own.Eye = feet.Add(physics.Vec3{Y: gap})
	own.Target = own.Eye.Add(heading(turn))
	for i := range rays {
		toward := heading(turn + 2*math.Pi*float64(i)/rays)
		hit, ok := world.Ray(chest, chest.Add(toward.Scale(reach)))
		if ok && math.Abs(hit.Normal.Y) < 0.5 && hit.Point.Dist(chest) < nearest {
			nearest = hit.Point.Dist(chest)
			own.Eye = hit.Point.Add(hit.Normal.Scale(gap))
			own.Target = own.Eye.Add(hit.Normal.Cross(physics.Vec3{Y: 1}))
		}
	}
	return own
}

func TestTheRenderersAgreeOnEveryLevel(t *testing.T) {
	for _, name := range append(assets.Campaign(), assets.Village, "../../level/testdata/courtyard.glb") {
		t.Run(filepath.Base(name), func(t *testing.T) {
			playback := screen(t, name)
			var c comparison
			for stop := range stops {
				tick := playback.Ticks() * stop / (stops - 1)
				playback.Seek(tick)
				frame, sim := playback.Run.Frame(), playback.Run.Sim
				own := frame.Camera
				for i, a := range angles {
					frame.Camera = a.angle(own, sim.Hero().Pos, sim.World(), float64(stop*len(angles)+i))
					playback.Update(frame, nil, 0)
					c.add(fmt.Sprintf("tick %d, %s", tick, a.name), playback.Scene(), playback.Camera(), width, height)
				}
			}
			c.check(t)
		})
	}
}

func screen(t *testing.T, name string) *view.Playback {
	t.Helper()
	lvl, err := levelfile.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	script, err := bench.Course(lvl)
	if err != nil {
		t.Fatal(err)
	}
	playback, err := view.NewPlayback(lvl, script, view.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return playback
}
