package bot_test

import (
	"testing"

	"lanternfall/internal/rules/bot"
	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
)

var arenas = map[string]func(b testlevel.Builder){
	"shielder": func(b testlevel.Builder) { b.Enemy("shielder", at(0, 0, -6)).Alert = true },
	"flyer": func(b testlevel.Builder) { // each start is within a dive of one
		for _, pos := range [][2]float64{{3, 1}, {-6, 0}, {-7, -9}, {3, -8}} {
			b.Enemy("flyer", at(pos[0], 0, pos[1]))
		}
	},
	"snuffer": func(b testlevel.Builder) {
		b.Box(-6, 0, -3.5, -2, 3, -3)
		b.Box(4, 0, -8, 5, 3, -2)
		b.Enemy("snuffer", at(0, 0, -6)).Alert = true
	},
}

func TestEachNewEnemyKillsTheMasherAndTheBouncerAndLosesToTheLateBot(t *testing.T) {
	for name, build := range arenas {
		b := ring()
		build(b)
		level := sim.Prepare(b.Level)
		for _, start := range starts {
			for who, play := range map[string]bot.Bot{"masher": bot.Masher(), "bouncer": bot.Bouncer(), "late bot": bot.Late()} {
				o := bot.Fight(startAt(level, start), play, 90)
				if who == "late bot" && !o.Won || who != "late bot" && !o.Died {
					t.Errorf("%s, from %v: the %s %v", name, start, who, o)
				}
			}
		}
	}
}
