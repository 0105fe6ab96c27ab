package input

import (
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// browser reads the wheel, touches and pointer lock from the page itself.
// Ebitengine gives wheel distances in no fixed unit, keeps a cancelled touch
// for ever, misses a tap between two frames, and logs a refused lock as an error.
type browser struct {
	engine
	document js.Value
	ignore   js.Func // handles a rejected promise

	wantLock         bool
	asking, askAgain bool    // a request for the lock is out; another waits for its answer
	answered         js.Func // handles that answer

	travel   Point   // of the locked cursor, in CSS pixels
	corner   Point   // of the game in the page, as the mouse last moved
	wheel    float64 // notches since the last poll
	touches  []pageTouch
	serial   int // browsers reuse touch identifiers at once, so each gets its own number
	keyNames map[ebiten.Key]string
}

type pageTouch struct {
	identifier  int
	finger      Finger // in CSS pixels
	start       Point
	seen, ended bool
}

// System returns the page's devices. Poll it from the game's Update.
func System() Hardware {
	b := &browser{document: js.Global().Get("document"), keyNames: map[ebiten.Key]string{}}
	if !b.document.Truthy() {
		return b // Node.js
	}
	b.ignore = callback(func(js.Value) {})
	b.answered = callback(func(js.Value) { b.onLockAnswered() })
	on := func(event string, handle func(js.Value)) {
		js.Global().Call("addEventListener", event, callback(handle))
	}
	on("mousedown", func(js.Value) { b.lock() }) // some browsers lock only inside a click
	// A refused lock is ordinary, as before the first click, so Ebitengine is not told of it.
	js.Global().Call("addEventListener", "pointerlockerror", callback(func(e js.Value) { e.Call("stopPropagation") }), true)
	on("mousemove", b.onMouseMove)
	on("wheel", b.onWheel)
	on("keydown", b.onKeyDown)
	for _, event := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		on(event, func(e js.Value) { b.onTouch(event, e) })
	}
	if keyboard := js.Global().Get("navigator").Get("keyboard"); keyboard.Truthy() && keyboard.Get("getLayoutMap").Truthy() {
		keyboard.Call("getLayoutMap").Call("then", callback(b.onLayout), b.ignore)
	}
	return b
}

func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

func touchFirst() bool {
	return js.Global().Get("matchMedia").Truthy() && js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

func (b *browser) Poll(s *Snapshot) {
	b.poll(s)
	if s.CursorCaptured = b.locked(); s.CursorCaptured {
		s.Cursor = b.travel.times(s.Scale)
	} else {
		s.Cursor = s.Cursor.sub(b.corner.times(s.Scale))
	}
	s.Wheel, b.wheel = b.wheel, 0

	b.touches = slices.DeleteFunc(b.touches, func(t pageTouch) bool { return t.seen && t.ended && !t.finger.Cancelled })
	if len(b.touches) == 0 {
		return
	}
	toScreen := s.Size.X / max(b.document.Get("body").Get("clientWidth").Float(), 1)
	for i := range b.touches {
		t := &b.touches[i]
		finger := t.finger
		if !t.seen {
			finger.Pos, t.seen = t.start, true // where it landed decides its job
		}
		finger.Pos = finger.Pos.times(toScreen)
		s.Touches = append(s.Touches, finger)
	}
	b.touches = slices.DeleteFunc(b.touches, func(t pageTouch) bool { return t.finger.Cancelled })
}

// findCorner returns where the game starts in the page, which keeps it clear of a notch.
func (b *browser) findCorner() Point {
	box := b.document.Get("body").Call("getBoundingClientRect")
	return Point{box.Get("x").Float(), box.Get("y").Float()}
}

func (b *browser) onTouch(event string, e js.Value) {
	if e.Get("target").Get("tagName").String() != "CANVAS" {
		return
	}
	changed, corner := e.Get("changedTouches"), b.findCorner()
	for i := range changed.Length() {
		touch := changed.Index(i)
		identifier, pos := touch.Get("identifier").Int(), Point{touch.Get("clientX").Float(), touch.Get("clientY").Float()}.sub(corner)
		if at := slices.IndexFunc(b.touches, func(t pageTouch) bool { return t.identifier == identifier && !t.ended }); at >= 0 {
			t := &b.touches[at]
			t.finger.Pos, t.finger.Cancelled, t.ended = pos, event == "touchcancel", event != "touchmove"
		}
		if event == "touchstart" {
			b.serial++
			b.touches = append(b.touches, pageTouch{identifier: identifier, finger: Finger{ID: b.serial, Pos: pos}, start: pos})
		}
	}
}

func (b *browser) locked() bool { return b.document.Get("pointerLockElement").Truthy() }

func (b *browser) CaptureCursor(capture bool) {
	b.wantLock = capture
	if capture {
		b.lock()
	} else if b.locked() {
		b.document.Call("exitPointerLock")
	}
}

// lock makes one request at a time: in Chromium, a late refusal of one takes away the lock that the next has won.
func (b *browser) lock() {
	if b.askAgain = b.asking; b.asking {
		return
	}
	canvas := b.document.Call("querySelector", "canvas")
	if !b.wantLock || b.locked() || !canvas.Get("requestPointerLock").Truthy() {
		return
	}
	if promise := canvas.Call("requestPointerLock"); promise.Truthy() {
		b.asking = true
		promise.Call("then", b.answered, b.answered) // if it is refused, dragging looks around instead
	}
}

func (b *browser) onLockAnswered() {
	if b.asking = false; b.askAgain {
		b.lock()
	}
}

func (b *browser) onMouseMove(e js.Value) {
	if !b.locked() {
		b.corner = b.findCorner()
		return
	}
	if !b.wantLock {
		b.CaptureCursor(false) // granted only after a menu had opened
	}
	b.travel = b.travel.add(Point{e.Get("movementX").Float(), e.Get("movementY").Float()})
}

func (b *browser) onWheel(e js.Value) {
	mode := e.Get("deltaMode").Int() // Firefox switches to pixels unless this is read first
	b.wheel += wheelNotches(e.Get("deltaY").Float(), mode)
}

func (b *browser) onLayout(layout js.Value) {
	entries := js.Global().Get("Array").Call("from", layout)
	for i := range entries.Length() {
		b.learnKey(entries.Index(i).Index(0).String(), entries.Index(i).Index(1).String())
	}
}

// onKeyDown learns the layout from typing, for browsers that do not tell it.
// A key also lets the page take the mouse back, which Esc alone does not.
func (b *browser) onKeyDown(e js.Value) {
	if !e.Get("repeat").Truthy() && e.Get("code").String() != "Escape" {
		b.lock()
	}
	if !e.Get("shiftKey").Truthy() && !e.Get("altKey").Truthy() && !e.Get("ctrlKey").Truthy() {
		b.learnKey(e.Get("code").String(), e.Get("key").String())
	}
}

func (b *browser) learnKey(code, typed string) {
	if control, ok := ParseControl(KeyKind, code); ok {
		b.keyNames[ebiten.Key(control.code)] = typed
	}
}

func (b *browser) KeyName(key ebiten.Key) string { return b.keyNames[key] }
