package autopilot

import (
	"cmp"
	"math"
	"slices"

	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// A soar is a link that uses the long jump, the glide or some aids. Soars are, but in a
// tower, the last thing that the chart gains, so a level that needs none does not pay for them.

const (
	longJumpSpeed = 12.0 // metres a second
	glideSeconds  = 1.5
	sinkSpeed     = 2.5
	shortestSoar  = 5   // metres; over less, and with no aid, a leap does as well
	longestSoar   = 120 // metres in one stage

	soarStrain    = 1.5 // a link's strain: beyond any leap's
	soarsPerWay   = 4   // from one region or aid to one region
	looksPerRound = 24  // stages into one region whose way is tested at a time
	blockedStage  = math.MaxInt32
)

// soaring is the part of a chart that knows about soars. A place is a patch's index or, for an aid, −1 less its own.
type soaring struct {
	moves  level.Moves
	aids   []aid
	chains [][]int        // the places of each soar, from end to end
	doubts map[[2]int]int // by stage, from place to place: how much it has disappointed
	made   map[[2]int]int // by way: how many soars there are
}

func (s *soaring) aidsOf(l *link) (aids []*aid) {
	if l.kind == soar {
		chain := s.chains[l.chain]
		for _, place := range chain[1 : len(chain)-1] {
			aids = append(aids, &s.aids[-1-place])
		}
	}
	return aids
}

// A takeOff is a place that a stage can start from, and the cheapest known way to it.
type takeOff struct {
	aid
	place  int
	speed  float64 // the most that the hero can leave it at
	cost   float64
	before *takeOff
}

// A stage is one flight, from a take-off to a place.
type stage struct {
	from *takeOff
	to   int
	cost float64 // from the soar's start
}

// span returns about how far the hero can fly from a take-off and gain a height, or −1 if it cannot gain it.
func (s *soaring) span(from *takeOff, rise float64) float64 {
	spare := from.launch + jumpHeight + physics.StepHeight - rise
	if spare < 0 {
		return -1
	}
	gliding := 0.0
	if s.moves&level.Glide != 0 {
		gliding = min(glideSeconds, 0.8*spare/sinkSpeed)
	}
	seconds := fallTime(from.launch) + fallTime(jumpHeight) + gliding + 2*fallTime((spare-float64(gliding*sinkSpeed))/2)
	return min(float64(seconds*from.speed)+3, longestSoar)
}

// stageCost is infinite for a stage that looks impossible. It grows faster than the length, so that no aid on the way is passed by.
func (c *chart) stageCost(from *takeOff, to *aid, place int) float64 {
	offset := to.Pos.Sub(from.Pos)
	across := offset.XZ().Len() - from.radius - to.radius
	if across > longestSoar || max(across, 0) > c.soaring.span(from, offset.Y-to.depth) {
		return math.Inf(1)
	}
	doubt := c.soaring.doubts[[2]int{from.place, place}]
	if doubt >= blockedStage {
		return math.Inf(1)
	}
	climb := max(0, offset.Y-to.depth/2)
	if to.kind == updraft {
		climb = max(0, offset.Y-to.depth)
	}
	across = max(across, 0) + float64(5*climb)
	return float64((0.1 + across*across/50) * float64(1+doubt))
}

// asAid describes a patch in the same terms, where it comes nearest to a point.
func (c *chart) asAid(index int, near physics.Vec3) aid {
	p := &c.patches[index]
	first := &c.spots[p.spots[0]]
	a := aid{Marker: p.Marker, kind: ground, index: first.solid, radius: p.radius + 0.5, depth: first.headroom, launch: max(jumpHeight, c.spring(first))}
	if p.Motion != 0 {
		a.Pos = p.travels.Grow(-p.radius).Nearest(near)
	}
	return a
}

func (c *chart) takeOffFrom(a aid, place int, before *takeOff, cost float64) *takeOff {
	t := &takeOff{aid: a, place: place, speed: player.RunSpeed, cost: cost, before: before}
	if a.kind == wisp || a.kind == stone {
		t.speed = before.speed
	} else if a.kind != updraft && a.launch == jumpHeight && c.soaring.moves&level.LongJump != 0 {
		t.speed = longJumpSpeed
	}
	return t
}

// stagesTo lists the ways to a place from some take-offs that look possible, cheapest first.
func (c *chart) stagesTo(place int, starts []*takeOff) (stages []stage) {
	for _, from := range starts {
		to := aid{}
		if place < 0 {
			to = c.soaring.aids[-1-place]
		} else if to = c.asAid(place, from.Pos); from.place >= 0 && (len(c.patches[from.place].rim) == 0 || from.Pos.XZ().Dist(to.Pos.XZ()) < shortestSoar) {
			continue
		}
		if from.place >= 0 && from.Motion != 0 {
			from = c.takeOffFrom(c.asAid(from.place, to.Pos), from.place, nil, 0)
		}
		if cost := c.stageCost(from, &to, place); !math.IsInf(cost, 1) {
			stages = append(stages, stage{from, place, from.cost + cost})
		}
	}
	sortStages(stages)
	return stages
}

func sortStages(stages []stage) {
	slices.SortStableFunc(stages, func(a, b stage) int { return cmp.Compare(a.cost, b.cost) })
}

// firstClear returns the first of some stages that nothing seems to stand in the way of, and strikes off those before it.
func (c *chart) firstClear(stages []stage) (stage, bool) {
	for _, s := range stages[:min(len(stages), looksPerRound)] {
		if c.stageClear(s) {
			return s, true
		}
		c.soaring.doubts[[2]int{s.from.place, s.to}] = blockedStage
	}
	return stage{}, false
}

func (c *chart) stageClear(s stage) bool {
	var to aid
	if s.to < 0 {
		to = c.soaring.aids[-1-s.to]
	} else if to = c.asAid(s.to, s.from.Pos); to.Motion == 0 {
		to.Pos = c.spots[c.nearestSpot(&c.patches[s.to], s.from.Pos)].Pos
	}
	from := s.from.Pos
	if s.from.place >= 0 && s.from.Motion == 0 {
		from = c.spots[c.nearestSpot(&c.patches[s.from.place], to.Pos)].Pos
	}
	end := to.Pos.Up(-min(to.depth, max(0, to.Pos.Y-from.Y)))
	if s.from.kind == updraft && c.arcClear(from.Up(-min(s.from.depth, max(0, from.Y-end.Y))), end, 0) {
		return true // it can be left at any height
	}
	// A glide also goes under what a leap would have to go over.
	return c.arcClear(from, end, s.from.launch) || end.Y < from.Y && c.still.Sees(from.Up(player.Height), end.Up(player.Height/2))
}

// reachAids adds the cheapest way to each aid that there is one to, by Dijkstra's method.
func (c *chart) reachAids(starts []*takeOff) []*takeOff {
	ways := make([][]stage, len(c.soaring.aids)) // by aid; nil once it is reached
	done := make([]bool, len(ways))
	for fresh := starts; c.ctx.Err() == nil; {
		next := nowhere
		for i := range ways {
			if done[i] {
				continue
			}
			if more := c.stagesTo(-1-i, fresh); len(more) > 0 {
				ways[i] = append(ways[i], more...)
				sortStages(ways[i])
				ways[i] = ways[i][:min(len(ways[i]), 4*looksPerRound)]
			}
			if len(ways[i]) > 0 && (next == nowhere || ways[i][0].cost < ways[next][0].cost) {
				next = i
			}
		}
		if next == nowhere {
			break
		}
		best := ways[next][0]
		if _, clear := c.firstClear(ways[next][:1]); !clear {
			ways[next], fresh = ways[next][1:], nil
			continue
		}
		done[next], fresh = true, []*takeOff{c.takeOffFrom(c.soaring.aids[next], best.to, best.from, best.cost)}
		starts = append(starts, fresh...)
	}
	return starts
}

// linkSoars guesses at one soar from the reached patches into each other region, and reports whether it found any.
func (c *chart) linkSoars(reached []bool) (found bool) {
	var starts []*takeOff
	for i := range reached {
		// On ground that crumbles the hero has no time to start afresh, so that is an aid on the way.
		if first := &c.spots[c.patches[i].spots[0]]; reached[i] && first.headroom == 0 && !c.crumbles(first.solid) {
			starts = append(starts, c.takeOffFrom(c.asAid(i, c.patches[i].Pos), i, nil, 0))
		}
	}
	if len(starts) == 0 && len(c.spots) > 0 { // the spawn is on such ground
		for i := range reached {
			if reached[i] && c.spots[c.patches[i].spots[0]].headroom == 0 {
				starts = append(starts, c.takeOffFrom(c.asAid(i, c.patches[i].Pos), i, nil, 0))
			}
		}
	}
	starts = slices.DeleteFunc(c.reachAids(starts), func(t *takeOff) bool {
		return t.place >= 0 && (c.soaring.moves == 0 || len(c.patches[t.place].rim) == 0)
	})

	into := map[int][]stage{} // by region
	var regions []int
	for i := range reached {
		first := &c.spots[c.patches[i].spots[0]]
		if reached[i] || c.ctx.Err() != nil || c.crumbles(first.solid) && !c.anyStop(i) {
			continue
		}
		stages := slices.DeleteFunc(c.stagesTo(i, starts), func(s stage) bool { return c.soaring.made[c.wayOf(s)] >= soarsPerWay })
		if len(stages) > 0 && into[first.region] == nil {
			regions = append(regions, first.region)
		}
		if len(stages) > 0 {
			into[first.region] = append(into[first.region], stages[:min(len(stages), 6)]...)
		}
	}
	for _, region := range regions {
		sortStages(into[region])
		if last, clear := c.firstClear(into[region]); clear && c.ctx.Err() == nil {
			c.addSoar(last)
			found = true
		}
	}
	return found
}

// anyStop reports whether a target is by a patch, so that it is worth landing on even if it crumbles.
func (c *chart) anyStop(patch int) bool {
	return slices.ContainsFunc(c.marks, func(mark int) bool { return c.spots[mark].Pos.Dist(c.patches[patch].Pos) < c.patches[patch].radius+3 })
}

func (c *chart) wayOf(last stage) [2]int {
	from := last.from.place
	if from >= 0 {
		from = c.spots[c.patches[from].spots[0]].region
	}
	return [2]int{from, c.spots[c.patches[last.to].spots[0]].region}
}

func (c *chart) addSoar(last stage) {
	s := &c.soaring
	chain, first := []int{last.to, last.from.place}, last.from
	second := c.patches[last.to].Pos
	for ; first.before != nil; first = first.before {
		chain, second = append(chain, first.before.place), first.Pos
	}
	slices.Reverse(chain)
	for i := 1; i < len(chain); i++ {
		s.doubts[[2]int{chain[i-1], chain[i]}]++ // so that the next is another, should this one not do
	}
	s.made[c.wayOf(last)]++
	l := link{
		from: c.nearestSpot(&c.patches[first.place], second), to: c.nearestSpot(&c.patches[last.to], last.from.Pos),
		kind: soar, chain: len(s.chains), cost: 10 + last.cost, strain: soarStrain, gate: nowhere,
	}
	s.chains = append(s.chains, chain)
	for path, i := c.pathOf(&l, 0), 1; i < len(path) && l.gate == nowhere; i++ {
		l.gate = c.gateBetween(path[i-1], path[i])
	}
	c.addLink(l)
}

func (c *chart) nearestSpot(p *patch, point physics.Vec3) int {
	return slices.MinFunc(p.spots, func(a, b int) int { return cmp.Compare(c.spots[a].Pos.Dist(point), c.spots[b].Pos.Dist(point)) })
}
