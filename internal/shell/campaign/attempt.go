package campaign

import (
	"cmp"
	"slices"

	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/records"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
)

// An Attempt is the player's run through a level, as the save sees it.
type Attempt struct {
	From  *sim.Progress // where it starts; nil is the spawn
	Word  string        // what to tell the player as it starts, if anything
	Ghost *track.Track  // to race; may be nil

	campaign *Campaign
	name     string
	category store.Category
	fits     string       // the hash of the level whose names its progress has
	poses    *track.Track // nil once the run is not one whole that could be raced
}

// Start begins an attempt from the spawn.
func (c *Campaign) Start(name string, lvl *level.Level, assisted bool) *Attempt {
	category := records.Category(lvl.Hash, assisted)
	ghost := records.Ghost(c.ghosts, name, category)
	if c.saved != c.ghosts {
		ghost = store.Faster(ghost, records.Ghost(c.saved, name, category))
	}
	return &Attempt{Ghost: ghost, campaign: c, name: name, category: category, fits: lvl.Hash, poses: new(track.Track)}
}

// Continue begins an attempt from the level's place, or from the spawn if it has none.
func (c *Campaign) Continue(name string, lvl *level.Level, assisted bool) *Attempt {
	c.Refresh()
	place := c.Record(name).Place
	if place == nil {
		return c.Start(name, lvl, assisted)
	}
	a := c.Start(name, lvl, assisted || place.Assisted)
	a.From, a.poses, a.fits = new(place.Progress), nil, cmp.Or(place.Fits, place.LevelHash)
	if place.LevelHash != "" {
		a.category.LevelHash, a.category.Rules = place.LevelHash, place.Rules
	}
	if a.category.LevelHash != lvl.Hash {
		a.Word = words.T("This level has changed since you began it, so this run's time counts for the earlier version.")
	} else if records.Earlier(a.category, lvl.Hash) {
		a.Word = words.T("The game's rules have changed since you began this level, so this run's time counts for the earlier version.")
	}
	if lanterns := sim.LanternNames(lvl); a.From.Lantern != "" && !slices.Contains(lanterns, a.From.Lantern) {
		a.From.Lantern, a.Word = "", words.T("The lantern that you left burning is no longer in this level, so you are back at the start. What you found is kept.")
		for _, lit := range a.From.Lit {
			if slices.Contains(lanterns, lit) {
				a.From.Lantern, a.Word = lit, words.T("The lantern that you left burning is no longer in this level, so you are at another that you lit.")
			}
		}
	}
	c.Change(func(save *store.Save) { save.Last = name })
	return a
}

// Assist marks the attempt as assisted, for good.
func (a *Attempt) Assist() { a.category.Assisted = true }

// Reloaded notes that the run goes on in a level that has been read again.
func (a *Attempt) Reloaded(lvl *level.Level) {
	if a.poses = nil; lvl.Hash != a.category.LevelHash {
		a.Ghost = nil
	}
}

// Observe notes the hero's pose. Call it before each tick.
func (a *Attempt) Observe(run *sim.Sim) {
	if a.poses != nil && !a.poses.Add(run.Hero()) {
		a.poses = nil
	}
}

func (a *Attempt) place(run *sim.Sim) *store.Place {
	place := &store.Place{Category: a.category, Progress: run.Progress()}
	if hash := run.Level().Hash; hash != a.category.LevelHash {
		place.Fits = hash
	}
	return place
}

// Lit saves the place, as a lantern is lit or a phase of a boss is won.
func (a *Attempt) Lit(run *sim.Sim) {
	name, place := a.name, a.place(run)
	a.keep(run, place.Progress.Taken, func(r *store.Record) { r.Place = place })
	a.campaign.Change(func(save *store.Save) { save.Last = name })
}

// Leave saves what has happened since the last lantern. It leaves alone a place
// that another window has since moved or bettered.
func (a *Attempt) Leave(run *sim.Sim) {
	place := a.place(run)
	now := place.Progress
	if run.Finished() || now.Lantern == "" && len(now.Taken) == 0 {
		return
	}
	a.keep(run, now.Taken, func(r *store.Record) {
		if r.Place == nil {
			return
		}
		if kept := r.Place.Progress; kept.Lantern == now.Lantern && len(kept.Taken) <= len(now.Taken) && len(kept.Dead) <= len(now.Dead) {
			r.Place = place
		}
	})
}

// An Outcome is a finished run beside the records from before it.
type Outcome struct {
	store.Time
	Best   int          // ticks, in the run's own category; 0 if there was none
	Others []store.Time // in other categories, ranked
}

// Finish saves a run that has reached the goal, and opens the next level.
func (a *Attempt) Finish(run *sim.Sim) Outcome {
	c, name, now := a.campaign, a.name, run.Progress()
	c.Refresh()
	time, before := store.Time{Category: a.category, Ticks: run.Tick(), Deaths: now.Deaths}, c.Record(name)
	if c.saved != c.ghosts {
		if raced := c.saved.Best(name, a.category); raced != nil {
			before.AddTime(store.Time{Category: a.category, Ticks: raced.Ticks()})
		}
	}
	others := slices.DeleteFunc(records.Ranked(before, run.Level().Hash), func(t store.Time) bool { return t.Category == a.category })

	a.keep(run, now.Taken, func(r *store.Record) {
		r.AddTime(time)
		r.Place = nil
	})
	c.Change(func(save *store.Save) {
		if Number(After(name)) > 0 {
			save.Edit(After(name), func(*store.Record) {})
		}
		if save.Last == name {
			save.Last = ""
		}
	})
	if a.Observe(run); a.poses != nil {
		c.ghosts.Offer(name, a.category, a.poses)
	}
	return Outcome{time, before.Best(a.category).Ticks, others}
}

// keep saves the run's embers and relics, along with a change to the level's record.
func (a *Attempt) keep(run *sim.Sim, taken []string, change func(*store.Record)) {
	var now sim.Snapshot
	run.Snapshot(&now)
	name, embers := a.name, now.Embers
	relics := slices.DeleteFunc(sim.RelicNames(run.Level()), func(relic string) bool { return !slices.Contains(taken, relic) })
	a.campaign.Change(func(save *store.Save) {
		save.Edit(name, func(r *store.Record) {
			r.AddFinds(embers, relics)
			change(r)
		})
	})
}
