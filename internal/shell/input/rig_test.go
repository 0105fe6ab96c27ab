package input

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lanternfall/physics"
	"lanternfall/player"
)

const frameSeconds = 1.0 / 60

// desk is scripted hardware: a test sets its state, then runs a frame.
type desk struct {
	*Controls
	state         Snapshot
	refuseCapture bool
	keyNames      map[ebiten.Key]string
	rumbled       []int
}

func newDesk() *desk {
	d := &desk{state: Snapshot{Size: Point{640, 360}, Scale: 1, Focused: true}}
	d.Controls = New(scripted{d})
	d.settle()
	return d
}

func playingDesk() *desk {
	d := newDesk()
	d.SetPlaying(true)
	d.settle()
	return d
}

func uprightDesk() *desk {
	d := playingDesk()
	d.state.Size = Point{390, 664}
	d.settle()
	return d
}

type scripted struct{ *desk }

func (s scripted) Poll(into *Snapshot) {
	*into = s.state
	into.Held, into.Struck = slices.Clone(s.state.Held), slices.Clone(s.state.Struck)
	into.Pads, into.Touches = slices.Clone(s.state.Pads), slices.Clone(s.state.Touches)
	s.state.Struck, s.state.Wheel = nil, 0
}

func (s scripted) CaptureCursor(capture bool) { s.state.CursorCaptured = capture && !s.refuseCapture }

func (s scripted) Rumble(pad int, _ float64, _ time.Duration) { s.rumbled = append(s.rumbled, pad) }

func (s scripted) KeyName(key ebiten.Key) string { return s.keyNames[key] }

func (d *desk) frame() Frame { return d.Update(int(d.state.Size.X), int(d.state.Size.Y), frameSeconds) }

func (d *desk) settle() { d.wait(settleFrames + 1) }

func (d *desk) wait(frames int) {
	for range frames {
		d.frame()
	}
}

// tick is taken with the camera facing -Z.
func (d *desk) tick() player.Input {
	return d.Tick(func(right, forward float64) physics.Vec2 { return physics.Vec2{X: right, Z: -forward} })
}

func (d *desk) step() player.Input {
	d.frame()
	return d.tick()
}

// press pushes controls all the way. Those of a pad are on the first, plugged in if need be.
func (d *desk) press(controls ...Control) {
	for _, control := range controls {
		if onKeyboard(control) {
			d.state.Held, d.state.Struck = append(d.state.Held, control), append(d.state.Struck, control)
		} else {
			d.push(control, 1)
		}
	}
}

func (d *desk) release(controls ...Control) {
	for _, control := range controls {
		if onKeyboard(control) {
			d.state.Held = without(d.state.Held, control.overlaps)
		} else {
			d.push(control, 0)
		}
	}
}

// tap holds a control for one frame and returns that frame.
func (d *desk) tap(control Control) Frame {
	d.press(control)
	frame := d.frame()
	d.release(control)
	d.frame()
	return frame
}

func (d *desk) push(control Control, travel float64) {
	if len(d.state.Pads) == 0 {
		d.plug("Test pad", control.Kind == PadKind)
		d.frame()
	}
	pad, buttons := &d.state.Pads[0], standardButtons
	if control.Kind == RawKind {
		buttons = maxRawButtons
	}
	if axis := control.code - buttons; axis < 0 {
		pad.Buttons[control.code] = travel
	} else {
		pad.Axes[axis/2] = travel * float64(axis%2*2-1)
	}
}

func (d *desk) plug(name string, standard bool) *PadState {
	d.state.Pads = append(d.state.Pads, PadState{
		ID: 7 + len(d.state.Pads), Name: name, Standard: standard, Buttons: make([]float64, 20), Axes: make([]float64, 6),
	})
	return &d.state.Pads[len(d.state.Pads)-1]
}

func (d *desk) put(id int, pos Point) {
	d.lift(id)
	d.state.Touches = append(d.state.Touches, Finger{ID: id, Pos: pos})
}

func (d *desk) lift(id int) {
	d.state.Touches = slices.DeleteFunc(d.state.Touches, func(f Finger) bool { return f.ID == id })
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-3) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
