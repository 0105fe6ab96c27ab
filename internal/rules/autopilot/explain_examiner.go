package autopilot

import (
	"math"
	"slices"

	"lanternfall/physics"
	"lanternfall/player"
)

// An obstacle's weight is how unlikely it is to be on the way that the level's
// maker meant, as metres of crossing. A low doorway is likelier than the wall beside it.
const (
	gateWeight    = 0.5
	squeezeWeight = 1
	hazardWeight  = 3
	hiddenWeight  = 2
	wallWeight    = 4 // and more for a large one
	failureWeight = 8
	gapWeight     = 14
)

var (
	shortShape = physics.Capsule{Radius: player.Radius, Height: 2 * player.Radius}
	thinShape  = physics.Capsule{Radius: 0.2, Height: 2 * player.Radius}
	// aboveKnees is the hero without what steps over things, and a little slimmer.
	aboveKnees = physics.Capsule{Radius: 0.3, Height: player.Height - kneeHeight - 0.05}
)

const kneeHeight = physics.StepHeight + 0.05

// An examiner finds what is between two places by experiment: it sends smaller
// bodies across, and the hero's own with one solid taken away.
type examiner struct {
	*chart
	drawn []bool // by solid
}

func newExaminer(c *chart) *examiner {
	x := &examiner{c, make([]bool, len(c.level.Solids))}
	for _, part := range c.level.Parts {
		if part.Solid >= 0 {
			x.drawn[part.Solid] = true
		}
	}
	return x
}

// examine returns what stops a hop, and its weight.
func (x *examiner) examine(h hop) (Obstacle, float64) {
	from, to := h.start, x.footing(h)
	obstacle, weight, found := x.onFoot(from, to)
	if !found {
		obstacle, weight = x.inFlight(from, to, x.spring(&x.spots[h.from]))
	}
	obstacle.Span, obstacle.Beyond, obstacle.Guard, obstacle.spot = h.end.Sub(h.start), x.spots[h.to].solid, nowhere, h.from
	return obstacle, weight + h.start.Dist(h.end)
}

// trail returns where a body goes as it walks between two places, or nil if it does not get there.
func (x *examiner) trail(shape physics.Capsule, from, to physics.Vec3) (trail []physics.Vec3) {
	if walkBetween(x.still, shape, from, to, func(body *physics.Body) bool { trail = append(trail, body.Pos); return true }) {
		return trail
	}
	return nil
}

// onFoot explains a crossing that some body can walk.
func (x *examiner) onFoot(from, to physics.Vec3) (o Obstacle, weight float64, found bool) {
	stooping := x.trail(shortShape, from, to)
	if stooping == nil {
		o, found = x.narrowest(x.trail(thinShape, from, to))
		return o, squeezeWeight, found
	}
	if trail := x.trail(heroShape, from, to); trail != nil {
		if o, found = x.hazardOn(trail, 0); found {
			return o, hazardWeight, true
		}
		if hit, blocked := x.whole.SweepPast(aboveKnees, from.Up(kneeHeight), to.Up(kneeHeight), x.isStill); blocked {
			return Obstacle{Kind: Wall, Index: hit.Solid, At: hit.Point}, wallWeight, true
		}
		return Obstacle{Kind: Unexplained, Index: nowhere, At: to}, failureWeight, true
	}
	o, found = x.lowestRoof(stooping, player.Height)
	o.Size = min(o.Size, player.Height-0.01) // on a stair, the hero stands higher than the room was measured from
	return o, squeezeWeight, found
}

func (x *examiner) isStill(solid int) bool { return !x.whole.Moves(solid) }

// lowestRoof returns the lowest solid over a trail, if it is under a height.
func (x *examiner) lowestRoof(trail []physics.Vec3, height float64) (o Obstacle, found bool) {
	const ball = 0.2 // metres; wide enough that a thin lintel cannot fall between two strides
	for _, feet := range trail {
		hit, under := x.still.Sweep(physics.Capsule{Radius: ball}, feet.Up(kneeHeight), feet.Up(height-2*ball))
		if room := hit.Point.Y - feet.Y; under && hit.Normal.Y < 0 && (!found || room < o.Size) {
			o, found = Obstacle{Kind: LowRoof, Index: hit.Solid, At: hit.Point, Size: room}, true
		}
	}
	return o, found
}

// narrowest returns the narrowest place on a trail, if the hero is too wide for it.
func (x *examiner) narrowest(trail []physics.Vec3) (o Obstacle, found bool) {
	o.Size = 2*player.Radius + 0.01
	for _, p := range resample(trail) {
		for turn := range 12 {
			sin, cos := physics.SinCos(float64(turn) * math.Pi / 12)
			across, waist := physics.Vec3{X: cos, Z: sin}, p.Up(0.6)
			left, hitLeft := x.still.Ray(waist, waist.Add(across))
			right, hitRight := x.still.Ray(waist, waist.Sub(across))
			if room := left.Fraction + right.Fraction; hitLeft && hitRight && room < o.Size {
				o, found = Obstacle{Kind: Narrow, Index: x.slighter(left.Solid, right.Solid), At: waist, Size: room}, true
			}
		}
	}
	return o, found
}

// resample returns a trail with a point every tenth of a metre.
func resample(trail []physics.Vec3) (points []physics.Vec3) {
	for i := 1; i < len(trail); i++ {
		points = append(points, pointsAlong(trail[i-1], trail[i], 0.1)...)
	}
	return points
}

func pointsAlong(from, to physics.Vec3, spacing float64) []physics.Vec3 {
	points := make([]physics.Vec3, int(from.Dist(to)/spacing)+2)
	for i := range points {
		points[i] = from.Lerp(to, float64(i)/float64(len(points)-1))
	}
	return points
}

// hazardOn returns the first hazard that ever touches a trail, or lies within a depth under it.
func (x *examiner) hazardOn(trail []physics.Vec3, depth float64) (Obstacle, bool) {
	body := physics.Capsule{Radius: wary.Radius, Height: wary.Height + depth}
	for _, feet := range trail {
		for i := range x.level.Hazards {
			hazard := &x.level.Hazards[i]
			for _, tick := range x.ticksFor(hazard.Motion, 0) {
				if (hazard.When == 0 || hazard.Motion != 0) && hazard.Shape.TouchesAt(x.poseAt(hazard.Motion, tick), body, feet.Up(-waryDepth-depth)) {
					return Obstacle{Kind: Hazard, Index: i, At: feet}, true
				}
			}
		}
	}
	return Obstacle{}, false
}

// inFlight explains a crossing that no body can walk.
func (x *examiner) inFlight(from, to physics.Vec3, spring float64) (Obstacle, float64) {
	path := pointsAlong(from, to, 1)
	grounded := x.floored(path)
	top := max(from.Y, to.Y)
	corners := []physics.Vec3{from, from.XZ().At(top), to.XZ().At(top), to}
	if grounded {
		corners = []physics.Vec3{from, to}
	}
	wall, weight, blocked := x.wallsAlong(corners)
	effort := strain(to.Sub(from), spring)
	if blocked && (grounded || effort <= 1) {
		return wall, weight
	}
	if hazard, found := x.hazardOn(path, 2); found && (grounded || math.Abs(to.Y-from.Y) < 3) {
		return hazard, weight + hazardWeight + failureWeight
	}
	if effort <= 1 && !grounded && to.Y > from.Y-2 {
		if roof, found := x.lowestRoof(pointsAlong(corners[0], corners[2], stride), player.Height+jumpHeight); found {
			roof.Kind = NoJumpRoom
			return roof, failureWeight
		}
	}
	if effort > 1 {
		weight += float64(10 * min(effort-1, 2))
	}
	middle := from.Lerp(to, 0.5)
	if slope, found := x.still.Ray(middle.XZ().At(top+1), middle.XZ().At(from.Y)); found && slope.Normal.Y > 0.15 && !physics.Walkable(slope.Normal) {
		return Obstacle{Kind: Steep, Index: slope.Solid, At: slope.Point, Size: math.Acos(slope.Normal.Y) * 180 / math.Pi}, weight + gapWeight
	}
	if grounded || effort < 0.4 {
		return Obstacle{Kind: Unexplained, Index: nowhere, At: to}, gapWeight
	}
	return Obstacle{Kind: Gap, Index: nowhere, At: from}, weight + gapWeight
}

// floored reports whether a path is gentle and has ground all along, if only inside a wall.
func (x *examiner) floored(path []physics.Vec3) bool {
	if span := path[len(path)-1].Sub(path[0]); math.Abs(span.Y) > span.XZ().Len()/2+physics.StepHeight {
		return false
	}
	var floors []physics.Floor
	return !slices.ContainsFunc(path, func(p physics.Vec3) bool {
		floors = x.still.Floors(p.X, p.Z, floors[:0])
		return !slices.ContainsFunc(floors, func(f physics.Floor) bool { return f.Top > p.Y-1 && f.Bottom < p.Y+1 })
	})
}

// wallsAlong returns the first solid on a path, and the weight of all that must go for it to be clear.
func (x *examiner) wallsAlong(corners []physics.Vec3) (first Obstacle, weight float64, found bool) {
	var walls []Obstacle
	met := func(solid int) bool {
		return slices.ContainsFunc(walls, func(o Obstacle) bool { return o.Index == solid })
	}
	for i := 1; i < len(corners); i++ {
		for corners[i] != corners[i-1] && len(walls) < 8 {
			hit, blocked := x.still.SweepPast(aboveKnees, corners[i-1].Up(kneeHeight), corners[i].Up(kneeHeight), met)
			if !blocked {
				break
			}
			walls, weight = append(walls, Obstacle{Kind: Wall, Index: hit.Solid, At: hit.Point}), weight+x.weightOf(hit.Solid)
		}
	}
	if len(walls) == 0 {
		return Obstacle{}, 0, false
	}
	// A solid that the path only grazes is not to blame, if taking another away lets the hero walk there.
	for _, wall := range walls[1:] {
		x.still.SetOpen(wall.Index, true)
		passes := x.trail(heroShape, corners[0], corners[len(corners)-1]) != nil
		if x.still.SetOpen(wall.Index, false); passes {
			return wall, x.weightOf(wall.Index), true
		}
	}
	return walls[0], weight, true
}

// weightOf makes a door or a crate lighter than the wall that it stands in, and what cannot be seen lightest.
func (x *examiner) weightOf(solid int) float64 {
	bounds := x.level.Solids[solid].Shape.Bounds()
	size := min(math.Sqrt(bounds.Max.Dist(bounds.Min)), 8)
	if !x.drawn[solid] {
		return hiddenWeight + size/4
	}
	return wallWeight + size
}

func (x *examiner) slighter(a, b int) int {
	if x.weightOf(b) < x.weightOf(a) {
		return b
	}
	return a
}
