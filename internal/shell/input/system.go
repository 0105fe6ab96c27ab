package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// engine reads what Ebitengine reports the same way on every platform.
type engine struct {
	padIDs []ebiten.GamepadID
}

func (e *engine) poll(s *Snapshot) {
	if monitor := ebiten.Monitor(); monitor != nil && monitor.DeviceScaleFactor() > 0 {
		s.Scale = monitor.DeviceScaleFactor()
	}
	s.Focused, s.Fullscreen = ebiten.IsFocused(), ebiten.IsFullscreen()
	s.Cursor.X, s.Cursor.Y = ebiten.CursorPositionF()
	s.Typed = ebiten.AppendInputChars(nil)

	note := func(control Control, held, struck bool) {
		if held || struck {
			s.Held = append(s.Held, control)
		}
		if struck {
			s.Struck = append(s.Struck, control)
		}
	}
	// The keys from KeyAlt on are not real: they stand for either side's.
	for k := range ebiten.KeyAlt {
		note(Control{KeyKind, int(k)}, ebiten.IsKeyPressed(k), inpututil.IsKeyJustPressed(k))
	}
	for b := range ebiten.MouseButtonMax + 1 {
		note(Control{MouseKind, int(b)}, ebiten.IsMouseButtonPressed(b), inpututil.IsMouseButtonJustPressed(b))
	}
	e.padIDs = ebiten.AppendGamepadIDs(e.padIDs[:0])
	for _, id := range e.padIDs {
		s.Pads = append(s.Pads, readPad(id))
	}
}

func readPad(id ebiten.GamepadID) PadState {
	pad := PadState{ID: int(id), Name: ebiten.GamepadName(id), Standard: ebiten.IsStandardGamepadLayoutAvailable(id)}
	if !pad.Standard {
		pad.Buttons = make([]float64, ebiten.GamepadButtonCount(id))
		for i := range pad.Buttons {
			if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i)) {
				pad.Buttons[i] = 1
			}
		}
		pad.Axes = make([]float64, ebiten.GamepadAxisCount(id))
		for i := range pad.Axes {
			pad.Axes[i] = ebiten.GamepadAxisValue(id, i)
		}
		return pad
	}
	pad.Buttons, pad.Axes = make([]float64, standardButtons), make([]float64, standardAxes)
	for i := range pad.Buttons {
		button := ebiten.StandardGamepadButton(i)
		pad.Buttons[i] = ebiten.StandardGamepadButtonValue(id, button)
		if pad.Buttons[i] == 0 && ebiten.IsStandardGamepadButtonPressed(id, button) {
			pad.Buttons[i] = 1 // some drivers give no analogue value
		}
	}
	for i := range pad.Axes {
		pad.Axes[i] = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxis(i))
	}
	return pad
}

func (e *engine) Rumble(pad int, strength float64, length time.Duration) {
	if pad < 0 {
		ebiten.Vibrate(&ebiten.VibrateOptions{Duration: length, Magnitude: strength})
		return
	}
	ebiten.VibrateGamepad(ebiten.GamepadID(pad), &ebiten.VibrateGamepadOptions{
		Duration: length, StrongMagnitude: strength * strength, WeakMagnitude: strength,
	})
}
