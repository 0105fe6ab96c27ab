package sim

import "lanternfall/physics"

// Progress is what outlives the hero: enough to carry on from the last lantern.
//
// Things are listed by name, so progress still fits a level that has been
// edited since; a name that the level no longer has is ignored. It is stored in
// saves and in scripts, so its JSON form may only grow.
type Progress struct {
	Ticks   int        `json:"ticks"`
	Deaths  int        `json:"deaths,omitempty"`
	Lantern string     `json:"lantern,omitempty"` // the last lit
	Facing  [2]float64 `json:"facing"`            // as it was lit: X and Z
	Lit     []string   `json:"lit,omitempty"`
	Taken   []string   `json:"taken,omitempty"`
	Dead    []string   `json:"dead,omitempty"`
	Place   *Place     `json:"place,omitempty"` // to start here, not at the lantern

	Phases map[string]int `json:"phases,omitempty"` // won, by boss

	Signals []string `json:"signals,omitempty"` // those that are on at the lantern
	Since   []string `json:"since,omitempty"`   // those that have come on since, and that a return to the lantern undoes
	Moved   []Moved  `json:"moved,omitempty"`
	Element string   `json:"element,omitempty"` // the staff's, if a switch needs it
}

// Moved is how long a motion that waits for signals had run.
type Moved struct {
	Name  string `json:"name"`
	Ticks int    `json:"ticks"`
}

// A Place is where the hero stands.
type Place struct {
	Pos    physics.Vec3 `json:"pos"`
	Facing physics.Vec2 `json:"facing"`
}

// mostTicks bounds a resumed clock, far from any overflow: about 100 days.
const mostTicks = 1 << 29

// Progress returns the run's progress, to resume at the last lantern.
func (s *Sim) Progress() Progress {
	p := Progress{Ticks: s.tick, Deaths: s.deaths, Facing: [2]float64{s.facing.X, s.facing.Z}}
	keys := keysOf(s.level)
	p.Lit, p.Dead = listed(keys.checkpoints, s.Lit), listed(keys.enemies, s.beatenOrDying)
	p.Phases = s.phasesWon(keys.enemies)
	p.Taken = listed(keys.pickups, func(i int) bool { return s.pickups[i] == forGood })
	s.saveSignals(&p)
	if s.lantern != none {
		p.Lantern = keys.checkpoints[s.lantern]
	}
	return p
}

// ProgressHere is Progress that resumes just where the hero is.
func (s *Sim) ProgressHere() Progress {
	p, hero := s.Progress(), s.hero.Status()
	if s.alive() {
		p.Place = &Place{hero.Pos, hero.Facing}
	}
	return p
}

func (s *Sim) restore(p *Progress) {
	s.tick, s.deaths = min(max(p.Ticks, 0), mostTicks), max(p.Deaths, 0)
	s.facing = physics.Vec2{X: p.Facing[0], Z: p.Facing[1]}
	s.world.SetTick(s.tick)

	keys := keysOf(s.level)
	eachListed(keys.checkpoints, p.Lit, func(i int) { s.lit[i] = true })
	eachListed(keys.checkpoints, []string{p.Lantern}, func(i int) { s.lit[i], s.lantern = true, i })
	eachListed(keys.enemies, p.Dead, s.crowd.Remove)
	s.resumeFights(keys.enemies, p.Phases)
	eachListed(keys.pickups, p.Taken, s.retake)
	s.restoreSignals(p)
	s.crowd.Reset() // posts on platforms are elsewhere at this tick
}

func listed(keys []string, wanted func(index int) bool) (list []string) {
	for i, key := range keys {
		if wanted(i) {
			list = append(list, key)
		}
	}
	return list
}

func eachListed(keys, list []string, visit func(index int)) {
	wanted := make(map[string]bool, len(list))
	for _, key := range list {
		wanted[key] = true
	}
	for i, key := range keys {
		if wanted[key] {
			visit(i)
		}
	}
}
