package chart

import (
	"fmt"
	"math"

	"lanternfall/internal/base/printable"
	"lanternfall/internal/content/paint"
	"lanternfall/level"
	"lanternfall/physics"
)

// The ends of wires, with their tips at the origin, pointing right.
var (
	arrowhead = paint.Polygon(0, 0, -9, 4.5, -9, -4.5)
	notMark   = paint.Circle(-4, 0, 3.5).Outline(1.5)
)

var senderSymbols = map[level.Kind]*symbol{level.KindSwitch: switchSymbol, level.KindFlame: flameSymbol}

// drawWires joins each sender to what hears it, and writes its signal's name beside it.
func (c *chart) drawWires() {
	lvl := c.report.Level
	for _, sender := range lvl.Senders {
		if sender.Kind == level.KindZone {
			c.outline(sender.Shape, zoneSymbol)
		}
	}
	named := map[int]bool{}
	for _, wire := range lvl.Wires() {
		sender := &lvl.Senders[wire.Sender]
		x, y := c.place(sender.Pos)
		endX, endY := c.place(lvl.Listeners[wire.Listener].Pos)
		s, end := wireSymbol, arrowhead
		if wire.Not {
			s, end = notWireSymbol, notMark
		}
		// Bowed, so that it does not lie along a route or along the wire that goes back.
		middleX, middleY := (x+endX)/2+(endY-y)/6, (y+endY)/2-(endX-x)/6
		path := paint.From(x, y)
		for step := 1.0; step <= 12; step++ {
			t := step / 12
			path = path.To((1-t)*(1-t)*x+2*t*(1-t)*middleX+t*t*endX, (1-t)*(1-t)*y+2*t*(1-t)*middleY+t*t*endY)
		}
		c.ink(path.Stroke(1.5), s)
		c.ink(end.Turned(0, 0, math.Atan2(endY-middleY, endX-middleX)*180/math.Pi).Placed(endX, endY, 1), s)
		named[wire.Sender] = true
	}
	const mostNamed = 60
	for i := range lvl.Senders {
		if sender := &lvl.Senders[i]; named[i] && len(named) <= mostNamed {
			label := printable.Message(fmt.Sprintf("%.24s", lvl.Signals[sender.Signal].Name))
			if sender.Timed() {
				label += fmt.Sprintf(", %.3g s", float64(sender.Ticks)*physics.TickSeconds)
			}
			x, y := c.place(sender.Pos)
			c.write(c.fonts.small, x+1, y+24, centred, panelColor, label)
			c.write(c.fonts.small, x, y+23, centred, cream, label)
		}
	}
}
