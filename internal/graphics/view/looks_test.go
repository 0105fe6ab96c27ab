package view

import (
	"testing"

	"lanternfall/enemy"
)

func TestEverySpeciesHasAModelThatGivesItsStrides(t *testing.T) {
	for _, name := range enemy.Types() {
		rig, err := loadBuiltIn(name)
		if err != nil {
			t.Fatal(err)
		}
		if walk, run := metres(rig, "walk_stride"), metres(rig, "run_stride"); walk <= 0 && rig.Clip("walk") != nil || run < walk {
			t.Errorf("%s walks %v m and runs %v m in a cycle", name, walk, run)
		}
	}
}

func TestOurHeroHasAClipForEveryRoleAndEveryChainOfFallbacksEnds(t *testing.T) {
	rig, err := loadBuiltIn("hero")
	if err != nil {
		t.Fatal(err)
	}
	for name := range roles {
		if rig.Clip(name) == nil {
			t.Errorf("the hero has no clip %q", name)
		}
		for like, steps := name, 0; like != ""; like, steps = roles[like].fallback, steps+1 {
			if _, known := roles[like]; !known || steps > len(roles) {
				t.Fatalf("%s falls back on %q, which is unknown or in a loop", name, like)
			}
		}
	}
}
