package input

import (
	"testing"

	"lanternfall/event"
	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/physics"
	"lanternfall/player"
)

// A thumb works the buttons of a running hero, never two at once.
type thumb struct {
	*desk
	onPad bool
	run   *play.Run
	seen  map[event.Kind]int
	ticks map[player.State]int
}

// eachThumb tries a move on a pad and on the glass, with the stick pushed forward.
func eachThumb(t *testing.T, try func(*testing.T, *thumb)) {
	for name, onPad := range map[string]bool{"pad": true, "touch": false} {
		h := &thumb{desk: playingDesk(), onPad: onPad, seen: map[event.Kind]int{}, ticks: map[player.State]int{}}
		h.run = play.Of(sim.New(testlevel.Field().Level, sim.Options{}))
		if onPad {
			h.press(pad("LeftStickUp"))
		} else {
			h.put(1, Point{100, 280})
			h.frame()
			h.put(1, Point{100, 200})
		}
		h.pass(30)
		t.Run(name, func(t *testing.T) { try(t, h) })
	}
}

func (h *thumb) pass(ticks int) {
	for range ticks {
		h.frame()
		for _, e := range h.run.Advance(physics.TickSeconds, func() (player.Input, bool) { return h.run.WithGlide(h.tick()), true }) {
			h.seen[e.Kind]++
		}
		h.ticks[h.run.Sim.Hero().State]++
	}
}

func (h *thumb) centre(action Action) Point {
	for _, button := range h.TouchLayout().Buttons {
		if button.Action == action {
			return button.Centre
		}
	}
	return Point{}
}

// hold presses a button for some ticks, and then lifts for some more.
func (h *thumb) hold(action Action, ticks, lifted int) {
	if button := h.Bindings.Of(action, Gamepad)[0]; h.onPad {
		h.press(button)
		h.pass(ticks)
		h.release(button)
	} else {
		h.put(2, h.centre(action))
		h.pass(ticks)
		h.lift(2)
	}
	h.pass(lifted)
}

// flight waits for the landing, and returns how far ahead of a place it is.
func (h *thumb) flight(from physics.Vec3) float64 {
	for range 300 {
		if h.pass(1); h.run.Sim.Hero().Grounded {
			break
		}
	}
	return from.Z - h.run.Sim.Hero().Pos.Z
}

func TestOneThumbSpins(t *testing.T) {
	eachThumb(t, func(t *testing.T, h *thumb) {
		h.hold(Spin, 40, 60)
		if h.seen[event.Spin] != 1 || h.seen[event.Attack]+h.seen[event.Dodge] > 0 {
			t.Errorf("saw %v", h.seen)
		}
	})
}

func TestOneThumbLongJumpsWhetherItIsQuickOrSlow(t *testing.T) {
	for _, between := range []int{1, 8, 16, 28} { // with the press, up to 0.55 s
		eachThumb(t, func(t *testing.T, h *thumb) {
			h.hold(Dodge, 5, between)
			from := h.run.Sim.Hero().Pos
			h.hold(Jump, 5, 0)
			if metres := h.flight(from); h.seen[event.LongJump] != 1 || metres < 9 {
				t.Errorf("after %d ticks it went %.1f m, and saw %v", between, metres, h.seen)
			}
		})
	}
}

func TestOneThumbGlidesOutOfALongJump(t *testing.T) {
	eachThumb(t, func(t *testing.T, h *thumb) {
		h.hold(Dodge, 5, 6)
		h.hold(Jump, 6, 14)
		h.hold(Jump, 130, 0)
		if h.seen[event.LongJump] != 1 || h.seen[event.AirJump] != 1 || h.seen[event.Glide] != 1 || h.ticks[player.Gliding] < 60 {
			t.Errorf("glided for %d ticks, and saw %v", h.ticks[player.Gliding], h.seen)
		}
	})
}

func TestARockingThumbChainsLongJumps(t *testing.T) {
	eachThumb(t, func(t *testing.T, h *thumb) {
		move := func(from, to Action) {
			if h.onPad {
				h.hold(to, 8, 2)
				return
			}
			for i := range 11 {
				h.put(2, h.centre(from).add(h.centre(to).sub(h.centre(from)).times(float64(i)/10)))
				h.pass(1)
			}
		}
		move(Dodge, Dodge)
		for range 3 {
			move(Dodge, Jump)
			h.pass(34)
			move(Jump, Dodge)
		}
		if h.seen[event.LongJump] != 3 || h.seen[event.AirJump]+h.seen[event.Glide]+h.seen[event.Spin] > 0 {
			t.Errorf("saw %v", h.seen)
		}
	})
}
