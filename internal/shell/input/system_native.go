//go:build !js

package input

import (
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// System returns this machine's devices. Poll it from the game's Update.
func System() Hardware { return &native{keyNames: map[ebiten.Key]string{}} }

func touchFirst() bool { return runtime.GOOS == "android" || runtime.GOOS == "ios" }

type native struct {
	engine
	touchIDs []ebiten.TouchID

	// Asking for a key's name waits for the window's thread, so answers are kept a while.
	keyNames map[ebiten.Key]string
	namedAt  time.Time
}

func (n *native) Poll(s *Snapshot) {
	n.poll(s)
	s.CursorCaptured = ebiten.CursorMode() == ebiten.CursorModeCaptured
	_, s.Wheel = ebiten.Wheel()
	n.touchIDs = ebiten.AppendTouchIDs(n.touchIDs[:0])
	for _, id := range n.touchIDs {
		x, y := ebiten.TouchPositionF(id)
		s.Touches = append(s.Touches, Finger{ID: int(id), Pos: Point{x, y}})
	}
}

func (n *native) CaptureCursor(capture bool) {
	if capture {
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

func (n *native) KeyName(key ebiten.Key) string {
	if time.Since(n.namedAt) > keyNameLifetime {
		clear(n.keyNames)
		n.namedAt = time.Now()
	}
	name, known := n.keyNames[key]
	if !known {
		name = ebiten.KeyName(key)
		n.keyNames[key] = name
	}
	return name
}
