package chart

import (
	"fmt"
	"math"
	"slices"

	"lanternfall/internal/content/paint"
	"lanternfall/internal/rules/autopilot"
	"lanternfall/internal/rules/check"
	"lanternfall/level"
	"lanternfall/physics"
)

// A symbol stands for one sort of thing. Each has a shape of its own, so that
// none is known by colour alone.
type symbol struct {
	label string
	shape paint.Shape // about the origin, in pixels
	color paint.Color
}

var (
	spawnSymbol    = &symbol{"spawn", paint.Polygon(0, -10, 8, 8, 0, 4, -8, 8), green}
	goalSymbol     = &symbol{"goal", paint.Star(0, 0, 13, 5.5, 5), gold}
	lanternSymbol  = &symbol{"lantern", paint.Polygon(0, -9, 6, -4, 4, 7, -4, 7, -6, -4), amber}
	relicSymbol    = &symbol{"relic", paint.Polygon(0, -9, 6.5, 0, 0, 9, -6.5, 0), violet}
	emberSymbol    = &symbol{"ember", paint.Circle(0, 0, 2.2), amber}
	pickupSymbol   = &symbol{"heart or element", paint.Join(paint.Box(-5, -2, 10, 4, 1), paint.Box(-2, -5, 4, 10, 1)), cream}
	enemySymbol    = &symbol{"enemy", paint.Polygon(-6, -7, -2, -3, 2, -3, 6, -7, 6, 2, 0, 7, -6, 2), red}
	signSymbol     = &symbol{"sign", paint.Join(paint.Box(-5, -5, 10, 6, 1), paint.Box(-1, 0, 2, 6, 0)), muted}
	springSymbol   = &symbol{"spring", paint.From(-5, 2).To(0, -3).To(5, 2).Stroke(3), green}
	gateSymbol     = &symbol{"gate", paint.Box(-6, -3, 12, 6, 0).Outline(2), violet}
	hazardSymbol   = &symbol{"hazard", paint.Box(-6, -6, 12, 12, 0).Outline(2), red}
	moverSymbol    = &symbol{"platform's travel", paint.Join(paint.From(-8, 0).To(4, 0).Stroke(2), paint.Circle(5, 0, 3)), cyan}
	spinSymbol     = &symbol{"spins", paint.Join(paint.Arc(0, 0, 6, 0, 280).Stroke(2), paint.Polygon(2, 1, 10, 1, 6, -5)), cyan}
	switchSymbol   = &symbol{"switch", paint.Join(paint.Box(-6, 3, 12, 4, 1), paint.From(0, 4).To(4, -4).Stroke(2), paint.Circle(4, -5, 3)), pink}
	keySymbol      = &symbol{"key", paint.Join(paint.Circle(-4, 0, 3.5).Outline(2), paint.Box(0, -1, 9, 2, 0), paint.Box(6, 0, 2, 5, 0)), pink}
	flameSymbol    = &symbol{"flame", paint.Join(paint.Polygon(0, -9, 4.5, 1, -4.5, 1), paint.Circle(0, 2, 4.6)), pink}
	zoneSymbol     = &symbol{"zone", paint.Box(-7, -5, 14, 10, 0).Outline(1), pink.Faded(0.7)}
	fleetingSymbol = &symbol{"comes and goes", paint.Box(-6, -3, 12, 6, 0).Outline(2), cyan}
	wireSymbol     = &symbol{"signal", paint.Join(paint.From(-9, 0).To(5, 0).Stroke(1.5), arrowhead.Placed(9, 0, 1)), pink}
	notWireSymbol  = &symbol{"signal, with \"not\"", paint.Join(paint.From(-9, 0).To(2, 0).Stroke(1.5), notMark.Placed(9, 0, 1)), pink}
	routeSymbol    = &symbol{"route to the goal", paint.From(-9, 0).To(9, 0).Stroke(3), gold}
	detourSymbol   = &symbol{"other routes", paint.From(-9, 0).To(9, 0).Stroke(1.5), cream}
	underSymbol    = &symbol{"route on a lower floor", paint.From(-9, 0).To(9, 0).Stroke(1.5), gold.Faded(0.45)}
	failedSymbol   = &symbol{"no route found", paint.Join(paint.Circle(-7, 0, 1.8), paint.Circle(0, 0, 1.8), paint.Circle(7, 0, 1.8)), red}

	legend = []*symbol{
		spawnSymbol, goalSymbol, lanternSymbol, relicSymbol, emberSymbol, pickupSymbol, enemySymbol, signSymbol,
		springSymbol, gateSymbol, hazardSymbol, moverSymbol, spinSymbol,
		switchSymbol, keySymbol, flameSymbol, zoneSymbol, fleetingSymbol, wireSymbol, notWireSymbol,
		routeSymbol, detourSymbol, underSymbol, failedSymbol,
	}
)

type marker struct {
	symbol *symbol
	at     physics.Vec3
	turn   float64 // degrees clockwise
}

// markers lists what has a place, the most important last.
func (c *chart) markers() (all []marker) {
	lvl := c.report.Level
	add := func(s *symbol, at physics.Vec3) { all = append(all, marker{symbol: s, at: at}) }
	for _, pickup := range lvl.Pickups {
		switch pickup.Type {
		case level.Ember:
			add(emberSymbol, pickup.Pos)
		case level.Key:
			add(keySymbol, pickup.Pos)
		case level.Relic:
			add(relicSymbol, pickup.Pos)
		default:
			add(pickupSymbol, pickup.Pos)
		}
	}
	for _, solid := range lvl.Solids {
		if solid.Spring > 0 {
			add(springSymbol, solid.Shape.Bounds().Center())
		}
	}
	for _, sender := range lvl.Senders {
		if s := senderSymbols[sender.Kind]; s != nil {
			add(s, sender.Pos)
		}
	}
	for _, sign := range lvl.Signs {
		add(signSymbol, sign.Pos)
	}
	for _, enemy := range lvl.Enemies {
		add(enemySymbol, enemy.Pos)
	}
	for _, lantern := range lvl.Checkpoints {
		add(lanternSymbol, lantern.Pos)
	}
	if lvl.Goal != nil {
		add(goalSymbol, lvl.Goal.Pos)
	}
	facing := lvl.Spawn.Facing
	return append(all, marker{spawnSymbol, lvl.Spawn.Pos, math.Atan2(facing.X, -facing.Z) * 180 / math.Pi})
}

func (c *chart) drawMarkers() {
	for _, m := range c.markers() {
		x, y := c.place(m.at)
		c.ink(m.symbol.shape.Turned(0, 0, m.turn).Placed(x, y, 1), m.symbol)
	}
}

// ink fills a shape in a symbol's colour, edged so that it shows on any ground.
func (c *chart) ink(shape paint.Shape, s *symbol) {
	c.Fill(shape.Grown(1.5), panelColor.Faded(0.8))
	c.Fill(shape, s.color)
	c.used[s] = true
}

// drawMechanisms shows hazards, gates, and where platforms go.
func (c *chart) drawMechanisms() {
	lvl := c.report.Level
	for _, hazard := range lvl.Hazards {
		c.outline(hazard.Shape, hazardSymbol)
	}
	for _, solid := range lvl.Solids {
		if solid.Gate {
			c.outline(solid.Shape, gateSymbol)
		} else if solid.When != 0 {
			c.outline(solid.Shape, fleetingSymbol)
		}
	}
	shown := make([]bool, len(lvl.Motions)) // decor moves too, but does not matter here
	for _, solid := range lvl.Solids {
		for i := solid.Motion; i != 0 && !shown[i]; i = lvl.Motions[i].Parent {
			shown[i] = true
			motion := lvl.Motions[i]
			x, y := c.place(motion.Pivot)
			if motion.Ticks > 0 {
				endX, endY := c.place(motion.Pivot.Add(motion.Travel))
				c.ink(paint.Join(paint.From(x, y).To(endX, endY).Stroke(2), paint.Circle(endX, endY, 3.5)), moverSymbol)
			}
			if motion.Path != nil {
				c.ink(c.trail(motion), moverSymbol)
			}
			if motion.Spin != 0 {
				c.ink(spinSymbol.shape.Placed(x, y, 1), spinSymbol)
			}
		}
	}
}

// trail is the way that keyframes take an object's origin.
func (c *chart) trail(motion physics.Motion) paint.Shape {
	const steps = 48
	at := func(step int) (x, y float64) {
		return c.place(motion.Path.Pose(float64(motion.Path.Ticks()) * float64(step) / steps).Apply(motion.Pivot))
	}
	var dots paint.Shape
	for step := range steps {
		x, y := at(step)
		dots = append(dots, paint.Circle(x, y, 1.5)...)
	}
	return dots
}

func (c *chart) outline(shape physics.Shape, s *symbol) {
	var lines paint.Shape
	shape.Edges(func(a, b physics.Vec3) {
		lines = append(lines, paint.From(c.place(a)).To(c.place(b)).Stroke(2)...)
	})
	c.ink(lines, s)
}

// drawRoutes goes backward, so that the goal's route ends up on top.
func (c *chart) drawRoutes() {
	for _, route := range slices.Backward(c.report.Routes) {
		s, width := detourSymbol, 1.5
		if route.Target.Kind == autopilot.Goal {
			s, width = routeSymbol, 3
		}
		for _, path := range c.paths(route.Route, true) {
			c.Fill(path.Stroke(1.5), s.color.Faded(0.45))
			c.used[underSymbol] = true
		}
		for _, path := range c.paths(route.Route, false) {
			c.Fill(path.Stroke(width+2.5), panelColor.Faded(0.55))
			c.Fill(path.Stroke(width), s.color)
			c.used[s] = true
		}
	}
	for _, route := range c.report.Routes {
		if route.Err == nil {
			continue
		}
		dots := math.Ceil(route.Farthest.XZ().Dist(route.Target.Pos.XZ())*c.scale/9) + 1
		for dot := range int(dots) {
			x, y := c.place(route.Farthest.Lerp(route.Target.Pos, float64(dot)/dots))
			c.ink(paint.Circle(x, y, 1.8), failedSymbol)
		}
	}
}

// paths puts on the page the parts of a route that are under what is drawn, or
// else the parts that are not. It is broken where the hero fell and was put back.
func (c *chart) paths(route []physics.Vec3, under bool) (paths []paint.Path) {
	const longestStride = 4 // metres in a tenth of a second
	joined := false
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		switch distance := from.XZ().Dist(to.XZ()); {
		case distance == 0:
		case distance > longestStride || c.relief.hides(to) != under:
			joined = false
		case joined:
			paths[len(paths)-1] = paths[len(paths)-1].To(c.place(to))
		default:
			paths, joined = append(paths, paint.From(c.place(from)).To(c.place(to))), true
		}
	}
	return paths
}

// drawProblems pins each problem's number beside its place.
func (c *chart) drawProblems() {
	stacked := map[[2]int]float64{}
	for i, problem := range c.report.Problems {
		for _, at := range problem.Places {
			x, y := c.place(at)
			if x < float64(c.area.Min.X) || x > float64(c.area.Max.X) || y < float64(c.area.Min.Y) || y > float64(c.area.Max.Y) {
				continue
			}
			spot := [2]int{int(x / 16), int(y / 16)}
			c.Fill(paint.Circle(x, y, 13).Outline(2), problemColor(problem))
			c.badge(x+17+stacked[spot], y-17, i, problem)
			stacked[spot] += 21
		}
	}
}

func (c *chart) badge(x, y float64, index int, problem check.Problem) {
	c.Fill(paint.Circle(x, y, 11.5), panelColor)
	c.Fill(paint.Circle(x, y, 10), problemColor(problem))
	c.write(c.fonts.number, x, y+4, centred, panelColor, fmt.Sprint(index+1))
}

func problemColor(problem check.Problem) paint.Color {
	if problem.Serious {
		return red
	}
	return gold
}
