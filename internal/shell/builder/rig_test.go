package builder

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/display"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

// A rig is a builder with scripted devices and no window.
type rig struct {
	*Builder
	t       testing.TB
	home    string
	devices *devices
	played  []Tryout
}

type devices struct{ input.Snapshot }

func (d *devices) Poll(s *input.Snapshot) {
	s.Focused, s.Cursor, s.Typed, s.Wheel = true, d.Cursor, d.Typed, d.Wheel
	s.Held, s.Touches, s.Pads = append(s.Held, d.Held...), append(s.Touches, d.Touches...), append(s.Pads, d.Pads...)
	d.Typed = nil
}
func (*devices) CaptureCursor(bool)                 {}
func (*devices) Rumble(int, float64, time.Duration) {}
func (*devices) KeyName(ebiten.Key) string          { return "" }

func newRig(t testing.TB, width, height int) *rig {
	r := &rig{t: t, home: t.TempDir(), devices: &devices{}}
	m, settings := &menus.Menus{Controls: input.New(r.devices)}, store.DefaultSettings()
	r.Builder = New(Host{Menus: m, Files: store.Open(r.home), Display: display.New(&settings, &m.UI), Enter: func() {}, Play: func(t Tryout) { r.played = append(r.played, t) }})
	r.Display.Size = ui.Display{W: width, H: height, Density: 1}
	t.Cleanup(r.Files.Flush)
	if err := r.OpenLatest(); err != nil {
		t.Fatal(err)
	}
	r.step(5)
	return r
}

func (r *rig) step(frames int) {
	for range frames {
		r.Menus.Read(r.Display.Size, 0.1)
		r.Before(0.1)
		r.photos.budget = 0 // they have a test of their own
		r.Menus.Lay(r.Display.Size, 0.1, func() {})
		r.After()
	}
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); r.step(1) {
		if time.Sleep(time.Millisecond); time.Since(start) > 40*time.Second {
			r.t.Fatal("never saw", what)
		}
	}
}

func (r *rig) hold(kind input.Kind, names ...string) {
	r.devices.Held = nil
	for _, name := range names {
		control, _ := input.ParseControl(kind, name)
		r.devices.Held = append(r.devices.Held, control)
	}
	r.step(1)
}

func (r *rig) key(names ...string) {
	r.hold(input.KeyKind, names...)
	r.hold(input.KeyKind)
}

// A stroke presses at the first pixel, passes through the others, and lets go.
type stroke func(through ...pixel)

func (r *rig) mouse(through ...pixel) {
	r.devices.Cursor = through[0]
	r.step(1)
	for _, r.devices.Cursor = range through {
		r.hold(input.MouseKind, "Left")
	}
	r.hold(input.MouseKind)
	r.step(7) // or the next would be a double click
}

func (r *rig) finger(through ...pixel) {
	for _, at := range through {
		r.devices.Touches = []input.Finger{{ID: 1, Pos: at}}
		r.step(1)
	}
	r.devices.Touches = nil
	r.step(8)
}

func (r *rig) control(name string) pixel {
	r.t.Helper()
	controls := r.Menus.UI.Controls()
	i := slices.IndexFunc(controls, func(c ui.Control) bool { return c.Name == name })
	if i < 0 {
		r.t.Fatalf("there is no %q on the %s screen, among %v", name, r.Menus.Top().Name, controls)
	}
	return pixel{X: controls[i].X, Y: controls[i].Y}
}

func (r *rig) tap(with stroke, names ...string) {
	r.t.Helper()
	for _, name := range names {
		with(r.control(name))
	}
}

func (r *rig) pixelOf(x, y, z float64) pixel {
	at, _ := r.eye.project(physics.Vec3{X: x, Y: y, Z: z})
	return at
}

func (r *rig) only(kind string) *plan.Part {
	r.t.Helper()
	i := r.plan().Find(parts.ByName(kind).ID)
	if i < 0 {
		r.t.Fatal("the level has no", kind)
	}
	return r.plan().Parts[i]
}

func (r *rig) wantAt(kind string, x, y, z float64) {
	r.t.Helper()
	if at := r.only(kind).At.Vec(); at != (physics.Vec3{X: x, Y: y, Z: z}) {
		r.t.Errorf("the %s is at %v, not %v, %v, %v", kind, at, x, y, z)
	}
}
