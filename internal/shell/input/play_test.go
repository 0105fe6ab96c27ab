package input

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/event"
	"lanternfall/player"
)

func TestTheDefaultControlsPressTheirButtons(t *testing.T) {
	for control, want := range map[Control]player.Buttons{
		key("Space"): player.Jump, pad("South"): player.Jump, raw("Button0"): player.Jump,
		mouse("Left"): player.Attack, key("J"): player.Attack, pad("West"): player.Attack,
		mouse("Right"): player.Dodge, key("K"): player.Dodge, pad("East"): player.Dodge,
		mouse("Middle"): player.Lock, key("Q"): player.Lock, pad("LeftTrigger"): player.Lock,
	} {
		d := playingDesk()
		d.press(control)
		if first, second := d.step().Buttons, d.step().Buttons; first != want || second != want {
			t.Errorf("holding %v gave %b then %b, want %b", control, first, second, want)
		}
		d.release(control)
		if got := d.step().Buttons; got != 0 {
			t.Errorf("letting go of %v left %b held", control, got)
		}
	}
}

func TestNoPressIsLostOrDoubledAtAnyFrameRate(t *testing.T) {
	for _, fps := range []float64{8, 15, 30, 59, 60, 61, 144, 240, 1000} {
		random := rand.New(rand.NewPCG(1, uint64(fps)))
		d := playingDesk()
		made, seen, held := 0, 0, false
		owed, releaseAt, pressAt := 0.0, 0.0, 0.0
		for now := 0.0; now < 31; now += 1 / fps {
			if now >= releaseAt {
				d.release(key("Space"))
			}
			if now >= pressAt && now < 30 {
				d.release(key("Space"))
				d.press(key("Space"))
				made++
				releaseAt = now + random.Float64()*0.04
				pressAt = releaseAt + 0.035 + random.Float64()*0.1
			}
			d.frame()
			for owed += 60 / fps; owed >= 1; owed-- {
				down := d.tick().Buttons == player.Jump
				if down && !held {
					seen++
				}
				held = down
			}
		}
		if seen != made || made < 150 {
			t.Errorf("at %v fps the ticks saw %d of %d presses", fps, seen, made)
		}
	}
}

func TestASecondControlPressesAgainWhileTheFirstIsHeld(t *testing.T) {
	d := playingDesk()
	d.press(key("J"))
	got := []player.Buttons{d.step().Buttons}
	d.press(mouse("Left"))
	got = append(got, d.step().Buttons, d.step().Buttons, d.step().Buttons)
	if want := []player.Buttons{player.Attack, 0, player.Attack, player.Attack}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestKeysWalkAndEitherShiftRunsUnlessSwapped(t *testing.T) {
	for _, test := range []struct {
		keys    []Control
		swapped bool
		speed   float64
	}{
		{[]Control{key("W")}, false, 0.5},
		{[]Control{key("W"), key("D")}, false, 0.5},
		{[]Control{key("W"), key("ShiftLeft")}, false, 1},
		{[]Control{key("S"), key("A"), key("ShiftRight")}, false, 1},
		{[]Control{key("W")}, true, 1},
		{[]Control{key("W"), key("ShiftLeft")}, true, 0.5},
		{[]Control{key("W"), key("S")}, true, 0},
	} {
		d := playingDesk()
		d.Options.RunByDefault = test.swapped
		d.press(test.keys...)
		near(t, "the speed", d.step().Move().Len(), test.speed)
	}
	d := playingDesk()
	d.press(key("W"), key("D"))
	if move := d.step().Move(); move.X <= 0 || move.Z >= 0 {
		t.Errorf("W and D move toward %v, want right and forward", move)
	}
}

func TestTheDeadZoneIsRoundAndSpeedRisesFromItsEdge(t *testing.T) {
	for degrees := 0.0; degrees < 360; degrees += 7.5 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		for tilt, speed := range map[float64]float64{0.29: 0, 0.365: 0.1, 0.625: 0.5, 0.95: 1, 1: 1} {
			d := playingDesk()
			d.Options.DeadZone = 0.3
			stick := d.plug("", true).Axes
			stick[0], stick[1] = tilt*cos, tilt*sin
			move := d.step().Move()
			near(t, "X", move.X, speed*cos)
			near(t, "Z", move.Z, speed*sin)
		}
	}
}

func TestABrokenDriversValuesAreHarmless(t *testing.T) {
	d := playingDesk()
	copy(d.plug("", true).Axes, []float64{math.NaN(), math.Inf(-1), math.NaN(), math.NaN()})
	if look := d.frame().Look; look != (Point{}) {
		t.Errorf("the camera turned by %v", look)
	}
	near(t, "forward", d.tick().Move().Z, -1)
}

func TestATriggerThatWaversPressesOnce(t *testing.T) {
	d := playingDesk()
	for _, travel := range []float64{0.52, 0.47, 0.53, 0.4, 0.6} {
		d.push(pad("LeftTrigger"), travel)
		if d.step().Buttons != player.Lock {
			t.Fatalf("it let go at %v", travel)
		}
	}
}

func TestMouseLookIsTheRawMovementWhateverTheFrameTimeOrDensity(t *testing.T) {
	d := playingDesk()
	d.state.Scale = 2
	d.settle()
	d.Options.SensitivityY, d.Options.InvertY = 3, true
	for _, dt := range []float64{0.001, 0.05, 2} {
		d.state.Cursor = d.state.Cursor.add(Point{40, 10})
		if got := d.Update(640, 360, dt).Look; got != (Point{20, -15}) {
			t.Errorf("a frame of %v s looked by %v", dt, got)
		}
	}
}

func TestKeysAndSticksTurnAndZoomTheSameAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{20, 144} {
		for _, control := range []Control{key("ArrowRight"), pad("RightStickRight")} {
			d := playingDesk()
			d.press(control, pad("DpadUp"))
			var turned, zoomed float64
			for range fps {
				frame := d.Update(640, 360, 1/float64(fps))
				turned, zoomed = turned+frame.Look.X, zoomed+frame.Zoom
			}
			near(t, "a second's turn", turned, turnSpeed)
			near(t, "a second's zoom", zoomed, zoomSpeed)
		}
	}
}

func TestTheCameraDoesNotJerkWhenTheWindowMovesTheCursor(t *testing.T) {
	for name, change := range map[string]func(*desk){
		"capture":    func(d *desk) { d.SetPlaying(false); d.frame(); d.SetPlaying(true) },
		"fullscreen": func(d *desk) { d.state.Fullscreen = true },
		"resize":     func(d *desk) { d.state.Size = Point{1280, 720} },
		"monitor":    func(d *desk) { d.state.Scale = 2 },
	} {
		d := playingDesk()
		change(d)
		for range 2 { // the jump may come a frame late
			d.state.Cursor.X += 300
			if look := d.frame().Look; look != (Point{}) {
				t.Errorf("%s turned the camera by %v", name, look)
			}
		}
		d.settle()
		d.state.Cursor.X += 10
		if d.frame().Look.X == 0 {
			t.Errorf("the mouse is dead after %s", name)
		}
	}
}

func TestWithoutCaptureADragLooksAndOnlyAClickAttacks(t *testing.T) {
	d := newDesk()
	d.refuseCapture = true
	d.SetPlaying(true)
	d.state.Cursor.X += 50
	near(t, "the look of a free mouse", d.frame().Look.X, 0)

	d.press(leftClick)
	buttons := d.step().Buttons
	d.state.Cursor.X += 50
	near(t, "the look of a drag", d.frame().Look.X, 50)
	d.release(leftClick)
	if buttons|d.step().Buttons != 0 {
		t.Error("a drag attacked")
	}
	d.tap(leftClick)
	if d.tick().Buttons != player.Attack {
		t.Error("a click did not attack")
	}
}

func TestTheClickThatRecapturesTheCursorDoesNotAttack(t *testing.T) {
	d := newDesk()
	d.refuseCapture = true
	d.SetPlaying(true)
	d.refuseCapture = false
	d.tap(leftClick)
	if !d.state.CursorCaptured || d.tick().Buttons != 0 {
		t.Errorf("captured: %v", d.state.CursorCaptured)
	}
}

func TestOneWheelNotchIsOneInEveryBrowser(t *testing.T) {
	for _, pixels := range []float64{53, 100, 102, 114, 120, 133.3, 150} {
		near(t, "a notch in pixels", wheelNotches(-pixels, 0), 1)
	}
	near(t, "three notches at once", wheelNotches(360, 0), -3)
	near(t, "a notch in lines", wheelNotches(3, 1), -1)
	near(t, "a notch in pages", wheelNotches(-1, 2), 1)
	near(t, "a touchpad's step", wheelNotches(-11, 0), 0.1)
}

func TestLosingFocusCursorOrPadInterruptsAndReleasesEverything(t *testing.T) {
	for name, lose := range map[string]func(*desk){
		"the focus":  func(d *desk) { d.state.Focused = false },
		"the cursor": func(d *desk) { d.state.CursorCaptured = false },
		"a pad":      func(d *desk) { d.state.Pads = d.state.Pads[:1] },
	} {
		d := playingDesk()
		d.press(key("W"), key("Space"), pad("LeftStickLeft"), pad("West"))
		d.plug("Second pad", true)
		d.put(1, Point{100, 200})
		d.frame()
		d.put(1, Point{150, 200})
		lose(d)
		if !d.frame().Interrupted || d.frame().Interrupted {
			t.Errorf("losing %s did not interrupt exactly once", name)
		}
		d.state.Focused = true
		if in := d.step(); in != (player.Input{}) {
			t.Errorf("after losing %s the hero still gets %+v", name, in)
		}
		d.release(key("W"))
		d.frame()
		d.press(key("W"))
		near(t, "forward after pressing again", d.step().Move().Z, -1)
	}
}

func TestAWindowThatNeverHadTheFocusStillPlays(t *testing.T) {
	d := &desk{state: Snapshot{Size: Point{640, 360}, Scale: 1}}
	d.Controls = New(scripted{d})
	d.SetPlaying(true)
	d.press(pad("South"))
	if d.frame().Interrupted || d.tick().Buttons != player.Jump {
		t.Error("the pad did not jump")
	}
}

func TestARawPadIgnoresAxesThatRestAtAnEndAndCanBeSwitchedOff(t *testing.T) {
	d := playingDesk()
	d.plug("Pedals", false).Axes[1] = -1
	d.frame()
	if in := d.step(); in != (player.Input{}) || d.Device() != Keyboard {
		t.Errorf("plugging in pedals gave %+v on %v", in, d.Device())
	}
	d.push(raw("Axis1-"), 0)
	d.frame()
	d.press(raw("Axis1-"))
	near(t, "forward", d.step().Move().Z, -1)

	d.Options.RawPads = false
	d.press(raw("Button0"))
	if in := d.step(); in != (player.Input{}) {
		t.Errorf("a pad that is switched off gave %+v", in)
	}
	d.state.Pads = nil
	if d.frame().Interrupted {
		t.Error("unplugging a pad that is switched off paused the game")
	}
}

func TestOnlyTheDeviceInUseRumbles(t *testing.T) {
	hurt := []event.Event{{Kind: event.Step}, {Kind: event.Hurt}}
	d := playingDesk()
	d.tap(pad("South"))
	d.Rumble(hurt[:1])
	d.Rumble(hurt)
	d.tap(key("W"))
	d.Rumble(hurt)
	d.put(1, Point{300, 100})
	d.frame()
	d.Rumble(hurt)
	d.Options.Rumble = false
	d.Rumble(hurt)
	if want := []int{7, -1}; !slices.Equal(d.rumbled, want) {
		t.Errorf("rumbled %v, want %v", d.rumbled, want)
	}
}
