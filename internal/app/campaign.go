package app

import (
	"slices"

	"lanternfall/assets"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/ui"
	"lanternfall/level"
	"lanternfall/physics"
)

// keeping reports whether the session's progress belongs in the save.
func (a *App) keeping() bool {
	return a.save != nil && a.session != nil && a.session.role == playing && a.stage.source.kept
}

// keepPlace saves what has been found, and the last lantern for Continue.
func (a *App) keepPlace() {
	if !a.keeping() || a.session.run.Sim.Finished() {
		return
	}
	progress := a.session.run.Sim.Progress()
	found := a.found()
	if progress.Lantern == "" && found.Embers == 0 && len(found.Relics) == 0 {
		return
	}
	a.save.Add(a.stage.source.name, found)
	if progress.Lantern != "" {
		a.save.Resume = &store.Resume{Level: a.stage.source.name, Progress: progress}
	}
	a.store.SaveCampaign(*a.save)
}

// keepFinish saves a finished level and opens the next.
func (a *App) keepFinish() {
	name, run := a.stage.source.name, a.found()
	run.BestTicks, run.Deaths = a.session.now().Tick, a.session.now().Deaths
	a.save.Add(name, run)
	if next, ok := levelAfter(name); ok {
		a.save.Add(next, store.Record{})
	}
	if a.save.Resume != nil && a.save.Resume.Level == name {
		a.save.Resume = nil
	}
	a.store.SaveCampaign(*a.save)
}

// found is the embers and relics of the session so far.
func (a *App) found() store.Record {
	now := a.session.now()
	record, relic := store.Record{Embers: now.Embers}, 0
	for i, pickup := range a.stage.level.Pickups {
		if pickup.Type == level.Relic {
			if now.Taken[i] {
				record.Relics = append(record.Relics, relic)
			}
			relic++
		}
	}
	return record
}

func levelAfter(name string) (string, bool) {
	campaign := assets.Campaign()
	if at := slices.Index(campaign, name); at >= 0 && at+1 < len(campaign) {
		return campaign[at+1], true
	}
	return "", false
}

// isOpen reports whether a built-in level may be chosen.
func (a *App) isOpen(name string) bool {
	campaign := assets.Campaign()
	at := slices.Index(campaign, name)
	return at <= 0 || a.save.Levels[name].Open || a.save.Levels[campaign[at-1]].Finished()
}

// continuation is where Continue leads: the last lantern, or else the start of
// the first level not yet finished. It is false for a new player, and after the end.
func (a *App) continuation() (source, *sim.Progress, bool) {
	if resume := a.save.Resume; resume != nil {
		if slices.Contains(assets.Campaign(), resume.Level) {
			return builtIn(resume.Level), &resume.Progress, true
		}
		for _, src := range a.ownLevels() {
			if src.name == resume.Level {
				return src, &resume.Progress, true
			}
		}
	}
	for i, name := range assets.Campaign() {
		if !a.save.Levels[name].Finished() {
			return builtIn(name), nil, i > 0
		}
	}
	return builtIn(assets.Levels()[0]), nil, false
}

// records is a level's description with the player's best in it.
func (a *App) records(src source) entry {
	known, record := a.catalog.look(src), a.save.Levels[src.name]
	known.Seconds, known.Deaths = seconds(record.BestTicks), record.Deaths
	known.Embers = ui.Count{Have: record.Embers, Of: max(known.Embers.Of, record.Embers)}
	known.Relics = ui.Count{Have: len(record.Relics), Of: max(known.Relics.Of, len(record.Relics))}
	return known
}

func seconds(ticks int) float64 { return float64(ticks) * physics.TickSeconds }
