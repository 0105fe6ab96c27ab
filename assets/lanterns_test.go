package assets_test

import (
	"math"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

func TestNoPlinthSlowsAWalkAtItsLanternFromAnySide(t *testing.T) {
	const headings, away = 40, 2.8 // metres: just off the plinth
	for _, name := range assets.Levels() {
		lvl, err := levelfile.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		world := lvl.World()
		for _, lantern := range lvl.Checkpoints {
			walks := 0
			for i := range headings {
				x, z := physics.SinCos(2 * math.Pi * float64(i) / headings)
				body, stands := standNear(world, lantern, physics.Vec3{X: x, Z: z}.Scale(away))
				if !stands {
					continue
				}
				walks++
				way := lantern.Pos.Sub(body.Pos).XZ()
				for _, speed := range []float64{1, player.RunSpeed / 2, player.RunSpeed} {
					walker, stride := body, speed*physics.TickSeconds
					for range int(way.Len() / stride) {
						world.Move(&walker, way.Unit().Scale(stride).At(0))
					}
					if short := walker.Pos.XZ().Dist(lantern.Pos.XZ()); short > stride+1e-3 || !walker.Grounded {
						t.Errorf("%s, %s, heading %d at %v m/s: the walk ends %.2f m short", name, lantern.Name, i, speed, short)
					}
				}
			}
			if walks < headings/2 {
				t.Errorf("%s, %s: there is open ground on only %d sides", name, lantern.Name, walks)
			}
		}
	}
}

// standNear stands the hero beside a lantern, if there is ground within a step of its foot, and nothing tall between.
func standNear(world *physics.World, lantern level.Marker, offset physics.Vec3) (physics.Body, bool) {
	body := physics.Body{Capsule: physics.Capsule{Radius: player.Radius, Height: player.Height}, Pos: lantern.Pos.Add(offset).Up(physics.StepHeight)}
	_, sunk := world.Overlaps(body.Capsule, body.Pos)
	_, blocked := world.Sweep(body.Capsule, body.Pos, lantern.Pos.Up(physics.StepHeight))
	world.Move(&body, physics.Vec3{Y: -2 * physics.StepHeight})
	return body, body.Grounded && !sunk && !blocked
}
