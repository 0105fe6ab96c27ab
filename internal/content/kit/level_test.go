package kit

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"lanternfall/level"
)

func plan(walk func(Spot)) Plan {
	palette := &Palette{Grass: 0x50b050, Stone: 0xd0d0c0, Crystal: 0xc088ff, Flora: GreenFlora()}
	return Plan{Name: "meadow", Title: "A test", Sky: Sky{FogNear: 30, FogFar: 100, SunPitch: 30}, Palette: palette, Walk: walk}
}

func TestAPlanMakesALevelThatTheGameReadsAndTheSameOneEachTime(t *testing.T) {
	small := plan(func(start Spot) {
		isle := start.Island(8, Leg{Length: 12, Radius: 6})
		isle.Knot(0).Spawn()
		isle.Knot(1).Enemy("chaser", "guard")
		isle.Exit(0).Gatehouse("guard").Ferry(0, 1, 15, 2).Islet(5).Goal("")
	})
	first, err := small.Build()
	if err != nil {
		t.Fatal(err)
	}
	if second, err := small.Build(); err != nil || !bytes.Equal(first.File, second.File) {
		t.Errorf("a second build differs: %v", err)
	}
	read, err := level.Parse("small.glb", first.File)
	if err != nil {
		t.Fatal(err)
	}
	if len(read.Warnings) > 0 || len(read.Enemies) != 1 || read.Enemies[0].Group != "guard" || read.Goal == nil {
		t.Errorf("warnings %v, enemies %v, goal %v", read.Warnings, read.Enemies, read.Goal)
	}
}

func TestWhatCannotBeBuiltIsAnErrorThatNamesTheCause(t *testing.T) {
	for want, walk := range map[string]func(Spot){
		"has no walk":          nil,
		"no palette":           func(s Spot) { s.With(nil) },
		`not "acid"`:           func(s Spot) { s.Hazard("acid", 1, 1, 1) },
		"tower: a size of -2":  func(s Spot) { s.Tower(-2, 5) },
		"block: a size of NaN": func(s Spot) { s.Slab(Wood, math.NaN(), 1, 1) },
		"within 5,000 m":       func(s Spot) { s.Track(math.Inf(1)) },
		"100,000 pieces":       func(s Spot) { s.Trail(s, math.MaxInt) },
		"no knot":              func(s Spot) { s.Island(5).Knot(1) },
		"needs a plant":        func(s Spot) { s.With(&Palette{Flora: []Planting{{}}}).Island(5) },
		"has no triangles":     func(s Spot) { s.BasaltStep(0, 0) },
	} {
		if _, err := plan(walk).Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Every method of a spot and an island is tried, so that a new part is too.
func TestNoPartPanicsOrHangsOnOddNumbers(t *testing.T) {
	odd := []float64{0, -1, 0.01, 1, 3, 1e9, -1e9, math.Inf(1), math.NaN()}
	random := rand.New(rand.NewPCG(1, 2))
	for _, receiver := range []func(Spot) reflect.Value{
		func(s Spot) reflect.Value { return reflect.ValueOf(s) },
		func(s Spot) reflect.Value { return reflect.ValueOf(s.Island(3)) },
	} {
		var methods reflect.Type
		_, _ = plan(func(s Spot) { methods = receiver(s).Type() }).walk()
		for index := range methods.NumMethod() {
			t.Run(methods.Method(index).Name, func(t *testing.T) {
				for range 12 {
					_, err := plan(func(s Spot) {
						s.Challenge("first").Ahead(20).Challenge("second")
						method := receiver(s).Method(index)
						var arguments []reflect.Value
						for kind := range method.Type().Ins() {
							number := odd[random.IntN(len(odd))]
							if random.IntN(2) == 0 {
								number = 3
							}
							arguments = append(arguments, argument(kind, number, s))
						}
						if method.Type().IsVariadic() {
							method.CallSlice(arguments)
						} else {
							method.Call(arguments)
						}
					}).walk()
					if err != nil && !strings.HasPrefix(err.Error(), "meadow: ") {
						t.Errorf("%q does not name the level", err)
					}
				}
			})
		}
	}
}

func argument(kind reflect.Type, number float64, at Spot) reflect.Value {
	for _, value := range []any{number, int(number), Style(number), "fire", at, at.Palette, Spot.Bush, []func(Spot){Spot.Bush}, []Leg{{Length: number, Radius: 3}}} {
		if reflect.TypeOf(value) == kind {
			return reflect.ValueOf(value)
		}
	}
	return reflect.Zero(kind)
}
