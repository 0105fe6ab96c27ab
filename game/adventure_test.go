package game

import (
	"slices"
	"strings"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/shell/campaign"
	"lanternfall/internal/shell/loading"
	"lanternfall/internal/shell/menus"
	"lanternfall/internal/shell/store"
	"lanternfall/level"
	"lanternfall/physics"
)

// homeAfter is a player's folder in which so many levels are finished, each with 60 embers and all its relics.
func homeAfter(t *testing.T, levels int) string {
	home := t.TempDir()
	files := store.Open(home)
	for _, name := range assets.Campaign()[:levels] {
		files.Slot(1).Change(func(save *store.Save) {
			save.Edit(name, func(r *store.Record) {
				r.AddFinds(60, []string{"Pickup_relic.001", "Pickup_relic.002", "Pickup_relic.003"})
				r.AddTime(store.Time{Ticks: 99999})
			})
		})
	}
	files.Flush()
	return home
}

// standAt starts the run afresh at a place, with no cutscene that was due before.
func (r *rig) standAt(place physics.Vec3) {
	options := r.outfit()
	options.Resume = &sim.Progress{Place: &sim.Place{Pos: place, Facing: physics.Vec2{Z: -1}}}
	attempt := r.run.attempt
	r.setRun(newRun(r.level, playing, options))
	r.run.attempt = attempt
}

func TestEachLevelIsFirstPlayedWithTheMovesThatItWasBuiltForAndLaterWithAll(t *testing.T) {
	for finished, name := range assets.Campaign() {
		lvl, err := levelfile.Open(name)
		must(t, err)
		c := campaign.Open(store.Open(homeAfter(t, finished)), 1)
		if first := c.Outfit(name).Withheld; first != lvl.WithheldAtFirst || c.Outfit("meadow").Withheld != first || c.Outfit(ownLevel).Withheld != 0 {
			t.Errorf("%s first lacks %v, and was built to lack %v", name, first.Names(), lvl.WithheldAtFirst.Names())
		}
	}
}

func TestEmbersBuyAHeartAndACloakThatLastAndNothingOnCredit(t *testing.T) {
	home := homeAfter(t, 2)
	r := continued(t, home)
	baker := slices.IndexFunc(r.level.Level.Speakers, func(s level.Speaker) bool {
		return r.keepsMarket(r.level.Level.Senders[s.Sender].Index) && r.run.Sim.Holds(s.When)
	})
	stall := r.level.Level.Speakers[baker]
	r.standAt(stall.Pos.Add(stall.Facing.At(0).Scale(2)).Up(0.3))
	for r.step(5); r.Screen() != menus.MarketScreen && r.Status().Frame < 300; {
		r.press("Q")
	}
	r.chooseEach("heart 1", "heart 2", "lake cloak", "meadow hint", "heart 1")
	r.press("Escape")
	if r.step(2); r.Status().Hearts != 4 || r.campaign.Purse() != 120-50-20 {
		t.Errorf("the hero has %d hearts, and %d embers are left", r.Status().Hearts, r.campaign.Purse())
	}
	r.close()
	if r = continued(t, home); r.Status().Hearts != 4 || r.level.View.Cloak != 0x3a8cf0 {
		t.Errorf("after a restart the hero has %d hearts and the cloak %x", r.Status().Hearts, r.level.View.Cloak)
	}
}

func TestAHintRaisesBeamsOverTheRelicsThatAreLeftAndGoldHasAGhost(t *testing.T) {
	r := launch(t, Options{Home: t.TempDir()})
	r.campaign.Change(func(save *store.Save) {
		save.Bought = []string{"meadow hint"}
		save.Edit("meadow", func(r *store.Record) { r.AddFinds(20, []string{"Pickup_relic.002"}) })
	})
	r.start(loading.Named("meadow"))
	r.raceForGold()
	r.until("the ghost set off", func(s Status) bool { return s.Ghost && r.run.ghost.After.Hero.Pos.Dist(r.run.now().Hero.Pos) > 5 })
	var hinted []string
	for _, i := range r.level.View.Hinted {
		hinted = append(hinted, r.level.Level.Pickups[i].Name)
	}
	if strings.Join(hinted, " ") != "Pickup_relic.001 Pickup_relic.003" {
		t.Errorf("the beams are over %q", hinted)
	}
}

func TestTheStoryEndsAtHomeOnceEveryBeaconIsLit(t *testing.T) {
	for levels, want := range map[int]string{4: menus.PlayScreen, 5: menus.EndingScreen} {
		r := continued(t, homeAfter(t, levels))
		r.standAt(r.level.Level.Goal.Pos.Up(0.3))
		for range 60 {
			if r.step(4); r.run.director.Showing() {
				r.run.director.Skip()
			}
		}
		if r.Screen() != want || !r.atHome() {
			t.Errorf("after %d levels, the village's beacon leads to the %s screen", levels, r.Screen())
		}
		if reunited := slices.Contains(r.outfit().Past.Finished, "reunion"); reunited != (levels == 5) {
			t.Errorf("after %d levels with every relic, the next visit has Isel at home: %v", levels, reunited)
		}
	}
}
