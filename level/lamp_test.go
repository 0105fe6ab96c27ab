package level

import (
	"math"
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestLampsAreReadInBlendersUnits(t *testing.T) {
	s := scenetest.Level()
	unlit := parseClean(t, s).Hash
	s.Lamp(v(1, 2, 3), props{"type": "spot", "intensity": 5435.141, "color": []float64{1, 0.2140411, 0}, "spot": props{"outerConeAngle": math.Pi / 6}})
	s.Lamp(origin, props{"type": "point", "intensity": 0})
	lvl := parseClean(t, s)
	equal(t, "hash", lvl.Hash, unlit)
	if lamp := lvl.Lamps[0]; len(lvl.Lamps) != 1 || lamp.Pos != v(1, 2, 3) || lamp.Color != (Color{1, 0.5, 0}) ||
		math.Abs(lamp.Watts-100) > 0.01 || math.Abs(lamp.Outer-30) > 0.01 || lamp.Aim.Dist(v(0, -1, 0)) > 1e-6 {
		t.Errorf("got %+v", lvl.Lamps)
	}
	s.Lamp(origin, props{"type": "point", "intensity": "bright"})
	if warnings := parse(t, s).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0].Problem, "lamp is damaged") {
		t.Errorf("got %v", warnings)
	}
}

func TestTheStrongestSunLampIsTheSunUnlessThePropertiesSayOtherwise(t *testing.T) {
	s := scenetest.Level()
	s.Lamp(origin, props{"type": "directional", "intensity": 683})
	s.Lamp(origin, props{"type": "directional", "intensity": 3 * 683, "color": []float64{1, 0, 0}}).Rotation = scenetest.Turn(v(1, 0, 0), -30)
	s.Adopt(s.Empty("Rig", origin, nil), s.Nodes[3])
	s.Nodes[4].Rotation = scenetest.Turn(v(0, 1, 0), 90)
	look := parseClean(t, s).Look
	equal(t, "the sun", []float64{look.SunYaw, look.SunPitch, look.Sun.R, look.Sun.G}, []float64{90, 30, 1, 0})
	s.Scenes[0].Extras = props{"sun_pitch": 10}
	look = parseClean(t, s).Look
	equal(t, "with a pitch given", []float64{look.SunYaw, look.SunPitch}, []float64{90, 10})
}
