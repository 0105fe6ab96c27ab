package autopilot_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
)

var block = scenetest.Block

// hut is one mesh of four walls and a roof round a place, with a doorway 0.9 m wide at an offset along its +Z side.
func hut(x, z, door float64) scenetest.Triangles {
	return slices.Concat(
		block(x-3, 0, z-3, x-2.7, 3, z+3), block(x+2.7, 0, z-3, x+3, 3, z+3), block(x-3, 0, z-3, x+3, 3, z-2.7), block(x-3, 2.1, z-3, x+3, 3, z+3),
		block(x-3, 0, z+1.5, x+door, 3, z+3), block(x+door+0.9, 0, z+1.5, x+3, 3, z+3))
}

// spiral is a stair of open treads and risers round a newel, walled and roofed so that it can only be walked.
func spiral(inner, outer float64, perTurn, steps int) (faces scenetest.Triangles, top physics.Vec3) {
	const rise = 0.22
	point := func(radius float64, step int, y float64) physics.Vec3 {
		sin, cos := math.Sincos(2 * math.Pi * float64(step) / float64(perTurn))
		return at(radius*sin, y, radius*cos-6)
	}
	quad := func(a, b, c, d physics.Vec3) {
		faces = append(faces, [3]physics.Vec3{a, b, c}, [3]physics.Vec3{a, c, d})
	}
	height := rise*float64(steps) + 2.5
	for i := range steps {
		y := rise * float64(i+1)
		quad(point(inner, i, y), point(outer, i, y), point(outer, i+1, y), point(inner, i+1, y))
		quad(point(inner, i, y), point(outer, i, y), point(outer, i, y-rise), point(inner, i, y-rise))
		top = point(inner, i, y).Lerp(point(outer, i+1, y), 0.5)
	}
	for i := range perTurn {
		foot := 0.0
		if i >= perTurn*3/4 {
			foot = 2.1 // the way in
		}
		quad(point(inner, i, 0), point(inner, i+1, 0), point(inner, i+1, height), point(inner, i, height))
		quad(point(outer, i, foot), point(outer, i+1, foot), point(outer, i+1, height), point(outer, i, height))
	}
	return faces, top
}

func TestDoorwaysAreFoundWhereverTheyFallOnTheChart(t *testing.T) {
	for door := -2.0; door < -1; door += 0.15 {
		b := testlevel.Empty()
		b.Box(-8, -1, -14, 8, 0, 2)
		b.Solid(physics.NewTerrain(hut(0, -8, door)))
		b.Beacon(at(1.5, 0, -9.5))
		if !solves(t, b.Level) {
			t.Errorf("the door at %.2f was not found", door)
		}
	}
}

func TestADoorwayIsFoundOnGroundTooLargeToChartFinely(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-400, -1, -400, 400, 0, 400)
	b.Solid(physics.NewTerrain(hut(0, -12, 0.7)))
	b.Beacon(at(-1.5, 0, -13.5))
	if !solves(t, b.Level) {
		t.Fail()
	}
}

func TestSpiralStairsOfOneMeshAreClimbed(t *testing.T) {
	for _, size := range []struct {
		inner, outer float64
		perTurn      int
	}{{0.15, 1.2, 14}, {0.3, 1.6, 16}, {1, 3, 28}} {
		b := testlevel.Empty()
		b.Box(-6, -1, -12, 6, 0, 2)
		faces, top := spiral(size.inner, size.outer, size.perTurn, 44)
		b.Solid(physics.NewTerrain(faces))
		if b.Beacon(top); !solves(t, b.Level) {
			t.Errorf("%+v was not climbed", size)
		}
	}
}

func TestSmallPostsInOneLargeMeshAreJumpedAlong(t *testing.T) {
	faces := slices.Concat(block(-3, -1, -3, 3, 0, 3), block(-3, -1, -42, 3, 0, -36))
	for z := -9.0; z > -36; z -= 7 {
		faces = append(faces, block(-0.3, -5, z-0.3, 0.3, 0, z+0.3)...)
	}
	b := testlevel.Empty()
	b.Solid(physics.NewTerrain(faces))
	if b.Beacon(at(0, 0, -40)); !solves(t, b.Level) {
		t.Fail()
	}
}

func TestARelicAtChestHeightUnderACeilingIsTaken(t *testing.T) {
	b := testlevel.Empty()
	b.Box(-8, -1, -14, 8, 0, 2)
	b.Box(-8, 2.4, -14, 8, 3, 2)
	b.Pickup(level.Relic, at(3, 1.2, -9))
	if result := autopilot.Survey(t.Context(), b.Level, autopilot.Options{})[0]; result.Err != nil {
		t.Error(result.Err)
	}
}

// lanternField is ground with a square of lanterns on it, and an enemy that needs a navgrid.
func lanternField(side int) *level.Level {
	b := testlevel.Empty()
	const apart = 12
	half := float64(side * apart / 2)
	b.Terrain(side*apart, func(x, z float64) float64 { return 0 })
	for i := range side * side {
		b.Lantern(at((float64(i%side)+0.5)*apart-half, 0, (float64(i/side)+0.5)*apart-half))
	}
	b.Enemy("chaser", at(half-1, 0, half-1))
	return b.Level
}

func TestEachStageEndsWithTheContext(t *testing.T) {
	lvl := lanternField(4)
	for _, stage := range []autopilot.Stage{autopilot.Preparing, autopilot.Charting, autopilot.Searching} {
		ctx, cancel := context.WithCancel(t.Context())
		after := 0 // reports since the end, each of which stands for more work
		results := autopilot.Survey(ctx, lvl, autopilot.Options{Progress: func(p autopilot.Progress) {
			if ctx.Err() != nil {
				after++
			} else if p.Stage == stage && (stage != autopilot.Charting || p.Done > 0) {
				cancel()
			}
		}})
		cancel()
		if last := results[len(results)-1]; after > 0 || !errors.Is(last.Err, context.Canceled) {
			t.Errorf("ended while %s: %d more steps, and then %v", stage, after, last.Err)
		}
	}
}

// Each size has four times the lanterns and the ground of the one before.
func BenchmarkSurveyLanterns(b *testing.B) {
	for _, side := range []int{3, 6, 12} {
		lvl := lanternField(side)
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			for b.Loop() {
				for _, result := range autopilot.Survey(b.Context(), lvl, autopilot.Options{}) {
					if result.Err != nil {
						b.Fatal(result.Err)
					}
				}
			}
		})
	}
}
