//go:build e2e

package guest

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"lanternfall/internal/shell/ui"
)

// A device is one way to play, used alone.
type device interface {
	// choose works the menu control with a name.
	choose(name string)
	// nextTab turns to the settings' second tab.
	nextTab()
	back()
	pause()
	jump()
	forward(held bool)
}

var devices = map[string]func(*guest) device{
	"keyboard": func(g *guest) device { return keyboard{g} },
	"gamepad":  func(g *guest) device { return plugIn(g) },
	"touch":    func(g *guest) device { return touch{g} },
	"mouse":    func(g *guest) device { return mouse{keyboard{g}} },
}

func (g *guest) control(name string) (ui.Control, bool) {
	controls := g.Status().Controls
	at := slices.IndexFunc(controls, func(c ui.Control) bool { return c.Name == name })
	if at < 0 {
		return ui.Control{}, false
	}
	return controls[at], true
}

// steer moves the focus down, and then along the row, until it is on a control.
func (g *guest) steer(name string, down, left, right func()) {
	g.t.Helper()
	for range 80 {
		focus := g.Status().Focus
		if focus == name {
			return
		}
		from, _ := g.control(focus)
		switch to, shown := g.control(name); {
		case shown && to.Y == from.Y && to.X < from.X:
			left()
		case shown && to.Y == from.Y:
			right()
		default:
			down()
		}
		g.frames(12) // lets a list scroll
	}
	g.t.Fatalf("the focus never came to %q: %+v", name, g.Status())
}

type keyboard struct{ *guest }

func (k keyboard) press(key ebiten.Key) {
	k.PressKey(key)
	k.frames(2)
	k.ReleaseKey(key)
	k.frames(2)
}

func (k keyboard) choose(name string) {
	key := func(key ebiten.Key) func() { return func() { k.press(key) } }
	k.steer(name, key(ebiten.KeyArrowDown), key(ebiten.KeyArrowLeft), key(ebiten.KeyArrowRight))
	k.press(ebiten.KeyEnter)
}

func (k keyboard) nextTab() { k.press(ebiten.KeyE) }
func (k keyboard) back()    { k.press(ebiten.KeyEscape) }
func (k keyboard) pause()   { k.press(ebiten.KeyEscape) }
func (k keyboard) jump()    { k.press(ebiten.KeySpace) }

func (k keyboard) forward(held bool) {
	if held {
		k.PressKey(ebiten.KeyW)
	} else {
		k.ReleaseKey(ebiten.KeyW)
	}
}

// mouse works the menus by pointing, and plays with the keyboard's help.
type mouse struct{ keyboard }

func (m mouse) click(x, y float64) {
	m.MoveCursor(x, y)
	m.frames(5)
	m.PressMouseButton(ebiten.MouseButtonLeft)
	m.frames(2)
	m.ReleaseMouseButton(ebiten.MouseButtonLeft)
	m.frames(2)
}

func (m mouse) choose(name string) {
	c := m.scrollTo(name, func() { m.ScrollWheel(0, -1) })
	m.click(c.X, c.Y)
}

func (m mouse) nextTab() { m.click(m.secondTab()) }
func (m mouse) back()    { m.choose("Back") }

func (g *guest) scrollTo(name string, scroll func()) ui.Control {
	g.t.Helper()
	for range 40 {
		if c, shown := g.control(name); shown {
			return c
		}
		scroll()
		g.frames(40)
	}
	g.t.Fatalf("%q never came into view: %+v", name, g.Status())
	return ui.Control{}
}

func (g *guest) secondTab() (x, y float64) {
	strip, _ := g.control("Tabs")
	back, _ := g.control("Back")
	return strip.X - 0.43*(strip.X-back.X), strip.Y
}

type gamepad struct {
	*guest
	state vmhost.GamepadState
}

func plugIn(g *guest) *gamepad {
	p := &gamepad{g, vmhost.GamepadState{
		Name: "Test pad", Axes: make([]float64, 4), Buttons: make([]bool, 17),
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		p.state.StandardAxes[axis] = 0
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		p.state.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	p.send()
	return p
}

func (p *gamepad) send() {
	p.UpdateGamepads([]vmhost.GamepadState{p.state})
	p.frames(2)
}

func (p *gamepad) press(button ebiten.StandardGamepadButton) {
	p.state.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
	p.send()
	p.state.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	p.send()
}

func (p *gamepad) choose(name string) {
	button := func(b ebiten.StandardGamepadButton) func() { return func() { p.press(b) } }
	p.steer(name, button(ebiten.StandardGamepadButtonLeftBottom), button(ebiten.StandardGamepadButtonLeftLeft), button(ebiten.StandardGamepadButtonLeftRight))
	p.jump()
}

func (p *gamepad) nextTab() { p.press(ebiten.StandardGamepadButtonFrontTopRight) }
func (p *gamepad) back()    { p.press(ebiten.StandardGamepadButtonRightRight) }
func (p *gamepad) pause()   { p.press(ebiten.StandardGamepadButtonCenterRight) }
func (p *gamepad) jump()    { p.press(ebiten.StandardGamepadButtonRightBottom) }

func (p *gamepad) forward(held bool) {
	p.state.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = 0
	if held {
		p.state.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = -1
	}
	p.send()
}

type touch struct{ *guest }

const finger, thumb ebiten.TouchID = 1, 2

func (t touch) swipe(x, y, dy float64) {
	t.PressTouch(finger, x, y)
	for i := range 5 {
		t.frames(1)
		t.MoveTouch(finger, x, y+dy*float64(i+1)/5)
	}
	t.frames(6)
	t.ReleaseTouch(finger)
	t.frames(2)
}

func (t touch) choose(name string) {
	c := t.scrollTo(name, func() {
		size := t.screen.Bounds().Size()
		t.swipe(float64(size.X)*0.4, float64(size.Y)*0.6, -float64(size.Y)/4)
	})
	t.swipe(c.X, c.Y, 0)
}

func (t touch) nextTab() {
	x, y := t.secondTab()
	t.swipe(x, y, 0)
}

func (t touch) back()  { t.choose("Back") }
func (t touch) pause() { t.choose("pause") }
func (t touch) jump()  { t.choose("jump") }

func (t touch) forward(held bool) {
	if !held {
		t.ReleaseTouch(thumb)
		return
	}
	stick, _ := t.control("stick")
	t.PressTouch(thumb, stick.X, stick.Y)
	t.frames(2)
	t.MoveTouch(thumb, stick.X, stick.Y-90)
}
