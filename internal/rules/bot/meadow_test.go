package bot_test

import (
	"testing"

	"lanternfall/assets"
	"lanternfall/internal/rules/bot"
	"lanternfall/internal/rules/levelfile"
	"lanternfall/internal/rules/sim"
	"lanternfall/physics"
	"lanternfall/player"
)

// chasing makes a bot run at the enemy that it is locked on to, as a new player does.
func chasing(b bot.Bot) bot.Bot {
	var seen sim.Snapshot
	return func(s *sim.Sim) player.Input {
		in := b(s)
		if s.Snapshot(&seen); seen.Target >= 0 {
			return player.NewInput(seen.Enemies[seen.Target].Pos.Sub(seen.Hero.Pos).XZ().Unit(), in.Buttons)
		}
		return in
	}
}

// Each fight is begun from the ground on every side of each of its enemies.
func TestTheMasherSurvivesEveryFightOfTheFirstLevel(t *testing.T) {
	lvl, err := levelfile.Open(assets.Campaign()[0])
	if err != nil {
		t.Fatal(err)
	}
	level := sim.Prepare(lvl)
	crowd := level.Start(sim.Options{}).Crowd()
	for i, e := range lvl.Enemies {
		fights := 0
		for _, side := range []physics.Vec3{{X: 3.5}, {X: -3.5}, {Z: 3.5}, {Z: -3.5}} {
			ground, found := lvl.World().Ray(crowd.Pos(i).Add(side).Up(1), crowd.Pos(i).Add(side).Up(-1))
			if !found || ground.Fraction == 0 || !crowd.Status(i).Hostile {
				continue
			}
			var foes []int
			for j, other := range lvl.Enemies {
				if j == i || e.Group != "" && other.Group == e.Group && other.Pos.Dist(e.Pos) < 10 {
					foes = append(foes, j)
				}
			}
			for how, masher := range map[string]bot.Bot{"standing": bot.Masher(), "chasing": chasing(bot.Masher())} {
				o := bot.Fight(startAt(level, ground.Point), masher, 30, foes...)
				if fights++; !o.Won {
					t.Errorf("%s from %v beside %s: the masher %v", how, side, e.Name, o)
				}
			}
		}
		if fights == 0 && crowd.Status(i).Hostile {
			t.Errorf("no ground beside %s", e.Name)
		}
	}
}
