package input

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Hardware is the machine's side of the controls: System, or a test's script.
type Hardware interface {
	// Poll fills in this frame's state. It is given the screen's size and empty lists.
	Poll(*Snapshot)
	// CaptureCursor asks to hide and hold the cursor, or frees it. It may be refused.
	CaptureCursor(capture bool)
	// Rumble shakes a pad, or the phone itself if pad is negative. Strength is 0 to 1.
	Rumble(pad int, strength float64, length time.Duration)
	// KeyName returns what a key types on this keyboard, or "" if that is unknown.
	KeyName(ebiten.Key) string
}

// Snapshot is the state of every device in one frame. Places are in screen pixels.
type Snapshot struct {
	Size  Point
	Scale float64 // screen pixels per device-independent pixel

	Focused, Fullscreen, CursorCaptured bool

	// Held lists the keys and mouse buttons that were down at any time in this
	// frame. Struck lists those that went down in it, which tells a quick
	// second press from a hold when frames are slow.
	Held, Struck []Control
	Cursor       Point
	Wheel        float64 // notches, positive away from the player
	Pads         []PadState
	Touches      []Finger
	Typed        []rune // the text that the keys wrote
}

// PadState is one connected pad. A standard pad lists its buttons and axes in
// Ebitengine's standard order.
type PadState struct {
	ID       int
	Name     string
	Standard bool
	Buttons  []float64 // 0 to 1
	Axes     []float64 // -1 to 1
}

// Finger is one touch on the screen.
type Finger struct {
	ID  int
	Pos Point
	// Cancelled means that the system took the touch over, so it must not count as a tap.
	Cancelled bool
}

// Point is a place or a movement on the screen: X to the right and Y down.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(f float64) Point { return Point{p.X * f, p.Y * f} }
func (p Point) length() float64       { return math.Hypot(p.X, p.Y) }

// limit shortens p to at most the given length.
func (p Point) limit(length float64) Point {
	if now := p.length(); now > length {
		return p.times(length / now)
	}
	return p
}
