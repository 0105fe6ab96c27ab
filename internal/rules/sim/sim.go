// Package sim is the game as a pure function: a level and one Input a tick go
// in, and a state and a list of events come out.
//
// Nothing here reads a clock, a global or a map's order, so a run replays
// exactly. The state can be copied, to try a move and take it back.
package sim

import (
	"slices"

	"lanternfall/enemy"
	"lanternfall/event"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

// RulesVersion rises whenever the same level and inputs would give another run.
const RulesVersion = 2

// Assists make the game easier. The zero value is the game as designed.
type Assists = player.Assists

// Options say how a run starts.
type Options struct {
	Assists Assists
	Resume  *Progress // nil starts at the spawn

	Withheld level.Moves // those that the campaign has not given out yet
	Past     *Past       // may be nil

	Rules        int  // an earlier RulesVersion to play by; 0 is the newest
	FirstFooting bool // for a recording that needs [physics.World.UseFirstFooting]
}

// A Sim is one run of one level.
type Sim struct {
	level  *level.Level
	past   *Past
	world  *physics.World
	crowd  *enemy.Crowd
	events *event.List // of the last tick

	rules     int
	tick      int
	hero      player.Hero
	firm      level.Marker // where a fall returns to
	safe      level.Marker // and a crush: firm ground where nothing that moves ever comes
	struck    []bool       // by enemy, during the current swing
	lock      lockOn
	stood     physics.Vec3 // where the hero last was, outside a dodge
	lit       []bool       // by checkpoint
	lantern   int          // the last lit, or none
	facing    physics.Vec2
	pickups   []int // by pickup: ticks until it is back, or forGood
	drops     []Drop
	sign      int
	talk      Talk
	heard     []uint64 // by speaker; see pagesHeard
	signals   signals
	goalOpen  bool
	finished  bool
	crumbling []Crumbling

	clearOfPortals bool // in the last tick

	embers, relics, deaths int
}

const none = -1

// Prepared is a level with its enemies posted, from which any number of runs start at once.
type Prepared struct {
	level *level.Level
	crowd *enemy.Crowd
}

// Prepare does what all runs of a level share, but for [Prepared.BakeNavgrid].
func Prepare(lvl *level.Level) *Prepared { return &Prepared{lvl, enemy.NewCrowd(lvl, lvl.World())} }

// BakeNavgrid spares a run the wait when an enemy first leaves its post. Runs may go on meanwhile.
func (p *Prepared) BakeNavgrid() {
	if slices.ContainsFunc(p.level.Enemies, func(e level.Enemy) bool { return e.Sight > 0 }) {
		p.crowd.Grid()
	}
}

// New prepares a level and starts one run of it.
func New(lvl *level.Level, options Options) *Sim {
	p := Prepare(lvl)
	p.BakeNavgrid()
	return p.Start(options)
}

// Start starts a run.
func (p *Prepared) Start(options Options) *Sim {
	lvl, world := p.level, p.level.World()
	s := &Sim{
		level: lvl, past: options.Past, world: world, crowd: p.crowd.Clone(), events: new(event.List),
		struck: make([]bool, len(lvl.Enemies)), lit: make([]bool, len(lvl.Checkpoints)),
		pickups: make([]int, len(lvl.Pickups)), lock: lockOn{enemy: none}, lantern: none, sign: none,
	}
	if s.rules = RulesVersion; options.Rules > 0 {
		s.rules = min(options.Rules, RulesVersion)
	}
	s.signals, s.talk, s.heard = newSignals(lvl), noTalk, make([]uint64, len(lvl.Speakers))
	world.SetTick(0)
	if options.FirstFooting {
		world.UseFirstFooting()
	}
	if options.Resume != nil {
		s.restore(options.Resume)
	}
	s.settleSignals()
	s.runObjects(onUnlock)
	s.hero = player.New(lvl, world, s.past.withHearts(options.Assists))
	if s.hero.Withhold(options.Withheld); s.rules == 1 {
		s.hero.UseFirstRules()
		s.crowd.UseFirstRules()
	}
	s.breakBossFloors()
	s.placeHero(options.Resume)
	return s
}

// Step runs one tick and returns what happened in it. The list lasts until the
// next Step. Once the goal is reached, nothing more happens.
func (s *Sim) Step(in player.Input) []event.Event {
	*s.events = (*s.events)[:0]
	if s.finished {
		return nil
	}
	s.tick++
	s.world.SetTick(s.tick)

	// The hero acts first, so a blow that lands this tick stops the enemy's.
	s.hero.Step(in, s.heroSenses(), s.events)
	s.catchCrush()
	s.swingStaff()
	s.stepOnStones()
	for _, hit := range s.crowd.Step(s.enemySenses(), s.events) {
		s.hero.Take(hit, s.events)
	}
	s.followUpKills()
	s.updateLock()

	s.runObjects(onTick)
	s.catchFall()
	if s.alive() {
		s.runObjects(onMeet)
	}
	s.runObjects(onSignal)
	s.respawn()
	return *s.events
}

func (s *Sim) alive() bool { return s.hero.State() != player.Dead }

// Where returns where a marker is now.
func (s *Sim) Where(m level.Marker) physics.Vec3 {
	if m.Motion == 0 {
		return m.Pos
	}
	return s.world.Pose(m.Motion).Apply(m.Pos)
}

// Clone returns an independent copy, which may run on another goroutine.
func (s *Sim) Clone() *Sim {
	clone := &Sim{world: s.world.Clone(), crowd: s.crowd.Clone(), events: new(event.List)}
	clone.copyOwnState(s)
	return clone
}

// CopyFrom makes s equal to other, reusing its memory.
func (s *Sim) CopyFrom(other *Sim) {
	s.world.CopyFrom(other.world)
	s.crowd.CopyFrom(other.crowd)
	s.copyOwnState(other)
}

// copyOwnState copies all but the world and the crowd. Every slice in a Sim must be listed here.
func (s *Sim) copyOwnState(other *Sim) {
	own := *s
	*s = *other
	s.world, s.crowd, s.events = own.world, own.crowd, own.events
	s.signals = other.signals.copyInto(own.signals)
	s.heard = append(own.heard[:0], other.heard...)
	s.struck, s.lit = append(own.struck[:0], other.struck...), append(own.lit[:0], other.lit...)
	s.pickups, s.drops = append(own.pickups[:0], other.pickups...), append(own.drops[:0], other.drops...)
	s.crumbling = append(own.crumbling[:0], other.crumbling...)
}

// SetAssists changes the assists in the middle of a run.
func (s *Sim) SetAssists(assists Assists) { s.hero.SetAssists(s.past.withHearts(assists)) }

// Withhold takes moves from the hero.
func (s *Sim) Withhold(moves level.Moves) { s.hero.Withhold(moves) }

// Rules returns the version of the rules in play.
func (s *Sim) Rules() int { return s.rules }

// Level returns the level being played.
func (s *Sim) Level() *level.Level { return s.level }

// World returns the solids as they stand, for queries only.
func (s *Sim) World() *physics.World { return s.world }

// Crowd returns the enemies, for looking at only.
func (s *Sim) Crowd() *enemy.Crowd { return s.crowd }

// Hero returns how the hero stands.
func (s *Sim) Hero() player.Status { return s.hero.Status() }

// HeroBody returns the hero's capsule and where it is.
func (s *Sim) HeroBody() physics.Body { return s.hero.Body() }

// AboutToLand reports whether a jump pressed now would be kept for the landing.
func (s *Sim) AboutToLand() bool { return s.hero.AboutToLand(s.world) }

// Tick returns how many ticks the run has lasted, counting those before it was resumed.
func (s *Sim) Tick() int { return s.tick }

// Finished reports whether the goal has been reached.
func (s *Sim) Finished() bool { return s.finished }

// GoalOpen reports whether the level has a goal that nothing keeps shut.
func (s *Sim) GoalOpen() bool { return s.goalOpen }

// Lit reports whether a checkpoint has been lit. That is for good, even if a snuffer has its flame just now.
func (s *Sim) Lit(checkpoint int) bool { return s.lit[checkpoint] }

// Taken reports whether a pickup is gone.
func (s *Sim) Taken(pickup int) bool { return s.pickups[pickup] != 0 }
