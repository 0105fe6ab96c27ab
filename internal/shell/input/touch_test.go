package input

import (
	"testing"

	"lanternfall/player"
)

func TestStickLookAndButtonsWorkTogether(t *testing.T) {
	d := playingDesk()
	d.put(1, Point{150, 150})
	d.put(2, Point{400, 100})
	if in := d.step(); in != (player.Input{}) {
		t.Errorf("landing alone gave %+v", in)
	}
	d.put(1, Point{150, 100})
	d.put(2, Point{410, 100})
	d.put(3, d.TouchLayout().Buttons[0].Centre)
	near(t, "the look", d.frame().Look.X, 10*touchLookGain)
	in := d.tick()
	near(t, "forward", in.Move().Z, -1)
	if layout := d.TouchLayout(); in.Buttons != player.Jump || !layout.Buttons[0].Held || !layout.Stick.Held {
		t.Errorf("got %+v and %+v", in, layout)
	}
}

func TestTheStickTrailsAThumbSoThatTurningBackIsQuick(t *testing.T) {
	d := playingDesk()
	for _, x := range []float64{100, 500, 500 - 2*stickRadius} {
		d.put(1, Point{x, 200})
		d.frame()
	}
	near(t, "the move", d.tick().Move().X, -1)
}

func TestAPinchZoomsAndDoesNotLook(t *testing.T) {
	d := playingDesk()
	d.put(1, Point{300, 100})
	d.put(2, Point{340, 100})
	d.frame()
	d.put(1, Point{300 - pinchPerNotch, 100})
	d.put(2, Point{340 + 2*pinchPerNotch, 100})
	frame := d.frame()
	near(t, "the zoom", frame.Zoom, 3)
	d.lift(1)
	near(t, "the look", frame.Look.length()+d.frame().Look.length(), 0)
}

func TestACancelledTouchOrATurnedScreenReleasesTheStick(t *testing.T) {
	for name, end := range map[string]func(*desk){
		"cancelling": func(d *desk) { d.state.Touches[0].Cancelled = true },
		"turning":    func(d *desk) { d.state.Size = Point{360, 640} },
	} {
		d := playingDesk()
		d.put(1, Point{100, 200})
		d.frame()
		d.put(1, Point{100, 100})
		near(t, "forward", d.step().Move().Z, -1)
		end(d)
		if in := d.step(); in != (player.Input{}) || d.TouchLayout().Stick.Held {
			t.Errorf("after %s the hero got %+v", name, in)
		}
	}
}

func TestThePauseButtonPauses(t *testing.T) {
	d := playingDesk()
	d.put(1, d.TouchLayout().Buttons[4].Centre)
	if !d.frame().Pause || d.frame().Pause {
		t.Error("it did not pause exactly once")
	}
}

func TestTouchControlsKeepClearOfTheEdgesAndEachOther(t *testing.T) {
	for screen, scale := range map[Point]float64{
		{640, 360}: 1, {2532, 1170}: 3, {1170, 2532}: 3, {1136, 640}: 2, {640, 1136}: 2, {2732, 2048}: 2, {3840, 2160}: 1, {500, 500}: 1,
	} {
		layout := layOutTouch(screen, scale)
		circles := append(layout.Buttons[:], TouchButton{Action: Forward, Centre: layout.Stick.Base, Radius: layout.Stick.Radius})
		for i, a := range circles {
			if edge := min(a.Centre.X, a.Centre.Y, screen.X-a.Centre.X, screen.Y-a.Centre.Y) - a.Radius; edge < 19*scale {
				t.Errorf("%v: %v is %v pixels from an edge", screen, a.Action, edge)
			}
			if reach := 2 * (a.Radius + buttonReach*layout.unit) / scale; reach < 44 {
				t.Errorf("%v: %v is %v points across, too small for a thumb", screen, a.Action, reach)
			}
			for _, b := range circles[:i] {
				if a.Centre.sub(b.Centre).length() < a.Radius+b.Radius {
					t.Errorf("%v: %v overlaps %v", screen, a.Action, b.Action)
				}
			}
		}
	}
}

func TestAThumbSlidesBetweenDodgeAndJumpAndPressesEach(t *testing.T) {
	d := playingDesk()
	buttons := d.TouchLayout().Buttons
	jump, attack, dodge := buttons[0].Centre, buttons[1].Centre, buttons[2].Centre
	for i, want := range []struct {
		at   Point
		held player.Buttons
	}{{dodge, player.Dodge}, {jump, player.Jump}, {dodge, player.Dodge}, {jump, player.Jump}, {attack, player.Jump}} {
		if d.put(1, want.at); d.step().Buttons != want.held {
			t.Errorf("stop %d does not hold %b", i, want.held)
		}
	}
}
