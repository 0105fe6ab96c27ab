package kit

import (
	"testing"

	"lanternfall/internal/content/shape"
	"lanternfall/level"
)

func TestAnUndergroundIsClosedAllRoundAndHasItsFloorsWhereThePlanPutsThem(t *testing.T) {
	var way []Spot
	built, err := plan(func(s Spot) {
		lining := &Lining{Palette: *s.Palette}
		way = []Spot{s.Up(3), s.At(0, 3, 12), s.At(0, 8, 32), s.At(20, 8, 32)}
		way[0].Spawn()
		s.Underground([]Hollow{{Path: way[:1], Radius: 12, Height: 14, Lining: lining}, {Path: way, Radius: 4.5, Height: 8, Lining: lining}})
	}).Build()
	if err != nil {
		t.Fatal(err)
	}
	lvl, err := level.Parse("underground.glb", built.File)
	if err != nil {
		t.Fatal(err)
	}
	world := lvl.World()
	for i, at := range way {
		eye := at.Pos.Up(2)
		if i > 0 && !world.Sees(way[i-1].Pos.Up(2), eye) {
			t.Errorf("there is rock in the way to %v", at.Pos)
		}
		if world.Sees(at.Pos.Up(0.25), at.Pos.Up(-0.25)) {
			t.Errorf("there is no floor at %v", at.Pos)
		}
		for n := range 200 {
			sin, cos := shape.SinCos(137.5 * float64(n))
			if beyond := eye.Add(shape.V(sin, float64(n-100)/40, cos).Scale(100)); world.Sees(eye, beyond) {
				t.Errorf("there is a hole between %v and %v", eye, beyond)
			}
		}
	}
}
