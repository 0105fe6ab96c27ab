package campaign

import (
	"slices"

	"lanternfall/event"
	"lanternfall/internal/rules/replay"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/words"
)

// asFarOn returns the progress of a level's stored run at the same count of lanterns as
// some progress in an earlier version, whose names may mean other things today. The
// clock, the deaths and the relics stay the player's own.
func asFarOn(old sim.Progress, prepared *sim.Prepared, stored *replay.Script) sim.Progress {
	run, cursor := prepared.Start(stored.Options), stored.Cursor()
	progress, lanterns := run.Progress(), 0
	for in, more := cursor.Next(nil); more && lanterns < len(old.Lit); in, more = cursor.Next(nil) {
		if slices.ContainsFunc(run.Step(in), func(e event.Event) bool { return e.Kind == event.Checkpoint }) {
			progress, lanterns = run.Progress(), lanterns+1
		}
	}
	relics := sim.RelicNames(run.Level())
	progress.Taken = slices.DeleteFunc(progress.Taken, func(name string) bool { return slices.Contains(relics, name) })
	progress.Taken = append(progress.Taken, slices.DeleteFunc(relics, func(name string) bool { return !slices.Contains(old.Taken, name) })...)
	progress.Ticks, progress.Deaths = old.Ticks, old.Deaths
	return progress
}

// FitRebuilt moves an attempt that resumes in an earlier version of a built-in level to a lantern as far on in today's.
func (a *Attempt) FitRebuilt(prepared *sim.Prepared, stored *replay.Script) {
	if a.From == nil || stored == nil || a.fits == stored.LevelHash || a.From.Place != nil {
		return
	}
	*a.From = asFarOn(a.campaign.Record(a.name).Place.Progress, prepared, stored)
	a.Word = words.T("This level has been rebuilt, so you are at a lantern about as far on. Your relics and records are kept, and this run's time counts for the earlier version.")
}
