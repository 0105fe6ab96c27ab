package view

import (
	"lanternfall/combat"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/level"
)

// A signal has a colour, and its sender a picture. A badge shows both, on whatever waits for the signal.

var signalColors = []sketch.Color{
	sketch.Hex(0x3df0d0), sketch.Hex(0xff6ec0), sketch.Hex(0xc0f04a), sketch.Hex(0x8a9cff), sketch.Hex(0xf4f0ff),
}

// SignalColors gives each of a level's signals its colour. Light, fights and the elements keep
// their own, and the rest take turns, so that neighbours in the file differ.
func SignalColors(lvl *level.Level) []sketch.Color {
	colors, turn := make([]sketch.Color, len(lvl.Signals)), 0
	for i, signal := range lvl.Signals {
		var first level.Sender
		if len(signal.Senders) > 0 {
			first = lvl.Senders[signal.Senders[0]]
		}
		switch {
		case signal.Light || first.Kind == level.KindCheckpoint || first.Kind == level.KindFlame || waitsForFlame(lvl, first.When):
			colors[i] = sketch.Mix(gold, amber, 0.45)
		case first.Task == level.Beat:
			colors[i] = sketch.Gloom.Bright
		case first.Element != combat.Physical:
			colors[i] = sketch.TonesOf(first.Element, sketch.Lantern).Deep
		default:
			colors[i] = signalColors[turn%len(signalColors)]
			if first.Kind != level.KindZone {
				turn++
			}
		}
	}
	return colors
}

// A picture is convex outlines within the unit circle, each as x and y by turns. Holes are cut from its shapes.
type picture struct{ shapes, holes [][]float32 }

func box(left, bottom, right, top float32) []float32 {
	return []float32{left, bottom, right, bottom, right, top, left, top}
}

func oval(x, y, width, height float32) (outline []float32) {
	const sides = 10
	for i := range sides {
		around := sketch.Around(float64(i) / sides)
		outline = append(outline, x+width*around.X, y+height*around.Z)
	}
	return outline
}

type outlines = [][]float32

var (
	keyPicture = picture{
		outlines{oval(0, 0.42, 0.42, 0.42), box(-0.11, -0.85, 0.11, 0.1), box(0, -0.85, 0.42, -0.66), box(0, -0.52, 0.36, -0.33)},
		outlines{oval(0, 0.42, 0.18, 0.18)},
	}
	gemPicture   = picture{shapes: outlines{{0, 0.9, -0.42, 0.22, 0, -0.45, 0.42, 0.22}, {-0.5, -0.78, 0.5, -0.78, 0.3, -0.52, -0.3, -0.52}}}
	flamePicture = picture{
		outlines{oval(0, -0.3, 0.52, 0.52), {-0.49, -0.14, 0.12, 0.92, 0.49, -0.14}},
		outlines{oval(0, -0.42, 0.2, 0.2), {-0.19, -0.36, 0, 0.1, 0.19, -0.36}},
	}
	lanternPicture = picture{
		outlines{{-0.62, 0.36, 0, 0.88, 0.62, 0.36}, {-0.48, 0.28, 0.48, 0.28, 0.36, -0.6, -0.36, -0.6}, box(-0.46, -0.8, 0.46, -0.66)},
		outlines{{0, 0.16, -0.2, -0.26, 0, -0.48, 0.2, -0.26}},
	}
	foePicture = picture{
		outlines{oval(0, -0.16, 0.68, 0.58), {-0.66, 0, -0.62, 0.78, -0.14, 0.34}, {0.66, 0, 0.62, 0.78, 0.14, 0.34}},
		outlines{{-0.48, 0.08, -0.1, -0.16, -0.4, -0.3}, {0.48, 0.08, 0.1, -0.16, 0.4, -0.3}},
	}
	feetPicture   = picture{shapes: outlines{oval(-0.32, 0.05, 0.22, 0.38), oval(-0.3, -0.58, 0.17, 0.17), oval(0.32, 0.35, 0.22, 0.38), oval(0.3, -0.28, 0.17, 0.17)}}
	speechPicture = picture{
		outlines{oval(0, 0.14, 0.78, 0.56), {-0.45, -0.2, -0.5, -0.78, 0, -0.3}},
		outlines{oval(-0.36, 0.14, 0.1, 0.1), oval(0, 0.14, 0.1, 0.1), oval(0.36, 0.14, 0.1, 0.1)},
	}
	starPicture = picture{shapes: outlines{{0, 0.9, -0.26, 0, 0, -0.9, 0.26, 0}, {0.9, 0, 0, 0.26, -0.9, 0, 0, -0.26}}}

	elementPictures = map[combat.Element]*picture{
		combat.Fire: &flamePicture,
		combat.Frost: {shapes: outlines{
			box(-0.1, -0.85, 0.1, 0.85), {-0.79, -0.34, -0.69, -0.51, 0.79, 0.34, 0.69, 0.51}, {-0.79, 0.34, -0.69, 0.51, 0.79, -0.34, 0.69, -0.51}, oval(0, 0, 0.3, 0.3),
		}},
		combat.Shock: {shapes: outlines{{0.3, 0.9, -0.52, -0.14, 0.1, -0.14}, {-0.3, -0.9, 0.52, 0.14, -0.1, 0.14}}},
	}
	senderPictures = map[level.Kind]*picture{
		level.KindSwitch: &gemPicture, level.KindFlame: &flamePicture, level.KindCheckpoint: &lanternPicture, level.KindZone: &feetPicture,
		level.KindGroup: &foePicture, level.KindPhase: &foePicture, level.KindSpeaker: &speechPicture,
	}
)

func pictureOf(lvl *level.Level, sender *level.Sender) *picture {
	switch {
	case sender.Element != combat.Physical:
		return elementPictures[sender.Element]
	case sender.Kind == level.KindPickup && lvl.Pickups[sender.Index].Type == level.Key:
		return &keyPicture
	case sender.Kind == level.KindZone && waitsForFlame(lvl, sender.When):
		return &flamePicture
	case senderPictures[sender.Kind] != nil:
		return senderPictures[sender.Kind]
	}
	return &starPicture
}

func waitsForFlame(lvl *level.Level, when level.When) bool {
	for _, term := range lvl.Terms(when) {
		if senders := lvl.Signals[term.Signal].Senders; !term.Not && len(senders) > 0 && lvl.Senders[senders[0]].Kind == level.KindFlame {
			return true
		}
	}
	return false
}

// A badge is a round token for one thing that is waited for.
type badge struct {
	picture *picture
	color   sketch.Color
	done    bool    // it is drawn filled in
	share   float32 // of its rim that is bright: the time or the foes that are left
	barred  bool    // it must not be so
}

var badgeInk = sketch.Hex(0x1b1736)

func (b badge) draw(sheet *sketch.Sheet, plane sketch.Plane, opacity float32) {
	const sides = 24
	ground, ink := sketch.Fade(badgeInk, 0.88*opacity), sketch.Fade(b.color, opacity)
	rim := ink
	sheet.Disc(plane, sides, ground, ground)
	sheet.Ring(plane, sides, 1, 1.25, ground, sketch.Fade(ground, 0))
	inner := sketch.Plane{Center: plane.Center, X: plane.X.Scale(0.76), Y: plane.Y.Scale(0.76)}
	if b.done {
		ground, ink, rim = ink, sketch.Fade(badgeInk, opacity), sketch.Fade(sketch.White, opacity)
		sheet.Disc(inner, sides, sketch.Mix(ground, rim, 0.5), ground)
	}
	for i := float32(0); i < sides*b.share; i++ {
		from, to := sketch.Around(float64(i/sides)), sketch.Around(float64(min((i+1)/sides, b.share)))
		at := func(way vec, radius float32) sketch.Point {
			return sketch.Point{Pos: plane.At(way.X*radius, way.Z*radius), Color: rim}
		}
		sheet.Quad(at(from, 0.76), at(from, 1), at(to, 1), at(to, 0.76))
	}
	fill(sheet, plane, 0.66, b.picture.shapes, ink)
	fill(sheet, plane, 0.66, b.picture.holes, sketch.Color{R: ground.R, G: ground.G, B: ground.B, A: opacity})
	if b.barred {
		fill(sheet, plane, 1, outlines{{-0.7, 0.56, -0.56, 0.7, 0.7, -0.56, 0.56, -0.7}}, sketch.Fade(sketch.Danger.Deep, opacity))
	}
}

func fill(sheet *sketch.Sheet, plane sketch.Plane, size float32, all outlines, color sketch.Color) {
	for _, outline := range all {
		corner := func(i int) sketch.Point {
			return sketch.Point{Pos: plane.At(size*outline[i], size*outline[i+1]), Color: color}
		}
		for i := 2; i+2 < len(outline); i += 2 {
			sheet.Triangle(corner(0), corner(i), corner(i+2))
		}
	}
}
