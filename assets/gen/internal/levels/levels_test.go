package levels

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/content/kit"
	"lanternfall/level"
	"lanternfall/physics"
)

var campaign = []string{"meadow", "windmills", "caverns", "foundry", "beacon"}

// built is what a level's plan makes, and what the game reads from that.
type built struct {
	plan *kit.Level
	*level.Level
}

var buildAll = sync.OnceValues(func() (map[string]built, error) {
	all := map[string]built{}
	for _, plan := range All() {
		made, err := plan.Build()
		if err != nil {
			return nil, err
		}
		loaded, err := level.Parse(plan.Name+".glb", made.File)
		if err != nil {
			return nil, err
		}
		all[plan.Name] = built{made, loaded}
	}
	return all, nil
})

func each(t *testing.T, names []string, check func(t *testing.T, name string, l built)) {
	t.Helper()
	all, err := buildAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			l, ok := all[name]
			if !ok {
				t.Fatal("there is no such level")
			}
			check(t, name, l)
		})
	}
}

func everyLevel() []string { return slices.Concat(campaign, []string{"yard"}, assets.Trials()) }

func pickups(l built, kind string) []level.Pickup {
	return slices.DeleteFunc(slices.Clone(l.Pickups), func(p level.Pickup) bool { return p.Type != kind })
}

func TestEachCampaignLevelHasEnoughOfEverything(t *testing.T) {
	each(t, campaign, func(t *testing.T, _ string, l built) {
		fights := map[string]bool{}
		for _, enemy := range l.Enemies {
			if enemy.Group != "" {
				fights[enemy.Group] = true
			}
		}
		for _, count := range []struct {
			of          string
			have, least int
		}{
			{"challenges", len(slices.Compact(slices.Sorted(slices.Values(l.plan.Challenges)))), 6},
			{"fights", len(fights), 3},
			{"lanterns", len(l.Checkpoints), 4},
			{"embers", len(pickups(l, level.Ember)), 40},
			{"seconds of par", int(l.Par), 90},
		} {
			if count.have < count.least {
				t.Errorf("%d %s, want at least %d", count.have, count.of, count.least)
			}
		}
		if relics := len(pickups(l, level.Relic)); relics != 3 {
			t.Errorf("%d relics, want 3", relics)
		}
		if l.Goal == nil {
			t.Error("no goal")
		}
	})
}

func TestNoGapOnAMainRouteIsWiderThanSixMetres(t *testing.T) {
	each(t, campaign, func(t *testing.T, _ string, l built) {
		if len(l.plan.Gaps) == 0 || slices.Max(l.plan.Gaps) > 6 {
			t.Errorf("gaps = %.1f", l.plan.Gaps)
		}
	})
}

func TestEachCampaignLevelHasItsOwnSkyAndMusic(t *testing.T) {
	skies := map[level.Color]string{}
	each(t, campaign, func(t *testing.T, name string, l built) {
		if other, taken := skies[l.Look.SkyTop]; taken {
			t.Errorf("has the sky of %s", other)
		}
		skies[l.Look.SkyTop] = name
		if l.Look.Music != name {
			t.Errorf("music = %q", l.Look.Music)
		}
	})
}

func TestLevelsLoadWithoutAWarning(t *testing.T) {
	each(t, everyLevel(), func(t *testing.T, _ string, l built) {
		for _, warning := range l.Warnings {
			t.Error(warning)
		}
	})
}

func TestWhatStandsHasAFloorAndNothingIsBuried(t *testing.T) {
	each(t, everyLevel(), func(t *testing.T, _ string, l built) {
		world := l.World()
		standing := append([]level.Marker{l.Spawn.Marker}, l.Checkpoints...)
		flies := map[string]bool{}
		for _, enemy := range l.Enemies {
			standing, flies[enemy.Name] = append(standing, enemy.Marker), enemy.Type == "flyer"
		}
		for _, sign := range l.Signs {
			standing = append(standing, sign.Marker)
		}
		body := physics.Capsule{Radius: 0.3, Height: 1.5}
		for _, thing := range standing {
			if !flies[thing.Name] && world.Sees(thing.Pos.Up(0.3), thing.Pos.Up(-0.3)) {
				t.Errorf("%s at %.1f has no floor", thing.Name, thing.Pos)
			}
			if _, buried := world.Overlaps(body, thing.Pos.Up(0.3)); buried {
				t.Errorf("%s at %.1f is in a solid", thing.Name, thing.Pos)
			}
		}
		for _, pickup := range l.Pickups {
			if _, buried := world.Overlaps(physics.Capsule{Radius: 0.15}, pickup.Pos); buried {
				t.Errorf("%s at %.1f is in a solid", pickup.Name, pickup.Pos)
			}
		}
	})
}

func TestEveryGateAndGoalWaitsForEnemiesThatExist(t *testing.T) {
	each(t, everyLevel(), func(t *testing.T, _ string, l built) {
		var groups []string
		for _, solid := range l.Solids {
			if solid.Gate && solid.When == 0 {
				groups = append(groups, solid.Group)
			}
		}
		if l.Goal != nil && l.Goal.Group != "" {
			groups = append(groups, l.Goal.Group)
		}
		for _, group := range groups {
			if group == "" || !slices.ContainsFunc(l.Enemies, func(e level.Enemy) bool { return e.Group == group }) {
				t.Errorf("no enemy is in the group %q", group)
			}
		}
	})
}

func TestTheWardenGuardsTheLastBeaconInAnArenaThatChanges(t *testing.T) {
	each(t, []string{"beacon"}, func(t *testing.T, _ string, l built) {
		at := slices.IndexFunc(l.Enemies, func(e level.Enemy) bool { return e.Type == "warden" })
		if at < 0 || l.Enemies[at].Group != l.Goal.Group {
			t.Fatal("the goal does not wait for a warden")
		}
		near := func(pos physics.Vec3) bool { return pos.Dist(l.Enemies[at].Pos) < 15 }
		if !slices.ContainsFunc(l.Checkpoints, func(lantern level.Marker) bool { return near(lantern.Pos) && lantern.When != 0 }) {
			t.Error("no lantern comes between the phases")
		}
		if !slices.ContainsFunc(l.Updrafts, func(updraft level.Updraft) bool { return near(updraft.Shape.Bounds().Center()) }) {
			t.Error("no updraft in the arena")
		}
		if !slices.ContainsFunc(l.Solids, func(floor level.Solid) bool { return floor.Crumble.Breaks && near(floor.Shape.Bounds().Center()) }) {
			t.Error("no floor breaks")
		}
	})
}

func TestTheYardIsAFreeFieldWithAClearMiddle(t *testing.T) {
	each(t, []string{"yard"}, func(t *testing.T, _ string, l built) {
		if l.Goal != nil {
			t.Error("has a goal")
		}
		middle := physics.Capsule{Radius: clearing - 4}
		for _, solid := range l.Solids {
			bounds := solid.Shape.Bounds()
			if strings.HasPrefix(solid.Name, "Field") {
				if size := bounds.Max.Sub(bounds.Min); size.X != 200 || size.Z != 200 {
					t.Errorf("the field measures %v", size)
				}
			} else if solid.Shape.Touches(middle, physics.Vec3{Y: -middle.Radius}) {
				t.Errorf("%s stands near the spawn", solid.Name)
			}
		}
	})
}

func TestTheEmbeddedLevelsAreWhatTheirPlansMake(t *testing.T) {
	each(t, everyLevel(), func(t *testing.T, name string, l built) {
		if embedded, _ := assets.Level(name); !bytes.Equal(embedded, l.plan.File) {
			t.Error("is out of date: run go generate ./assets")
		}
	})
}
