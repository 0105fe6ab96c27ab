package level

import (
	"strings"
	"testing"

	"lanternfall/internal/content/scenetest"
)

func TestASkyBringsItsOwnColoursAndALevelWithNoneKeepsItsClouds(t *testing.T) {
	s := scenetest.Level()
	if look := parseClean(t, s).Look; look.Sky != SkyClouds || look.SkyTop != rgb(0x303a8c) || look.Fog != rgb(0xbe88ac) || look.Gloom != usualGloom {
		t.Errorf("the usual look is %+v", look)
	}
	s.Scenes[0].Extras = props{"Sky": " Stars", "sun_color": "#ff0000", "gloom": "0,25"}
	if look := parseClean(t, s).Look; look.Sky != SkyStars || look.SkyTop != skies[SkyStars].SkyTop || look.Sun != rgb(0xff0000) || look.Gloom != 0.25 {
		t.Errorf("the look is %+v", look)
	}
}

func TestABadLookIsAWarningThatLeavesTheLevelPlayable(t *testing.T) {
	for _, c := range []struct {
		scene, object props
		says          string
	}{
		{props{"sky": "strom"}, nil, `"storm"`}, {props{"sky": "night.png"}, nil, "sky_image"}, {props{"gloom": 3}, nil, "from 0 to 1"},
		{props{"gloom": "deep"}, nil, "from 0 to 1"}, {props{"sky_image": "lost.png"}, nil, "lost.png"}, {props{"sky_image": "../up.png"}, nil, "up.png"},
		{props{"sky_image": 4}, nil, "sky.jpg"}, {nil, props{"substance": "watr"}, `"water"`}, {nil, props{"wakes": true}, "bloom"},
	} {
		s := scenetest.Level()
		s.Scenes[0].Extras = c.scene
		s.Box("Decor", v(3, 1, 0), metre, c.object)
		lvl, err := Load(s.Save(t))
		if err != nil {
			t.Fatal(err)
		}
		if w := lvl.Warnings; len(w) != 1 || w[0].Serious || !strings.Contains(w[0].Problem+w[0].Remedy, c.says) || lvl.Look.Sky != SkyClouds || lvl.Look.Gloom != usualGloom {
			t.Errorf("%v %v gives %+v and the look %+v", c.scene, c.object, w, lvl.Look)
		}
	}
}

func TestASubstanceComesFromAPropertyOrFromWhatANameNames(t *testing.T) {
	for _, c := range []struct{ name, stated, material, want string }{
		{"Decor_water.001", "", "", Water}, {"Lava lake", "", "Water", Lava}, {"Water tower", "", "Ice cream", ""},
		{"Moat", "", "Deep_Water_mat", Water}, {"Moat", "Ice", "Water", Ice}, {"Water", "none", "Water", neither},
	} {
		s := scenetest.Level()
		s.Box(c.name, v(3, 1, 0), metre, props{"substance": c.stated})
		parts := parseClean(t, s).Parts
		if got, _ := parts[len(parts)-1].SubstanceOf(c.material); got != c.want {
			t.Errorf("%+v is %q", c, got)
		}
	}
}
