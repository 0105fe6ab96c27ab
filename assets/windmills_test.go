package assets_test

import (
	"math"
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// atTheLookout plays the windmills' stored run until the lookout's mill has started, and returns the air that it raises.
func atTheLookout(t *testing.T) (run *sim.Sim, columns []physics.Bounds) {
	s := studied(t, "windmills")
	gale := slices.IndexFunc(s.level.Signals, func(signal level.Signal) bool { return signal.Name == "gale" })
	for _, updraft := range s.level.Updrafts {
		if slices.Contains(s.level.Terms(updraft.When), level.Term{Signal: gale}) {
			columns = append(columns, updraft.Shape.Bounds())
		}
	}
	run, cursor := sim.New(s.level, s.script.Options), s.script.Cursor()
	for in, more := cursor.Next(nil); more && (!run.On(gale) || !run.Hero().State.Free() || !run.Hero().Grounded); in, more = cursor.Next(nil) {
		run.Step(in)
	}
	return run, columns
}

func TestTheLongFlightAsksOnlyForAHeldButtonAndSlowHandsOnEightKeys(t *testing.T) {
	t.Parallel()
	start, columns := atTheLookout(t)
	lanterns := studied(t, "windmills").level.Checkpoints
	landing := slices.MinFunc(slices.DeleteFunc(slices.Clone(lanterns), func(m level.Marker) bool { return m.Pos.Y > 20 }), func(a, b level.Marker) int {
		return int(a.Pos.Dist(start.Hero().Pos) - b.Pos.Dist(start.Hero().Pos))
	}).Pos
	for _, keysHeld := range []int{10, 20, 30} { // ticks
		run, next, airborne, stick := start.Clone(), 0, 0, physics.Vec2{}
		for tick := 0; tick < 120*second && (airborne == 0 || !run.Hero().Grounded); tick++ {
			hero, goal := run.Hero(), landing
			if next < len(columns) {
				goal = columns[next].Center()
				if hero.InUpdraft && hero.Pos.Y > columns[next].Max.Y-1.5 && goal.XZ().Dist(hero.Pos.XZ()) < 6 {
					next++
				}
			}
			if way := goal.Sub(hero.Pos); tick%keysHeld == 0 {
				stick.X, stick.Z = physics.SinCos(math.Round(math.Atan2(way.X, way.Z)/(math.Pi/4)) * math.Pi / 4)
			}
			if !hero.Grounded {
				airborne++
			}
			if slices.ContainsFunc(run.Step(player.NewInput(stick, player.Glide)), func(e event.Event) bool { return e.Kind == event.Fell }) {
				break
			}
		}
		end := run.Hero().Pos
		if t.Logf("%d s in the air, through %d of %d columns, to %.0f", airborne/second, next, len(columns), end); airborne < 30*second || end.Dist(landing) > 13 {
			t.Errorf("changing keys every %d ticks, the flight does not reach %.0f in one piece", keysHeld, landing)
		}
	}
}
