package enemy_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"lanternfall/enemy"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
)

var mazeCount = flag.Int("mazes", 40, "how many random mazes to run")

const (
	mazeSide   = 8   // rooms
	deckHeight = 2.5 // metres
)

// A maze is a square of rooms, turned at any angle. On its
// north side a ramp climbs to a bridge that runs back over the rooms.
type maze struct {
	testlevel.Builder
	room     float64 // metres
	yaw      float64 // degrees
	places   []physics.Vec3
	passages map[[2]int]bool // between places
}

// world takes a point from the maze's own frame, in rooms and metres of height.
func (m *maze) world(x, y, z float64) physics.Vec3 {
	return physics.Vec2{X: x * m.room, Z: z * m.room}.Turn(physics.SinCos(m.yaw * math.Pi / 180)).At(y)
}

func (m *maze) place(x, y, z float64) int {
	m.places = append(m.places, m.world(x, y, z))
	return len(m.places) - 1
}

func (m *maze) join(a, b int) { m.passages[[2]int{a, b}], m.passages[[2]int{b, a}] = true, true }

func newMaze(random *rand.Rand) *maze {
	m := &maze{Builder: testlevel.Empty(), room: 1.8 + 2*random.Float64(), passages: map[[2]int]bool{}}
	if random.IntN(3) > 0 {
		m.yaw = 90 * random.Float64()
	}
	for i := range mazeSide * mazeSide {
		m.place(float64(i%mazeSide), 0, float64(i/mazeSide))
	}
	m.dig(random, 0, map[int]bool{})
	thickness := 0.05 + 0.4*random.Float64()
	for i := range mazeSide * mazeSide {
		x, z := float64(i%mazeSide), float64(i/mazeSide)
		m.Turned(m.world(x, -0.5, z), at(m.room, 1, m.room), 0, m.yaw)
		// The outside has no wall, only a drop.
		if x < mazeSide-1 && !m.passages[[2]int{i, i + 1}] {
			m.Turned(m.world(x+0.5, 1.1, z), at(thickness, 2.2, m.room+thickness), 0, m.yaw)
		}
		if z < mazeSide-1 && !m.passages[[2]int{i, i + mazeSide}] {
			m.Turned(m.world(x, 1.1, z+0.5), at(m.room+thickness, 2.2, thickness), 0, m.yaw)
		}
	}
	m.addBridge(random.IntN(mazeSide - 1))
	return m
}

// dig opens passages depth first, and now and then one more, which makes a loop.
func (m *maze) dig(random *rand.Rand, room int, dug map[int]bool) {
	dug[room] = true
	for _, side := range random.Perm(4) {
		x, z := room%mazeSide+[]int{1, -1, 0, 0}[side], room/mazeSide+[]int{0, 0, 1, -1}[side]
		if x < 0 || z < 0 || x >= mazeSide || z >= mazeSide {
			continue
		}
		if next := z*mazeSide + x; !dug[next] {
			m.join(room, next)
			m.dig(random, next, dug)
		} else if random.IntN(12) == 0 {
			m.join(room, next)
		}
	}
}

func (m *maze) addBridge(column int) {
	x := float64(column)
	m.Solid(physics.NewWedge([3]physics.Vec3{m.world(x-0.4, 0, -0.5), m.world(x-0.4, 0, -2.5), m.world(x-0.4, deckHeight, -2.5)}, m.world(0.8, 0, 0)))
	m.Turned(m.world(x+0.5, deckHeight-0.1, -3), at(2*m.room, 0.2, m.room), 0, m.yaw)
	m.Turned(m.world(x+1, deckHeight-0.1, mazeSide/2-1.5), at(0.8*m.room, 0.2, (mazeSide+2)*m.room), 0, m.yaw)
	last := column
	stops := []int{m.place(x, 0, -0.5), m.place(x, deckHeight, -2.5), m.place(x, deckHeight, -3), m.place(x+1, deckHeight, -3)}
	for z := range mazeSide {
		stops = append(stops, m.place(x+1, deckHeight, float64(z)))
	}
	for _, stop := range stops {
		m.join(last, stop)
		last = stop
	}
}

// shortest returns the length of the shortest walk between two places, without the navgrid:
// it finds the rooms on the way, and then pulls the line through them as tight as a chaser's body allows.
func (m *maze) shortest(from, to int) float64 {
	before := map[int]int{from: from}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for next := range m.places {
			if _, seen := before[next]; !seen && m.passages[[2]int{queue[0], next}] {
				before[next], queue = queue[0], append(queue, next)
			}
		}
	}
	line := []physics.Vec3{m.places[to]}
	for place := to; place != from; place = before[place] {
		for step := 1.0; step <= 4; step++ {
			line = append(line, m.places[place].Lerp(m.places[before[place]], step/4))
		}
	}
	world, body := m.World(), physics.Capsule{Radius: 0.45, Height: 0.9}
	for range 60 {
		for i := 1; i < len(line)-1; i++ {
			tighter := line[i].Lerp(line[i-1].Lerp(line[i+1], 0.5), 0.5)
			if _, sunk := world.Overlaps(body, tighter.Up(0.4)); !sunk && !world.Sees(tighter.Up(0.4), tighter.Up(-0.4)) {
				line[i] = tighter
			}
		}
	}
	length := 0.0
	for i := 1; i < len(line); i++ {
		length += line[i].Dist(line[i-1])
	}
	return length
}

func TestInRandomMazesAChaserReachesTheHeroInGoodTimeAndNeverSticksOrFalls(t *testing.T) {
	worst := 0.0
	for seed := range *mazeCount {
		random := rand.New(rand.NewPCG(uint64(seed), 5))
		m := newMaze(random)
		from, to := random.IntN(len(m.places)), random.IntN(len(m.places))
		if seed%2 == 0 {
			// One on the bridge, and the other straight under it.
			from = len(m.places) - 1 - random.IntN(mazeSide)
			for to = 0; m.places[to].XZ().Dist(m.places[from].XZ()) > 0.01; to++ {
			}
			if seed%4 == 0 {
				from, to = to, from
			}
		}
		m.Spawn.Pos = m.places[to]
		m.Enemy("chaser", m.places[from]).Alert = true
		s := newTrial(m.Level)

		ideal := m.shortest(from, to) / 3.5 * second
		still := 0
		s.until(int(1.5*ideal)+second, func() bool {
			if got := s.Status(0); got.State == enemy.Chase && got.Vel.Len() < 0.5 {
				still++
			} else {
				still = 0
			}
			return s.struck() || still > second/2 || s.Pos(0).Y < -0.1
		})
		if !s.struck() {
			t.Errorf("maze %d: after %d ticks (the shortest route takes %.0f) it is at %v, not %v", seed, s.Tick, ideal, s.Pos(0), s.HeroPos)
		}
		if ideal > 5*second {
			worst = max(worst, float64(s.Tick)/ideal)
		}
	}
	t.Logf("on routes of over 5 s, the slowest chase took %.2f times the shortest route's time", worst)
}
