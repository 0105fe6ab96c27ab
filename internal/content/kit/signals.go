package kit

import (
	"lanternfall/internal/content/glb"
	"lanternfall/internal/content/shape"
)

// A list is signals' names with commas between, as the property "when" takes them.

// When returns a spot at which all that is built is there only while a list holds.
func (s Spot) When(list string) Spot { return s.group("Wired", glb.Props{"when": list}) }

// MovesWhen returns a spot at which all that is built moves only while a list holds.
func (s Spot) MovesWhen(list string) Spot { return s.group("Driven", glb.Props{"moves_when": list}) }

// Switch stands a switch here. Set "seconds" or "element" on it for a timer, or for one that needs an element.
func (s Spot) Switch(signal string) *Piece {
	return s.Clear(1.2).marker("Switch").Set("signal", signal)
}

// Key floats a key above here.
func (s Spot) Key(signal string) *Piece {
	return s.Clear(1).Up(1.1).marker("Pickup_key").Set("signal", signal)
}

// Zone stands an unseen box here, which sends a signal once the hero has entered it.
func (s Spot) Zone(signal string, width, height, depth float64) *Piece {
	return s.Up(height/2).marker("Zone").Stretch(width/2, height/2, depth/2).Set("signal", signal)
}

// SignalLantern is a Lantern that sends a signal.
func (s Spot) SignalLantern(signal string) *Piece {
	return s.RoundFloor(1.7).marker("Checkpoint").Set("signal", signal)
}

// Door is a Gate that is open while a list holds.
func (s Spot) Door(list string, width, height float64) {
	s.bars("Gate", width, height).Set("when", list)
}

// Ambush raises bars here once the hero is 4 m past them, until a group is beaten.
// Build the group's enemies from the spot that it returns, and they come with the bars.
func (s Spot) Ambush(group string, width, height float64) Spot {
	sprung := group + " ambush"
	s.Ahead(5).Zone(sprung, 2*width+8, 2*height, 2)
	s.bars("Bars", width, height).Set("when", sprung+", not "+group)
	return s.When(sprung)
}

// Flame stands a brazier here, from which the hero takes a flame that lasts so many seconds.
func (s Spot) Flame(signal string, seconds float64) {
	s.Clear(1.2).marker("Flame").Set("signal", signal).Set("seconds", seconds)
}

// ColdBrazier stands a brazier here that sends a signal once the hero has brought a flame to it.
func (s Spot) ColdBrazier(signal, flame string) {
	s.Clear(1.2).Zone(signal, 2.4, 3, 2.4).Set("when", flame)
	top := s.Block(Stone, 0.8, 0.7, 0.8)
	top.brazierBowl()
	top.When(signal).brazierFlame()
}

// LightBridge lays a bridge from here that is there only in light, and returns its far end.
func (s Spot) LightBridge(width, length float64) Spot {
	requireSizes("light bridge", width, length)
	s.Ahead(length/2).solid("Span", s.model("light bridge", func() shape.Mesh {
		planks := max(1, float64(int(min(length, 500)/0.9)))
		bridge := shape.Repeat(int(planks), func(n float64) shape.Mesh {
			tint := shape.Color(0xffd98a).Mix(shape.White, 0.5*shape.Zigzag(n))
			return shape.Box(width-0.2, 0.1, 0.78*length/planks, shape.Plain(tint)).Move(0, -0.1, length*((n+0.5)/planks-0.5))
		})
		rail := shape.Box(0.14, 0.24, length, shape.Plain(0xff9a3c)).Move(width/2-0.07, -0.24, 0)
		return bridge.With(rail.Mirrored()).Glowing(shape.White)
	}, width, length), "stone").Set("when", "light").Set("collision", "box")
	return s.Ahead(length)
}

// Brambles bar the way here until they are struck with fire, which sends a signal.
func (s Spot) Brambles(signal string, width, height float64) {
	requireSizes("brambles", width, height)
	const depth = 1.4
	s.Clear(1).solid("Switch_fire", s.model("brambles", func() shape.Mesh {
		stems := float64(int(min(width, 40)*2.5) + 2)
		return shape.Repeat(int(stems), func(n float64) shape.Mesh { return briar(int(n), width, height, depth, n/(stems-1)) })
	}, width, height), "wood").Set("signal", signal).Set("when", "not "+signal).Set("collision", "box")
}

// briar returns one thorny stem that winds up from a share of the way across a thicket.
func briar(seed int, width, height, depth, across float64) (stem shape.Mesh) {
	const joints = 6
	dark, pale, thorn := shape.Plain(0x7a5236), shape.Plain(0xa87c48), shape.Plain(0xf0d090) // dry, unlike the thorns that hurt
	at := func(joint int) (x, y, z float64) {
		sin, cos := shape.SinCos(float64(seed*137 + joint*(70+seed%3*25)))
		lean := float64(seed%2*2-1) * float64(joint) * 0.12
		return min(max(width*(across-0.5)+0.45*sin+lean, -width/2), width/2), height * float64(joint) / joints, cos * (depth/2 - 0.2)
	}
	for joint := range joints {
		from, to, radius := shape.V(at(joint)), shape.V(at(joint+1)), 0.15-0.018*float64(joint)
		stem.Add(shape.Rod(from, to, radius, radius-0.018, []shape.Paint{dark, pale}[seed%2]))
		sin, cos := shape.SinCos(float64(seed*53 + joint*160))
		middle := from.Lerp(to, 0.5)
		stem.Add(shape.Rod(middle, middle.Add(shape.V(0.34*sin, 0.1, 0.34*cos)), 0.07, 0, thorn))
	}
	return stem
}
