package level

import (
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/combat"
	"lanternfall/internal/content/scenetest"
)

func instance(s *scenetest.Scene, name string, p props, objects ...*gltf.Node) *gltf.Node {
	empty := s.Empty(name, v(float64(len(s.Nodes)), 0, 0), p)
	s.Adopt(empty, objects...)
	return empty
}

func TestWhatIsSaidOfAnInstanceAppliesToItsMeshes(t *testing.T) {
	s := scenetest.Level()
	plank := func(p props) *gltf.Node { return s.Box("Plank", origin, metre, p) }
	instance(s, "Tree", props{"sway": 0.5, "glow": 3}, plank(props{"sway": 0.25}), instance(s, "Branch", nil, plank(nil)))
	instance(s, "Pad", props{"kind": "spring", "height": 9, "surface": "wood"}, instance(s, "Inner", nil, plank(nil)), plank(props{"kind": "decor"}))
	instance(s, "Hazard_fire", props{"hidden": true}, plank(nil), plank(nil))
	lvl := parseClean(t, s)
	type look struct {
		kind       Kind
		sway, glow float64
	}
	var looks []look
	for _, part := range lvl.Parts[1:] {
		looks = append(looks, look{part.Kind, part.Sway, part.Glow})
	}
	equal(t, "parts", looks, []look{{KindSolid, 0.25, 3}, {KindSolid, 0.5, 3}, {kind: KindSpring}, {kind: KindDecor}})
	equal(t, "solids", len(lvl.Solids), 4)
	equal(t, "the spring's height", lvl.Solids[3].Spring, 9)
	equal(t, "its surface", lvl.Solids[3].Surface, "wood")
	equal(t, "hazards", []combat.Element{lvl.Hazards[0].Element, lvl.Hazards[1].Element}, []combat.Element{combat.Fire, combat.Fire})
}

func TestAnInstanceOfAMarkerIsOneMarker(t *testing.T) {
	s := scenetest.Level()
	instance(s, "Enemy_leaper", props{"health": 7}, s.Empty("Enemy", origin, nil))
	instance(s, "Squad", props{"group": "yard"}, s.Empty("Enemy_brute", origin, nil))
	instance(s, "Coin", props{"kind": "pickup", "type": "relic"}, s.Box("Disc", origin, metre, nil))
	instance(s, "Board", props{"kind": "sign", "text": "Hello"}, s.Box("Post", origin, metre, nil))
	lvl := parseClean(t, s)
	equal(t, "solids, parts, enemies, pickups and signs", []int{len(lvl.Solids), len(lvl.Parts), len(lvl.Enemies), len(lvl.Pickups), len(lvl.Signs)}, []int{1, 2, 2, 1, 1})
	equal(t, "types", []string{lvl.Enemies[0].Type, lvl.Enemies[1].Type, lvl.Enemies[1].Group, lvl.Pickups[0].Type}, []string{"leaper", "brute", "yard", Relic})
	equal(t, "health", lvl.Enemies[0].Health, 7)
}

func TestEachInstanceOfAFerryGoesToItsOwnDock(t *testing.T) {
	s := scenetest.Level()
	for range 2 {
		instance(s, "Crossing", nil, s.Box("Ferry", origin, metre, props{"to": "Dock"}), s.Empty("Dock", v(0, 0, -9), nil))
	}
	equal(t, "the second's trip", parseClean(t, s).Motions[2].Travel, v(0, 0, -9))
}

func TestAMistakeOnAnInstanceIsReportedOnce(t *testing.T) {
	for name, want := range map[string]string{"Pad": "nothing under this empty takes it", "Hazard_frist": `did you mean "frost"?`} {
		s, p := scenetest.Level(), props{}
		if name == "Pad" {
			p["height"] = 3
		}
		instance(s, name, p, s.Box("Plank", origin, metre, nil), s.Box("Plank", origin, metre, nil))
		if got := parse(t, s).Warnings; len(got) != 1 || got[0].Object != name || !strings.Contains(got[0].String(), want) {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}

func TestAnEmptyWhoseNameOnlyBeginsWithAKindLeavesItsMeshesSolid(t *testing.T) {
	for _, name := range []string{"Gate house", "Spring_meadow.002", "Hazard zone", "Hazard fire cave"} {
		s := scenetest.Level()
		instance(s, name, nil, s.Box("Wall", origin, metre, nil))
		if lvl := parse(t, s); len(lvl.Solids) != 2 || !lvl.Solids[1].Plain() || len(lvl.Hazards) > 0 || len(lvl.Warnings) != 1 {
			t.Errorf("%s gave %+v, %+v and %v", name, lvl.Solids[1:], lvl.Hazards, lvl.Warnings)
		}
	}
}
