// Package particle is a fixed pool of short-lived shapes: dust, sparks, embers
// and rings. It is seeded, so the same calls give the same picture.
package particle

import (
	"math"
	"math/rand/v2"

	"lanternfall/internal/graphics/view/sketch"
)

// Shape is what a particle looks like.
type Shape uint8

// The shapes.
const (
	Puff   Shape = iota // dust and smoke
	Shard               // ice and rubble
	Petal               // a flower's, which flutters
	Flame               // fire
	Mote                // a firefly: a bright point in a halo
	Spark               // a streak along its flight
	Star                // a four-pointed glint
	Zigzag              // a scrap of lightning
	Paper               // a paper lantern
	Flash               // a soft ball of light
	Ripple              // a level ring
	Halo                // a ring that faces the viewer
)

// Recipe describes a burst. Lives, speeds and sizes vary a little between its particles.
type Recipe struct {
	Shape Shape
	Count int
	Life  float32 // seconds

	Level  bool    // fly out in a level ring, not a ball
	Radius float32 // metres from the centre at birth
	Speed  float32 // outward, metres a second
	Rise   float32 // upward, metres a second

	Gravity float32 // metres a second squared; negative floats up
	Drag    float32 // share of the speed lost in a second, as a rate
	Swirl   float32 // radians a second round the burst's centre

	Size, EndSize   float32 // radius in metres
	Color, EndColor sketch.Color
}

// Tinted returns the recipe in other colours.
func (r Recipe) Tinted(color, end sketch.Color) Recipe {
	r.Color, r.EndColor = color, end
	return r
}

// Scaled returns the recipe for something so many times as big.
func (r Recipe) Scaled(by float32) Recipe {
	r.Radius, r.Speed, r.Rise, r.Size, r.EndSize = r.Radius*by, r.Speed*by, r.Rise*by, r.Size*by, r.EndSize*by
	return r
}

type particle struct {
	Recipe
	pos, vel, center sketch.Vec
	age, angle       float32
}

// Capacity is the most particles alive at once. Past it, new ones replace old.
const Capacity = 640

// Pool holds every live particle.
type Pool struct {
	live   []particle
	evict  int
	random *rand.Rand
}

// NewPool makes an empty pool.
func NewPool() *Pool {
	return &Pool{live: make([]particle, 0, Capacity), random: rand.New(rand.NewPCG(1, 2))}
}

// Clear ends every particle.
func (p *Pool) Clear() { p.live = p.live[:0] }

// Random is a number from low to high, from the pool's seeded source.
func (p *Pool) Random(low, high float32) float32 { return low + (high-low)*p.random.Float32() }

// Burst emits a recipe at a place.
func (p *Pool) Burst(r Recipe, at sketch.Vec) { p.Throw(r, at, sketch.Vec{}) }

// Trickle emits a recipe perSecond times a second, on average, if called every dt seconds.
func (p *Pool) Trickle(r Recipe, at sketch.Vec, perSecond, dt float32) {
	if dt > 0 && p.random.Float32() < perSecond*dt {
		p.Burst(r, at)
	}
}

// Throw emits a recipe with a velocity added to each particle.
func (p *Pool) Throw(r Recipe, at, velocity sketch.Vec) {
	count, start := max(r.Count, 1), p.random.Float64()
	for i := range count {
		out := sketch.Around(start + (float64(i)+0.6*p.random.Float64())/float64(count))
		if !r.Level {
			y := p.Random(-1, 1)
			out = out.Scale(float32(math.Sqrt(float64(1 - y*y))))
			out.Y = y
		}
		born := particle{Recipe: r, center: at, pos: at.Add(out.Scale(r.Radius)), angle: p.Random(0, 2*math.Pi)}
		born.vel = velocity.Add(out.Scale(r.Speed * p.Random(0.6, 1.15)))
		born.vel.Y += r.Rise * p.Random(0.5, 1.2)
		if r.Gravity < 0 { // or all that floats would rise as one sheet
			born.Gravity *= p.Random(0.2, 1.5)
		}
		if r.Shape < Flash { // rings and flashes mark exact sizes
			size := p.Random(0.7, 1.2)
			born.Life, born.Size, born.EndSize = r.Life*p.Random(0.7, 1.15), r.Size*size, r.EndSize*size
		}
		if len(p.live) < Capacity {
			p.live = append(p.live, born)
			continue
		}
		p.evict = (p.evict + 1) % Capacity
		p.live[p.evict] = born
	}
}

// Step moves the particles on by dt seconds.
func (p *Pool) Step(dt float32) {
	for i := 0; i < len(p.live); {
		q := &p.live[i]
		if q.age += dt; q.age >= q.Life {
			*q = p.live[len(p.live)-1]
			p.live = p.live[:len(p.live)-1]
			continue
		}
		q.vel.Y -= q.Gravity * dt
		q.vel = q.vel.Scale(1 / (1 + q.Drag*dt))
		q.pos = q.pos.Add(q.vel.Scale(dt))
		if turn := q.Swirl * dt; turn != 0 {
			x, z := q.pos.X-q.center.X, q.pos.Z-q.center.Z
			q.pos.X, q.pos.Z = q.pos.X+z*turn, q.pos.Z-x*turn
		}
		i++
	}
}
