package sim_test

import (
	"math"
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

var (
	at      = testlevel.At
	still   = physics.Vec2{}
	forward = physics.Vec2{Z: -1}
	back    = physics.Vec2{Z: 1}
	right   = physics.Vec2{X: 1}
	left    = physics.Vec2{X: -1}
)

// A run is a simulation under test, and everything that has happened in it.
type run struct {
	*sim.Sim
	t       *testing.T
	log     []logged
	highest float64
	states  map[player.State]int // ticks spent in each
}

type logged struct {
	event.Event
	tick int
}

func start(t *testing.T, b testlevel.Builder) *run { return startWith(t, b, sim.Options{}) }

func startWith(t *testing.T, b testlevel.Builder, options sim.Options) *run {
	return &run{Sim: sim.New(b.Level, options), t: t, states: map[player.State]int{}}
}

func (r *run) hold(ticks int, move physics.Vec2, buttons player.Buttons) *run {
	for range ticks {
		for _, e := range r.Step(player.NewInput(move, buttons)) {
			r.log = append(r.log, logged{e, r.Tick()})
		}
		r.highest = max(r.highest, r.pos().Y)
		r.states[r.Hero().State]++
	}
	return r
}

func (r *run) wait(ticks int) *run { return r.hold(ticks, still, 0) }

func (r *run) press(buttons player.Buttons) *run { return r.hold(1, still, buttons) }

// until holds an input until a condition is met.
func (r *run) until(move physics.Vec2, buttons player.Buttons, met func() bool) *run {
	r.t.Helper()
	for range 1200 {
		if r.hold(1, move, buttons); met() {
			return r
		}
	}
	r.t.Fatalf("still waiting after 20 s; the hero is %v at %.2f", r.Hero().State, r.pos())
	return r
}

func (r *run) grounded() bool { return r.Hero().Grounded }
func (r *run) airborne() bool { return !r.Hero().Grounded }

func (r *run) sliding() bool { return r.Hero().State == player.WallSliding }

func (r *run) saw(kind event.Kind) func() bool {
	before := r.count(kind)
	return func() bool { return r.count(kind) > before }
}

func (r *run) pos() physics.Vec3 { return r.Hero().Pos }
func (r *run) speed() float64    { return r.Hero().Vel.XZ().Len() }

func (r *run) all(kind event.Kind) (found []logged) {
	for _, e := range r.log {
		if e.Kind == kind {
			found = append(found, e)
		}
	}
	return found
}

func (r *run) count(kind event.Kind) int { return len(r.all(kind)) }

func (r *run) expect(kind event.Kind, count int) {
	r.t.Helper()
	if got := r.count(kind); got != count {
		r.t.Errorf("%d %s events, want %d", got, kind, count)
	}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.5f, want %.5f ± %g", what, got, want, within)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// ledge returns a platform that ends 4 m ahead of the spawn, high above a floor.
func ledge() testlevel.Builder {
	b := testlevel.Empty()
	b.Box(-5, -1, -4, 5, 0, 5)
	b.Box(-100, -41, -100, 100, -40, 100)
	return b
}

func slope(degrees float64) float64 { return math.Tan(degrees * math.Pi / 180) }
