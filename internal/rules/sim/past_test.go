package sim_test

import (
	"testing"

	"lanternfall/internal/rules/sim"
	"lanternfall/internal/rules/testlevel"
	"lanternfall/player"
)

func TestDeedsFromTheSaveAreSignalsAndWithNoSaveAllAreDone(t *testing.T) {
	s := hall()
	across(s, "Bridge", -10, props{"when": "Finished Cellar"})
	across(s, "Prize", -20, props{"when": "relics 4"})
	across(s, "Ruin", -30, props{"when": "not finished meadow"})
	lvl := wired(t, s).Level()
	equal(t, "the warnings", len(lvl.Warnings), 0)
	for past, want := range map[*sim.Past][3]bool{
		nil: {true, true, false},
		{}:  {false, false, true},
		{Finished: []string{"levels/rooms/CELLAR.glb"}, Relics: 3}: {true, false, true},
		{Finished: []string{"meadow"}, Relics: 4}:                  {false, true, false},
	} {
		r := startWith(t, testlevel.Builder{Level: lvl}, sim.Options{Past: past}).recall()
		equal(t, "what is there", [3]bool{r.there("Bridge"), r.there("Prize"), r.there("Ruin")}, want)
	}
}

func TestBoughtHeartsAddToTheAssistsOwn(t *testing.T) {
	r := startWith(t, testlevel.Field(), sim.Options{Past: &sim.Past{Hearts: 2}})
	equal(t, "the hearts", r.Hero().Hearts, 5)
	r.SetAssists(player.Assists{Hearts: 6})
	equal(t, "the hearts with an assist", r.Hero().MaxHearts, 8)
}

func TestALanternThatWaitsForASignalIsLitByThatAlone(t *testing.T) {
	s := hall()
	s.Empty("Checkpoint", at(0, 0, -4), props{"lit_when": "zone"})
	s.Empty("Zone", at(0, 1, -12), nil)
	r := wired(t, s).goTo(-7).wait(30)
	equal(t, "whether it is lit by walking past", r.Lit(0), false)
	equal(t, "whether it is lit by its signal", r.goTo(-12).wait(30).Lit(0), true)
	near(t, "where the hero returns to", r.recall().pos().Z, 0, 0.01)
}
