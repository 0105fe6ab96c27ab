package input

import (
	"slices"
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

func TestAPinchZoomsAndDoesNotWalkWhereverItLands(t *testing.T) {
	for name, ends := range map[string][2]Point{
		"across the middle": {{130, 300}, {260, 320}}, "right finger first": {{260, 320}, {130, 300}}, "on the stick's side": {{100, 200}, {100, 300}},
	} {
		d := uprightDesk()
		d.put(1, ends[0])
		d.wait(4)
		d.put(2, ends[1])
		d.frame()
		spread := ends[1].sub(ends[0]).limit(2 * pinchPerNotch)
		d.put(1, ends[0].sub(spread))
		d.put(2, ends[1].add(spread))
		near(t, name+": the zoom", d.frame().Zoom, 4)
		near(t, name+": the move", d.tick().Move().Len(), 0)
	}
}

func TestTwoThumbsThatWalkAndLookAreNotAPinch(t *testing.T) {
	for name, test := range map[string]struct {
		left, right Point
		frames      int
	}{
		"one is on the waiting stick": {Point{90, 580}, Point{220, 430}, 0},
		"they land far apart":         {Point{40, 420}, Point{340, 380}, 0},
		"they land one after another": {Point{130, 300}, Point{260, 320}, 15},
	} {
		d := uprightDesk()
		d.put(1, test.left)
		d.wait(test.frames)
		d.put(2, test.right)
		d.frame()
		d.put(1, test.left.add(Point{0, -60}))
		d.put(2, test.right.add(Point{10, 0}))
		near(t, name+": the look", d.frame().Look.X, 10*touchLookGain)
		near(t, name+": forward", d.tick().Move().Z, -1)
	}
}

func TestACancelledTouchReleasesTheStick(t *testing.T) {
	d := playingDesk()
	d.put(1, Point{100, 200})
	d.frame()
	d.put(1, Point{100, 100})
	near(t, "forward", d.step().Move().Z, -1)
	d.state.Touches[0].Cancelled = true
	if in := d.step(); in != (player.Input{}) || d.TouchLayout().Stick.Held {
		t.Errorf("the hero got %+v", in)
	}
}

func TestThumbsKeepTheirJobsWhenThePhoneTurns(t *testing.T) {
	for _, late := range []int{0, 5} { // a browser tells a finger's new place only when it next moves
		d := playingDesk()
		d.put(1, Point{100, 200})
		d.put(2, Point{500, 100})
		d.frame()
		d.put(1, Point{100, 100})
		d.frame()
		d.state.Size = Point{360, 640}
		d.wait(late)
		d.put(1, Point{260, 100})
		d.put(2, Point{260, 500})
		near(t, "the look at the turn", d.frame().Look.length(), 0)
		near(t, "forward", d.tick().Move().Z, -1)
		d.put(1, Point{260, 100 + 2*stickRadius})
		d.put(2, Point{270, 500})
		near(t, "the look", d.frame().Look.X, 10*touchLookGain)
		near(t, "back", d.tick().Move().Z, 1)
	}
}

func TestAThumbThatRestedThroughAMenuSteersAfterIt(t *testing.T) {
	d := newDesk()
	d.put(1, Point{100, 200})
	d.frame()
	d.SetPlaying(true)
	near(t, "the move at rest", d.step().Move().Len(), 0)
	d.put(1, Point{100, 140})
	near(t, "forward", d.step().Move().Z, -1)
}

func TestAFingerThatRestsOnTheEdgeGivesUpTheStick(t *testing.T) {
	d := playingDesk()
	d.put(1, Point{2, 100})
	d.wait(30)
	d.put(2, Point{100, 280})
	d.frame()
	d.put(2, Point{100, 220})
	near(t, "forward", d.step().Move().Z, -1)
}

func TestARestingThumbDoesNotBlockAMenu(t *testing.T) {
	d := newDesk()
	d.put(1, Point{5, 300})
	d.wait(3)
	var taps []Point
	for _, do := range []func(){
		func() { d.put(2, Point{300, 100}) },
		func() { d.lift(2); d.put(3, Point{300, 200}) }, // in one frame
		func() {},
		func() { d.lift(3) },
		func() { d.lift(1) },
	} {
		do()
		if p := d.frame().Pointer; p.Released {
			taps = append(taps, p.Pos)
		}
	}
	if !slices.Equal(taps, []Point{{300, 100}, {300, 200}}) {
		t.Errorf("tapped %v", taps)
	}
}

func TestTouchOptionsSetTheSideTheSizeAndTheDeadZone(t *testing.T) {
	d := playingDesk()
	usual := d.TouchLayout().Buttons[0]
	d.Options.Touch = TouchOptions{Size: 1.5, LeftHanded: true, DeadZone: 0.4}
	d.put(1, Point{540, 200})
	d.frame()
	jump := d.TouchLayout().Buttons[0]
	near(t, "the jump button's growth", jump.Radius/usual.Radius, 1.5)
	d.put(1, Point{540, 200 - 0.39*1.5*stickRadius})
	near(t, "the move in the dead zone", d.step().Move().Len(), 0)
	d.put(1, Point{540, 100})
	d.put(2, jump.Centre)
	if in := d.step(); in.Move().Z != -1 || in.Buttons != player.Jump || jump.Centre.X > 160 {
		t.Errorf("got %+v, with jump at %v", in, jump.Centre)
	}
}

func TestThePauseButtonPauses(t *testing.T) {
	d := playingDesk()
	d.put(1, d.TouchLayout().Buttons[5].Centre)
	if !d.frame().Pause || d.frame().Pause {
		t.Error("it did not pause exactly once")
	}
}

func TestTouchControlsKeepClearOfTheEdgesAndEachOther(t *testing.T) {
	for screen, scale := range map[Point]float64{
		{640, 360}: 1, {2532, 1170}: 3, {1170, 2532}: 3, {1136, 640}: 2, {640, 1136}: 2, {2732, 2048}: 2, {3840, 2160}: 1, {500, 500}: 1,
	} {
		for _, options := range []TouchOptions{{Size: 1}, {Size: 0.7}, {Size: 1.5}, {Size: 1.5, LeftHanded: true}} {
			layout := layOutTouch(screen, scale, options)
			circles := append(layout.Buttons[:], TouchButton{Action: Forward, Centre: layout.Stick.Base, Radius: layout.Stick.Radius})
			for i, a := range circles {
				if edge := min(a.Centre.X, a.Centre.Y, screen.X-a.Centre.X, screen.Y-a.Centre.Y) - a.Radius; edge < 19*scale {
					t.Errorf("%v: %v is %v pixels from an edge", screen, a.Action, edge)
				}
				if reach := 2 * (a.Radius + buttonReach*layout.unit) / scale; reach < 44*min(options.Size, 1) {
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
