package records

import (
	"slices"

	"lanternfall/internal/rules/play"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/track"
	"lanternfall/internal/shell/store"
	"lanternfall/internal/shell/words"
	"lanternfall/level"
)

// converted is the note beside a script that has become a track. One that could
// not has the hash of the level that it was tried in.
const converted = "converted"

// ConvertGhost turns the script that version 1 kept as a level's ghost into a
// track, if it still reaches the goal on its last tick. The script stays. It may
// take a second, and is tried once for each version of the level.
func ConvertGhost(ghosts *store.Ghosts, name string, lvl *level.Level) error {
	text, note := ghosts.Script(name)
	if text == nil || note == converted || note == lvl.Hash {
		return nil
	}
	script, err := replay.Parse(name, text)
	if err == nil {
		if poses := posesOf(script, lvl); poses != nil {
			ghosts.Offer(name, categoryOf(script, lvl.Hash), poses)
			ghosts.NoteScript(name, converted)
			return nil
		}
	}
	ghosts.NoteScript(name, lvl.Hash)
	if err == nil && script.LevelHash != lvl.Hash {
		return nil // its time shows as that of an earlier version, which says why
	}
	return words.Errorf("your ghost of %s does not reach the goal in this version of the game; its time and its script are kept", lvl.Title)
}

func categoryOf(script *replay.Script, levelHash string) store.Category {
	return store.Category{LevelHash: levelHash, Rules: 1, Assisted: script.Options.Assists != sim.Assists{}}
}

func posesOf(script *replay.Script, lvl *level.Level) *track.Track {
	run, cursor, poses := play.New(lvl, script.Options), script.Cursor(), new(track.Track)
	poses.Add(run.Sim.Hero())
	for in, more := cursor.Next(run); more && !run.Sim.Finished(); in, more = cursor.Next(run) {
		run.Sim.Step(in)
		poses.Add(run.Sim.Hero())
	}
	if !run.Sim.Finished() || run.Sim.Tick() != script.Ticks() {
		return nil
	}
	return poses
}

// Match completes a record from version 1, once ConvertGhost has had its turn. It
// names the relics, and learns from the ghost which version of the level the time
// was set in, and whether with assists. With no ghost of that time, neither is known.
func Match(slot *store.Slot, ghosts *store.Ghosts, name string, lvl *level.Level) {
	if slot.Save().Levels[name].Unmatched == nil {
		return
	}
	var raced store.Time
	if text, _ := ghosts.Script(name); text != nil {
		if script, err := replay.Parse(name, text); err == nil {
			raced = store.Time{Category: categoryOf(script, lvl.Hash), Ticks: script.Ticks()}
			if poses := ghosts.Best(name, raced.Category); poses == nil || poses.Ticks() > raced.Ticks {
				raced.LevelHash = script.LevelHash
			}
		}
	}
	relics := sim.RelicNames(lvl)
	slot.Change(func(save *store.Save) {
		if save.Levels[name].Unmatched == nil {
			return
		}
		save.Edit(name, func(r *store.Record) {
			left := r.NameRelics(r.Unmatched.Relics, relics)
			if r.Unmatched = nil; len(left) > 0 {
				r.Unmatched = &store.Unmatched{Relics: left} // for the version of the level that has them
			}
			if at := slices.IndexFunc(r.Times, func(t store.Time) bool { return t.Rules == 1 && t.Ticks == raced.Ticks }); at >= 0 {
				best := r.Times[at]
				best.Category, r.Times = raced.Category, slices.Concat(r.Times[:at], r.Times[at+1:])
				r.AddTime(best)
			}
		})
	})
}
