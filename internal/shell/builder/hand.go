package builder

import (
	"math"

	"lanternfall/internal/content/parts"
	"lanternfall/internal/rules/plan"
	"lanternfall/internal/shell/input"
	"lanternfall/internal/shell/ui"
	"lanternfall/physics"
)

// The hand is the mouse, a finger or a pad's crosshair, in the scene.
type hand struct {
	at       pixel
	down     bool
	hovering bool // it is over the scene, and is not a finger
	over     int  // one more than the index of the part under it
	drag     drag
	since    float64 // seconds for which the main screen has been on top
	turned   float64 // pixels that the right button has dragged, or -1
	rising   float64 // seconds until a held key raises or lowers again
}

// A drag runs from a press in the scene to its release.
type drag struct {
	pressed, moved bool
	anchor         physics.Vec3 // the place that is held
	offset         pixel        // from where that showed to the pointer
	from           pixel
	follow         func(at pixel) // what moving does, given where the anchor should show; nil slides the view
}

func (b *Builder) device() input.Device { return b.Menus.Controls.Device() }
func (b *Builder) onPad() bool          { return b.device() == input.Gamepad || b.device() == input.RawPad }
func (b *Builder) onTouch() bool        { return b.device() == input.Touchscreen }

// leeway turns a mouse's allowance for error into pixels, and doubles it for a finger.
func (b *Builder) leeway(forMouse float64) float64 {
	if b.onTouch() {
		forMouse *= 2
	}
	return forMouse * b.density()
}

// point follows the hand through a frame. Covered is whether the pointer is on a button.
func (b *Builder) point(covered bool) {
	const settling = 0.2 // seconds; the second half of a double click in a menu must not reach the scene
	h, pointer := &b.hand, b.Menus.Input.Pointer
	if h.since += b.dt; b.Menus.Top().Frames == 1 {
		*h = hand{down: true, turned: -1}
	}
	if b.onPad() {
		grabbing := b.in.Grabbing
		pointer, covered = input.Pointer{Pos: b.eye.middle(), Down: grabbing, Pressed: grabbing && !h.down, Released: !grabbing && h.down}, false
	}
	moved := pixel{X: pointer.Pos.X - h.at.X, Y: pointer.Pos.Y - h.at.Y}
	h.at, h.down, h.hovering, h.over = pointer.Pos, pointer.Down, !covered && !b.onTouch(), 0
	if b.mode == placing && h.hovering {
		b.aim(h.at)
	} else if under, found := b.pick(h.at); found && h.hovering && !h.drag.moved {
		h.over = under.part + 1
	}
	b.rise()
	b.rightClick()
	switch d := &h.drag; {
	case pointer.Pressed && !covered && h.since > settling && b.in.Fingers < 2:
		b.press()
	case !d.pressed:
	case b.in.Fingers > 1: // a second finger makes it a pinch
		b.dropDrag()
	case pointer.Down || pointer.Released:
		b.followDrag(moved)
		if pointer.Released {
			b.release()
		}
	default:
		b.dropDrag()
	}
}

func (b *Builder) dropDrag() {
	b.hand.drag = drag{}
	b.do(b.history.Now())
}

// rightClick cancels, unless it turned the view.
func (b *Builder) rightClick() {
	switch h := &b.hand; {
	case b.in.Turning:
		h.turned = max(h.turned, 0) + math.Hypot(b.in.Orbit.X, b.in.Orbit.Y)
	case h.turned >= 0 && h.turned < 4 && (b.mode != selecting || b.selected >= 0):
		b.cancel()
		fallthrough
	default:
		h.turned = -1
	}
}

// rise steps up or down while a key or a trigger is held.
func (b *Builder) rise() {
	h := &b.hand
	if math.Abs(b.in.Rise) < 0.5 {
		h.rising = 0
		return
	}
	first := h.rising == 0
	if h.rising -= b.dt; h.rising > 0 || h.drag.pressed {
		return
	}
	if h.rising = 0.08; first {
		h.rising = 0.3
	}
	b.raise(int(math.Copysign(1, b.in.Rise)))
}

// pick finds the part at a pixel. A small one that is just missed wins over the ground behind it.
func (b *Builder) pick(at pixel) (hit, bool) {
	under, found := b.site.cast(b.eye.ray(at), nil, true)
	if found && !b.isGround(under.part) {
		return under, true
	}
	reach := b.leeway(7)
	for _, by := range []pixel{{X: reach}, {X: -reach}, {Y: reach}, {Y: -reach}} {
		if near, there := b.site.cast(b.eye.ray(pixel{X: at.X + by.X, Y: at.Y + by.Y}), nil, true); there && b.site.geometries[near.part].grip != nil {
			return near, true
		}
	}
	return under, found
}

// isGround reports a part so broad that dragging on it more likely means to slide the view.
func (b *Builder) isGround(i int) bool {
	size := b.site.geometries[i].bounds.Max.Sub(b.site.geometries[i].bounds.Min)
	return b.plan().Parts[i].Kind.Group == parts.Land && size.X > 5 || min(size.X, size.Z) > 9
}

// grab starts a drag that holds a place.
func (b *Builder) grab(anchor physics.Vec3, follow func(pixel)) {
	shown, _ := b.eye.project(anchor)
	at := b.hand.at
	b.hand.drag = drag{pressed: true, anchor: anchor, offset: pixel{X: at.X - shown.X, Y: at.Y - shown.Y}, from: at, follow: follow}
}

func (b *Builder) press() {
	if handle, found := b.handleAt(b.hand.at); found {
		b.grab(handle.place, handle.grab())
		return
	}
	b.grab(b.eye.focus, nil)
	if b.mode == placing {
		if b.onTouch() && b.holding.under(b.eye.ray(b.hand.at), &b.site) {
			b.grab(b.holding.part.At.Vec().Up(-b.holding.clearance), b.aim)
		}
		return
	}
	under, found := b.pick(b.hand.at)
	if found && (b.mode == selecting || b.mode == stretching) && (under.part == b.selected || !b.onTouch() && !b.isGround(under.part)) {
		b.grab(b.carry(under.part))
	}
}

func (b *Builder) followDrag(moved pixel) {
	d, at := &b.hand.drag, b.hand.at
	held := pixel{X: at.X - d.offset.X, Y: at.Y - d.offset.Y}
	shown, _ := b.eye.project(d.anchor)
	slop := b.leeway(6)
	// A pad's crosshair stays where it is, and the scene moves under it.
	if !d.moved && (apart(at, d.from) > slop || d.follow != nil && apart(held, shown) > slop) {
		d.moved, moved = true, pixel{X: at.X - d.from.X, Y: at.Y - d.from.Y}
	}
	if d.moved && d.follow != nil {
		d.follow(held)
	} else if d.moved {
		b.eye.dragGround(moved)
	}
}

func (b *Builder) release() {
	d := b.hand.drag
	if b.hand.drag = (drag{}); d.moved {
		b.commit()
	} else if _, onHandle := b.handleAt(b.hand.at); !onHandle {
		b.click()
	}
}

// click is a press that did not move.
func (b *Builder) click() {
	under, found := b.pick(b.hand.at)
	switch {
	case b.mode == placing && b.onTouch():
		b.aim(b.hand.at)
	case b.mode == placing:
		b.place()
	case b.mode == routing:
		b.addStop()
	case b.mode == wiring && found:
		b.wireTo(under.part)
	case b.mode == wiring:
	case found:
		b.Menus.UI.Play(ui.CueMove)
		b.choose(under.part)
	default:
		b.deselect()
	}
}

// carry returns how a part is dragged: over what it rests on, or else at its own height.
func (b *Builder) carry(i int) (anchor physics.Vec3, follow func(pixel)) {
	before, part := b.plan(), *b.plan().Parts[i]
	carried, clearance := before.CarriedBy(i), 0.0
	ground, rests := b.site.below(part.At.Vec().Up(0.2), carried)
	if rests = rests && part.Kind.Rests != parts.Floats && (part.On != 0 || part.Kind.Rests == parts.Stands); rests {
		clearance = part.At.Vec().Y - math.Ceil(ground.point.Y*plan.PerMetre-0.01)/plan.PerMetre
	}
	anchor = part.At.Vec().Up(-clearance)
	return anchor, func(at pixel) {
		b.choose(i)
		to, on := b.rest(&part, at, resting{height: anchor.Y, clearance: clearance, onSurfaces: rests || part.Kind.Rests == parts.Stands, skip: carried})
		if on == 0 {
			to.Y = part.At.Y
		}
		_ = b.site.show(before.Move(i, to, 0).Change(i, func(p *plan.Part) { p.On = on })) // it stops at a limit
	}
}
