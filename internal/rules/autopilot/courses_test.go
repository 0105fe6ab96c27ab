package autopilot_test

import (
	"math/rand/v2"
	"strconv"

	"lanternfall/combat"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/level"
	"lanternfall/physics"
)

var at = testlevel.At

// A course is a level laid toward −Z, one obstacle after another, each well within what the hero can do.
type course struct {
	testlevel.Builder
	random  *rand.Rand
	x, y, z float64 // the middle of the far edge of what is laid so far
}

var obstacles = map[string]func(*course){
	"gap":       func(c *course) { c.shift(c.between(-3, 3), c.between(-2, 1), c.between(2, 5)) },
	"long gap":  func(c *course) { c.shift(0, c.between(-1, 0), c.between(7, 10.5)) },
	"ledge":     func(c *course) { c.shift(0, c.between(1.5, 3), c.between(0, 2)) },
	"drop":      func(c *course) { c.shift(c.between(-2, 2), -c.between(3, 8), c.between(1, 5)) },
	"stones":    (*course).stones,
	"ramp":      (*course).ramp,
	"ice":       (*course).ice,
	"lava":      (*course).lava,
	"spring":    (*course).spring,
	"ferry":     (*course).ferry,
	"lift":      (*course).lift,
	"turnstile": (*course).turnstile,
	"chimney":   (*course).chimney,
	"arena":     (*course).arena,
}

func newCourse(seed uint64, names ...string) *level.Level {
	c := &course{Builder: testlevel.Empty(), random: rand.New(rand.NewPCG(seed, 7)), z: 3}
	c.pad(6, 6)
	for _, name := range names {
		obstacles[name](c)
		c.pad(c.between(3, 7), c.between(3, 7))
	}
	c.Beacon(at(c.x, c.y, c.z+1.5))
	return c.Level
}

func (c *course) between(low, high float64) float64 { return low + (high-low)*c.random.Float64() }

func (c *course) shift(x, y, gap float64) { c.x, c.y, c.z = c.x+x, c.y+y, c.z-gap }

func (c *course) pad(width, length float64) *level.Solid {
	c.z -= length
	return c.Box(c.x-width/2, c.y-1, c.z, c.x+width/2, c.y, c.z+length)
}

func (c *course) stones() {
	for range 4 {
		c.shift(c.between(-2.5, 2.5), c.between(-0.5, 1), c.between(3.5, 5))
		c.Turned(at(c.x, c.y-0.5, c.z), at(1.4, 1, 1.4), 0, c.between(0, 90))
	}
	c.shift(0, 0, 3)
}

func (c *course) ramp() {
	run := c.between(6, 10)
	rise := run * c.between(0.3, 0.9)
	c.Ramp(at(c.x, c.y, c.z), 2, run, rise)
	c.shift(0, rise, run)
}

func (c *course) ice() {
	for range 3 {
		c.pad(4, c.between(5, 8)).Surface = level.Ice
		c.shift(c.between(-2, 2), 0, c.between(2, 4))
	}
}

func (c *course) lava() {
	length := c.between(3, 7)
	c.pad(6, length)
	c.Hazard(c.x-3, c.y, c.z, c.x+3, c.y+0.3, c.z+length).Element = combat.Fire
}

func (c *course) spring() {
	height := c.between(5, 10)
	c.shift(0, 0, c.between(0, 2))
	c.pad(2, 2).Spring = height
	c.shift(0, height-1, c.between(1, 4))
}

func (c *course) ferry() {
	span := c.between(16, 28)
	c.shift(0, 0, 1)
	c.pad(3, 3).Motion = c.Motion(physics.Motion{Travel: at(0, 0, -span), Ticks: int(c.between(180, 420))})
	c.shift(0, 0, span+1)
}

func (c *course) lift() {
	height := c.between(6, 14)
	c.shift(0, 0, 1)
	c.pad(3, 3).Motion = c.Motion(physics.Motion{Travel: at(0, height, 0), Ticks: int(c.between(150, 300))})
	c.shift(0, height, 1.5)
}

func (c *course) turnstile() {
	pivot := at(c.x, c.y-0.5, c.z-12)
	c.Turned(pivot, at(20, 1, 2), 0, c.between(0, 180)).Motion = c.Motion(physics.Motion{Pivot: pivot, Spin: c.between(15, 35)})
	c.shift(0, 0, 24)
}

func (c *course) chimney() {
	width, height := c.between(2.5, 4), c.between(6, 12)
	c.pad(width, 5)
	c.Box(c.x-width/2-1, c.y, c.z, c.x-width/2, c.y+height, c.z+5)
	c.Box(c.x+width/2, c.y, c.z, c.x+width/2+1, c.y+height, c.z+5)
	c.shift(0, height, 0)
}

func (c *course) arena() {
	group := strconv.Itoa(len(c.Solids))
	c.pad(14, 14)
	for range 1 + c.random.IntN(3) {
		kind := [...]string{"chaser", "leaper", "spitter", "brute", "shielder", "flyer", "snuffer"}[c.random.IntN(7)]
		c.Enemy(kind, at(c.x+c.between(-4, 4), c.y, c.z+c.between(3, 8))).Group = group
	}
	gate := c.Box(c.x-20, c.y-10, c.z, c.x+20, c.y+15, c.z+0.5)
	gate.Gate, gate.Group = true, group
}
