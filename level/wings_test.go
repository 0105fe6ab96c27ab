package level_test

import (
	"fmt"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/level"
	"lanternfall/physics"
)

func parsed(t *testing.T, change func(s *scenetest.Scene)) *level.Level {
	t.Helper()
	s := scenetest.Level()
	change(s)
	lvl, err := level.Parse("test", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	return lvl
}

func TestTheScenesMovesAreReadHoweverTheyAreTypedAndOnlyALimitChangesTheHash(t *testing.T) {
	free := parsed(t, func(*scenetest.Scene) {})
	for _, test := range []struct {
		value    any
		withheld level.Moves
		warning  string
	}{
		{"long_jump, glide", 0, ""}, {" Glide ", level.LongJump, ""}, {"Long jump", level.Glide, ""},
		{[]string{"glide"}, level.LongJump, ""}, {[]string{}, level.AllMoves(), ""}, {"none", level.AllMoves(), ""},
		{"long_jump, gilde", level.Glide, `did you mean "glide"`},
	} {
		lvl := parsed(t, func(s *scenetest.Scene) { s.Scenes[0].Extras = scenetest.Props{"moves": test.value} })
		if lvl.Withheld != test.withheld || (lvl.Hash == free.Hash) != (test.withheld == 0) ||
			(lvl.Warnings == nil) != (test.warning == "") || !strings.Contains(fmt.Sprint(lvl.Warnings), test.warning) {
			t.Errorf("%q withholds %v, with the warnings %v", test.value, lvl.Withheld.Names(), lvl.Warnings)
		}
	}
}

func TestAnUpdraftIsABoxThatIsNeitherSolidNorDrawn(t *testing.T) {
	plain := parsed(t, func(*scenetest.Scene) {})
	lvl := parsed(t, func(s *scenetest.Scene) {
		s.Empty("Updraft", scenetest.V(3, 5, 0), nil).Scale = [3]float64{1, 5, 2}
		s.Box("Air", scenetest.V(3, 5, 0), scenetest.V(2, 10, 4), scenetest.Props{"kind": "updraft"})
	})
	want := physics.Bounds{Min: scenetest.V(2, 0, -2), Max: scenetest.V(4, 10, 2)}
	if len(lvl.Updrafts) != 2 || len(lvl.Solids) != len(plain.Solids) || len(lvl.Parts) != len(plain.Parts) || lvl.Hash == plain.Hash || lvl.Warnings != nil {
		t.Fatalf("%d updrafts, %d solids, %d parts and the warnings %v", len(lvl.Updrafts), len(lvl.Solids), len(lvl.Parts), lvl.Warnings)
	}
	for _, updraft := range lvl.Updrafts {
		if got := updraft.Shape.Bounds(); got.Min.Dist(want.Min)+got.Max.Dist(want.Max) > 1e-4 {
			t.Errorf("%s fills %v", updraft.Name, got)
		}
	}
}

func TestCrumblesIsAFlagSecondsOrBoss(t *testing.T) {
	hashes := map[string]level.Crumble{}
	for _, test := range []struct {
		given scenetest.Props
		want  level.Crumble
		wrong bool
	}{
		{scenetest.Props{"crumbles": true}, level.Crumble{Breaks: true, Holds: 36, Gone: 180}, false},
		{scenetest.Props{"crumbles": "1,5", "returns_after": 10}, level.Crumble{Breaks: true, Holds: 90, Gone: 600}, false},
		{scenetest.Props{"crumbles": "Boss"}, level.Crumble{Breaks: true}, false},
		{scenetest.Props{"crumbles": 0}, level.Crumble{}, false},
		{scenetest.Props{"crumbles": "soon"}, level.Crumble{}, true},
		{scenetest.Props{"crumbles": -1}, level.Crumble{Breaks: true, Holds: 36, Gone: 180}, true},
		{scenetest.Props{"returns_after": 2}, level.Crumble{}, true},
	} {
		lvl := parsed(t, func(s *scenetest.Scene) { s.Box("Slab", scenetest.V(0, 5, 0), scenetest.V(2, 1, 2), test.given) })
		got := lvl.Solids[len(lvl.Solids)-1].Crumble
		if other, seen := hashes[lvl.Hash]; got != test.want || (lvl.Warnings != nil) != test.wrong || seen && other != got {
			t.Errorf("%v gives %+v, with the warnings %v", test.given, got, lvl.Warnings)
		}
		hashes[lvl.Hash] = got
	}
}
