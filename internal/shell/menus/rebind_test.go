package menus

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/internal/graphics/render"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
)

// A desk is the settings' tab of controls, with a scripted mouse and keyboard.
type desk struct {
	Settings
	t      *testing.T
	held   []input.Control
	cursor input.Point
}

func (d *desk) Poll(s *input.Snapshot) {
	s.Focused, s.Cursor, s.Held = true, d.cursor, append(s.Held, d.held...)
}
func (*desk) CaptureCursor(bool)                 {}
func (*desk) Rumble(int, float64, time.Duration) {}
func (*desk) KeyName(ebiten.Key) string          { return "" }

func newDesk(t *testing.T) *desk {
	d := &desk{t: t}
	d.Settings = Settings{
		Menus: &Menus{Controls: input.New(d)}, Values: new(store.DefaultSettings()),
		Renderer: new(render.Kind), Quality: new(render.Quality), Language: new("en"), Changed: func() {}, Closed: func() {},
	}
	d.Show()
	d.step(2)
	for range 3 {
		d.press(input.KeyKind, "E")
	}
	return d
}

func (d *desk) step(frames int) {
	for size := (ui.Display{W: 640, H: 360, Density: 1}); frames > 0; frames-- {
		d.Read(size, 0.05)
		d.Lay(size, 0.05, func() {})
	}
}

func (d *desk) press(kind input.Kind, name string) {
	control, _ := input.ParseControl(kind, name)
	d.held = []input.Control{control}
	d.step(1)
	d.held = nil
	d.step(1)
}

// pointAt puts the mouse on a control, which it first brings into view.
func (d *desk) pointAt(name string) {
	d.t.Helper()
	for range 30 {
		d.step(14)
		controls := d.UI.Controls()
		if i := slices.IndexFunc(controls, func(c ui.Control) bool { return c.Name == name }); i >= 0 {
			d.cursor = input.Point{X: controls[i].X, Y: controls[i].Y}
			d.step(1)
			return
		}
		d.press(input.KeyKind, "Down")
	}
	d.t.Fatalf("there is no %q among %v", name, d.UI.Controls())
}

func (d *desk) click(names ...string) {
	d.t.Helper()
	for _, name := range names {
		d.pointAt(name)
		d.press(input.MouseKind, "Left")
	}
	d.step(1)
}

func (d *desk) expect(screen string, action input.Action, want ...string) {
	d.t.Helper()
	var got []string
	for _, control := range d.Controls.Bindings.Of(action, input.Keyboard) {
		got = append(got, control.Name())
	}
	if !slices.Equal(got, want) || d.Top().Name != screen {
		d.t.Errorf("%v has %q on the %s screen; want %q on the %s screen", action, got, d.Top().Name, want, screen)
	}
}

func TestOnlyItsOwnButtonBindsTheLeftClick(t *testing.T) {
	d := newDesk(t)
	for _, box := range []string{"Jump 1", "Jump 2"} {
		d.click(box)
		d.press(input.MouseKind, "Left") // a double click
		d.step(14)
		d.expect(ListenScreen, input.Attack, "Left", "J")
		d.cursor = input.Point{X: 5, Y: 5}
		d.press(input.MouseKind, "Left") // to dismiss it
		d.expect(SettingsScreen, input.Attack, "Left", "J")
	}
	d.click("Jump 2", "Left click")
	d.expect(SettingsScreen, input.Jump, "Left", "Space")
	d.expect(SettingsScreen, input.Attack, "J")
	d.click("Jump 2")
	d.press(input.MouseKind, "Middle")
	d.expect(SettingsScreen, input.Jump, "Middle", "Space")
}

func TestOneBoxIsClearedByPointerOrByKeyAndStaysClearInTheFile(t *testing.T) {
	d := newDesk(t)
	d.click("Attack 1", "Clear")
	d.expect(SettingsScreen, input.Attack, "Left")
	d.pointAt("Dodge 2")
	d.press(input.KeyKind, "Delete")
	d.expect(SettingsScreen, input.Dodge, "K")
	if read, warnings, err := input.ParseBindings(d.Controls.Bindings.XML()); err != nil || warnings != nil || !read.Equal(d.Controls.Bindings) {
		t.Errorf("the file gives %v, %q and\n%v", err, warnings, read)
	}
}

func TestClickingASettingsNameChangesNothing(t *testing.T) {
	d := newDesk(t)
	for _, name := range []string{"Touch size", "Touch buttons", "Rumble", "Reset bindings"} {
		d.pointAt(name)
		d.cursor.X = 100
		d.press(input.MouseKind, "Left")
		if *d.Values != store.DefaultSettings() || d.Top().Name != SettingsScreen || d.Top().Page.Focus != name {
			t.Fatalf("%s left %+v, with the focus on %q", name, *d.Values, d.Top().Page.Focus)
		}
	}
}

func TestTheTouchSettingsReachTheControls(t *testing.T) {
	d := newDesk(t)
	for _, name := range []string{"Touch size", "Touch buttons", "Touch dead zone"} {
		d.pointAt(name)
		d.press(input.KeyKind, "Right")
	}
	if got := d.Values.Input().Touch; got != (input.TouchOptions{Size: 1.1, LeftHanded: true, DeadZone: 0.15}) {
		t.Errorf("got %+v", got)
	}
}
