package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestMenusAndPauseWorkWithNothingBound(t *testing.T) {
	for control, want := range map[Control]Menu{
		key("ArrowUp"): {Up: true}, key("S"): {Down: true}, pad("DpadLeft"): {Left: true}, pad("LeftStickRight"): {Right: true},
		key("Enter"): {Confirm: true}, pad("South"): {Confirm: true}, raw("Button0"): {Confirm: true}, raw("Axis1+"): {Down: true},
		key("Escape"): {Back: true}, pad("East"): {Back: true}, key("Tab"): {NextTab: true}, pad("LeftBumper"): {PrevTab: true},
	} {
		d := newDesk()
		d.Bindings = Bindings{}
		if frame := d.tap(control); frame.Menu != want || frame.Pause {
			t.Errorf("%v gave %+v", control, frame)
		}
	}
	for _, control := range []Control{key("Escape"), pad("Start")} {
		d := playingDesk()
		d.Bindings = Bindings{}
		if !d.tap(control).Pause {
			t.Errorf("%v did not pause", control)
		}
	}
}

func TestAHeldDirectionRepeatsAfterADelay(t *testing.T) {
	d := newDesk()
	d.press(key("ArrowDown"))
	var moves []int
	for i := range 40 {
		if d.frame().Menu.Down {
			moves = append(moves, i)
		}
	}
	if len(moves) != 4 || moves[0] != 0 || moves[1] != 23 || moves[2] != 29 {
		t.Errorf("it moved in frames %v", moves)
	}
}

func TestPressesDoNotCrossBetweenMenusAndPlay(t *testing.T) {
	d := newDesk()
	d.press(key("Space"), key("W"))
	d.frame()
	d.SetPlaying(true)
	if in := d.step(); in.Buttons != 0 || in.MoveZ == 0 {
		t.Errorf("after confirming with Space and W held the hero got %+v, want only a walk", in)
	}
	d.press(leftClick)
	d.frame()
	d.SetPlaying(false)
	d.release(leftClick)
	for range 60 {
		if frame := d.frame(); frame.Menu != (Menu{}) || frame.Pointer.Released || frame.Interrupted {
			t.Fatalf("what was held in play worked the menu: %+v", frame)
		}
	}
}

func TestTheEscThatFreesTheCursorDoesNotAlsoCloseThePauseMenu(t *testing.T) {
	d := playingDesk()
	d.state.CursorCaptured = false
	d.frame()
	d.SetPlaying(false)
	if d.tap(escapeKey).Menu.Back {
		t.Error("the same Esc went back")
	}
	for range 20 {
		d.frame()
	}
	if !d.tap(escapeKey).Menu.Back {
		t.Error("a later Esc did not go back")
	}
}

func TestAPadDoesNotWorkTheMenusOfAWindowInTheBackground(t *testing.T) {
	d := newDesk()
	d.state.Focused = false
	d.frame()
	if d.tap(pad("South")).Menu.Confirm {
		t.Error("it confirmed")
	}
	d.state.Focused = true
	if !d.tap(pad("South")).Menu.Confirm {
		t.Error("it stayed dead when the focus came back")
	}
}

func TestATapClicksWhereItLiftsAndACancelledTouchDoesNot(t *testing.T) {
	d := newDesk()
	d.put(1, Point{10, 20})
	if p := d.frame().Pointer; !p.Pressed || !p.Down || !p.Touch {
		t.Errorf("landing gave %+v", p)
	}
	d.lift(1)
	if p := d.frame().Pointer; !p.Released || p.Down || p.Pos != (Point{10, 20}) {
		t.Errorf("lifting gave %+v", p)
	}
	d.put(2, Point{10, 20})
	d.frame()
	d.state.Touches[0].Cancelled = true
	cancelled := d.frame().Pointer
	d.lift(2)
	if cancelled.Released || cancelled.Down || d.frame().Pointer.Released {
		t.Error("a cancelled touch clicked")
	}
}

func TestTwoClicksInTwoSlowFramesAreTwoClicks(t *testing.T) {
	d := newDesk()
	clicks := 0
	for i := range 6 {
		d.release(leftClick)
		if i < 2 {
			d.press(leftClick)
		}
		if d.frame().Pointer.Released {
			clicks++
		}
	}
	if clicks != 2 {
		t.Errorf("got %d clicks", clicks)
	}
}

func TestListeningHearsOneControlOfItsDeviceAndMutesTheMenu(t *testing.T) {
	d := newDesk()
	d.Listen(KeyKind)
	if frame := d.tap(pad("South")); frame.Heard != (Control{}) || frame.Menu.Confirm {
		t.Errorf("a pad gave %+v", frame)
	}
	if frame := d.tap(key("Enter")); frame.Heard != (Control{}) {
		t.Errorf("the second half of a double press gave %+v", frame)
	}
	d.wait(30)
	if frame := d.tap(rightClick); frame.Heard != (Control{}) {
		t.Errorf("a click gave %+v", frame)
	}
	if frame := d.tap(key("Enter")); frame.Heard != key("Enter") || frame.Menu.Confirm || d.Listening() {
		t.Errorf("Enter gave %+v", frame)
	}
	d.Listen(KeyKind)
	if heard := d.tap(key("ControlLeft")).Heard; heard != key("Control") {
		t.Errorf("heard %v", heard)
	}
}

func TestListeningCanBeGivenUpOnEveryDevice(t *testing.T) {
	for name, giveUp := range map[string]func(*desk){
		"Esc":     func(d *desk) { d.press(escapeKey) },
		"Start":   func(d *desk) { d.press(startButton) },
		"waiting": func(d *desk) { d.listenLeft = frameSeconds / 2 },
	} {
		d := newDesk()
		d.Listen(PadKind)
		giveUp(d)
		if frame := d.frame(); d.Listening() || frame.Heard != (Control{}) || frame.Menu.Back || frame.Pause {
			t.Errorf("%s gave %+v", name, frame)
		}
	}
}

func TestARawPadCanBeBoundByHand(t *testing.T) {
	d := newDesk()
	d.plug("Arcade stick", false).Axes[4] = -1 // a trigger at rest
	d.frame()
	d.Listen(RawKind)
	d.frame()
	d.push(raw("Axis4+"), 0.9)
	d.Bindings.Rebind(Jump, d.frame().Heard)
	if got := d.Prompt(Jump); got != "Axis 4+" {
		t.Errorf("jump is on %q", got)
	}
}

func TestPromptsFollowTheLastDeviceAndWhatIsPrintedOnIt(t *testing.T) {
	d := newDesk()
	expect := func(want map[string]string) {
		t.Helper()
		for name, label := range want {
			if got, _ := d.PromptFor(name); got != label {
				t.Errorf("{%s} is %q, want %q", name, got, label)
			}
		}
	}
	expect(map[string]string{"move": "WASD", "Jump": "Space", "attack": "Left click", "look": "Mouse", "pause": "Esc", "zoom_in": "=", "fly": ""})
	d.keyNames = map[ebiten.Key]string{ebiten.KeyW: "z", ebiten.KeyA: "q", ebiten.KeyQ: "a", ebiten.KeyS: "ы"}
	expect(map[string]string{"move": "ZQSD", "lock": "A"})
	d.tap(pad("North"))
	expect(map[string]string{"move": "Left stick", "jump": "A", "lock": "LT", "run": "Stick at full tilt", "cancel": "B"})
	d.state.Pads[0].Name = "Sony DualSense"
	d.tap(pad("North"))
	expect(map[string]string{"jump": "Cross", "lock": "L2"})
	d.Bindings.Clear(Spin, PadKind)
	expect(map[string]string{"spin": "Square + Circle"})
	d.state.Pads = nil
	d.frame()
	expect(map[string]string{"jump": "Space"})
	d.put(1, Point{1, 1})
	d.frame()
	expect(map[string]string{"move": "Stick", "look": "Drag", "zoom": "Pinch", "jump": "Jump", "retry": "Restart in the pause menu"})
}
