package play_test

import (
	"math"
	"math/rand/v2"

	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

// A pilot chooses each tick's input.
type pilot func(*sim.Sim) player.Input

// A place is somewhere tight, and a way through it that takes the hero so high.
type place struct {
	name   string
	build  func(testlevel.Builder) pilot
	height float64
	clear  float64 // the least share of ticks in clear view
}

var places = []place{
	{"tower", tower, 10, 0.98},
	{"spiral stair", spiralStair, 10, 0.98},
	{"chimney", shaft(3, true), 10, 0.98},
	{"shaft", shaft(2.4, false), 10, 0.98},
	{"narrow shaft", shaft(1.4, false), 10, 0.98},
	{"roofed shaft", roofedShaft, 10, 0.95},
	{"corridors", corridors, 0, 0.92},
	{"low rooms", lowRooms, 0, 0.92},
	{"pillars", pillars, 0, 0.92},
}

func around(radius, degrees float64) physics.Vec2 {
	return physics.Vec2{Z: radius}.Turn(math.Sincos(degrees * math.Pi / 180))
}

// tube adds a round wall about the origin, as one mesh.
func tube(b testlevel.Builder, radius float64) {
	var triangles [][3]physics.Vec3
	for angle := 0.0; angle < 360; angle += 15 {
		p, q := around(radius, angle), around(radius, angle+15)
		triangles = append(triangles, [3]physics.Vec3{p.At(0), q.At(0), q.At(60)}, [3]physics.Vec3{p.At(0), q.At(60), p.At(60)})
	}
	b.Solid(physics.NewTerrain(triangles))
}

// steps winds steps 2.4 m wide round the origin, and returns a pilot who climbs them.
func steps(b testlevel.Builder, radius, degrees, rise float64, buttons player.Buttons) pilot {
	for i := 1.0; i*rise < 40; i++ {
		b.Turned(around(radius, i*degrees).At(i*rise-0.1), at((radius+1.2)*degrees*math.Pi/180, 0.2, 2.4), 0, i*degrees)
	}
	b.Spawn.Pos = around(radius, -degrees).At(0)
	return func(s *sim.Sim) player.Input {
		pos := s.Hero().Pos.XZ()
		if s.Tick()%240 > 200 {
			return player.Input{}
		}
		way := pos.Unit().Scale(radius).Turn(math.Sincos(0.3)).Sub(pos).Unit()
		return player.NewInput(way.Scale(0.7), buttons*player.Buttons(s.Tick()/25%2))
	}
}

func tower(b testlevel.Builder) pilot {
	tube(b, 6)
	return steps(b, 7.1, 8, 0.2, player.Jump)
}

func spiralStair(b testlevel.Builder) pilot {
	tube(b, 0.7)
	tube(b, 3.1)
	return steps(b, 1.9, 20, 0.2, 0)
}

// shaft is climbed by wall jumps, toward the camera and away from it.
func shaft(width float64, open bool) func(testlevel.Builder) pilot {
	return func(b testlevel.Builder) pilot {
		half := width / 2
		b.Box(-half-1, 0, half, half+1, 90, half+1)
		b.Box(-half-1, 0, -half-1, half+1, 90, -half)
		b.Box(-half-1, 0, -half, -half, 90, half)
		if !open {
			b.Box(half, 0, -half, half+1, 90, half)
		}
		way, held := forward, 0
		return func(s *sim.Sim) player.Input {
			hero := s.Hero()
			if held++; s.Tick() > 30 && held > 12 && (hero.Grounded || hero.State == player.WallSliding) {
				if held = 0; !hero.Grounded {
					way = hero.WallNormal
				}
				return player.NewInput(way, 0)
			}
			return player.NewInput(way, player.Jump)
		}
	}
}

func roofedShaft(b testlevel.Builder) pilot {
	b.Box(-2, 16, -2, 2, 17, 2)
	return shaft(2, false)(b)
}

// tour runs from stop to stop, round and round, and rests now and then.
func tour(stops ...physics.Vec2) pilot {
	next := 0
	return func(s *sim.Sim) player.Input {
		way := stops[next%len(stops)].Sub(s.Hero().Pos.XZ())
		if way.Len() < 0.4 {
			next++
		}
		if s.Tick()%200 > 150 {
			return player.Input{}
		}
		return player.NewInput(way.Unit(), 0)
	}
}

// room walls and roofs a square about the origin.
func room(b testlevel.Builder, half, height float64) {
	b.Box(-half-1, height, -half-1, half+1, height+1, half+1)
	for _, side := range []float64{-half - 1, half} {
		b.Box(side, 0, -half-1, side+1, height, half+1)
		b.Box(-half-1, 0, side, half+1, height, side+1)
	}
}

func corridors(b testlevel.Builder) pilot {
	room(b, 8, 3)
	b.Box(-6, 0, -6, 6, 3, 6)
	b.Spawn.Pos = at(7, 0, 0)
	return tour(physics.Vec2{X: 7, Z: -7}, physics.Vec2{X: -7, Z: -7}, physics.Vec2{X: -7, Z: 7}, physics.Vec2{X: 7, Z: 7})
}

// lowRooms are two, with a doorway between.
func lowRooms(b testlevel.Builder) pilot {
	room(b, 6, 2.4)
	b.Box(-6, 0, -0.2, -0.8, 2.4, 0.2)
	b.Box(0.8, 0, -0.2, 6, 2.4, 0.2)
	b.Spawn.Pos = at(0, 0, 3)
	north, south := physics.Vec2{Z: -1.5}, physics.Vec2{Z: 1.5}
	return tour(north, physics.Vec2{X: 5, Z: -1}, physics.Vec2{X: -4, Z: -5}, north, south, physics.Vec2{X: -5.5, Z: 5.5}, physics.Vec2{X: 5, Z: 5}, south)
}

func pillars(b testlevel.Builder) pilot {
	for x := -10.0; x <= 10; x += 4 {
		for z := -10.0; z <= 10; z += 4 {
			b.Box(x-0.7, 0, z-0.7, x+0.7, 8, z+0.7)
		}
	}
	return tour(physics.Vec2{X: 8}, physics.Vec2{X: 8, Z: -8}, physics.Vec2{X: -8, Z: -8}, physics.Vec2{X: -8})
}

// wander holds one of the eight directions, or none, for up to a second, and jumps at times.
func wander(seed uint64) pilot {
	random, in, left := rand.New(rand.NewPCG(seed, 1)), player.Input{}, 0
	return func(*sim.Sim) player.Input {
		if left--; left < 0 {
			way := around(min(1, float64(random.IntN(4))/2), 45*float64(random.IntN(8)))
			in, left = player.NewInput(way, player.Jump*player.Buttons(random.IntN(3)/2)), 15+random.IntN(45)
		}
		return in
	}
}
