package view

import (
	"bytes"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/assets"
	"lanternfall/internal/content/scenetest"
)

const fixedView = " view=0,10,4"

func TestEveryVillagerIsSeenAndDiffersFromTheRest(t *testing.T) {
	pictures := map[string]*Playback{"nobody": screen(t, scenetest.Level(), "5"+fixedView, Options{})}
	for _, villager := range []string{"traveller", "elder", "baker", "smith", "child", "keeper", "balloonist"} {
		s := scenetest.Level()
		s.Empty("Speaker_"+villager, v(2, 0, -1), scenetest.Props{"text": "Hello."})
		shown := screen(t, s, "5"+fixedView, Options{})
		for name, other := range pictures {
			if _, count := changed(shown.picture(), other.picture()); count < 200 {
				t.Errorf("only %d pixels tell the %s from the %s", count, villager, name)
			}
		}
		pictures[villager] = shown
	}
}

func TestASpeakersOwnModelTurnsToTheHeroUnlessToldNotTo(t *testing.T) {
	width := func(turns bool) int {
		s := scenetest.Level()
		s.Box("Speaker", v(2, 1, 0), v(2, 2, 0.1), scenetest.Props{"text": "I am a door.", "turns": turns, "reach": 1})
		bounds, _ := changed(screen(t, s, "1"+fixedView, Options{}).picture(), screen(t, scenetest.Level(), "1"+fixedView, Options{}).picture())
		return bounds.Dx()
	}
	if still, turned := width(false), width(true); still < 40 || turned == 0 || turned > still*9/10 {
		t.Errorf("it is %d pixels wide as modelled, and %d turned to a hero beside it", still, turned)
	}
}

// The built-in elder stands in for a maker's skinned character, exported with the level.
func TestASpeakersOwnSkinnedModelPlaysItsClipsWhereItStands(t *testing.T) {
	glb, _ := assets.Model("elder")
	own, builtIn := scenetest.New(), scenetest.New()
	own.Document = new(gltf.Document)
	if err := gltf.NewDecoder(bytes.NewReader(glb)).Decode(own.Document); err != nil {
		t.Fatal(err)
	}
	top, says := own.Nodes[own.Scenes[0].Nodes[0]], scenetest.Props{"kind": "speaker", "type": "elder", "text": "A long enough line to be still talking."}
	top.Translation, top.Rotation, top.Extras = [3]float64{2, 0, -1}, scenetest.Turn(v(0, 1, 0), 70), says
	builtIn.Empty("Elder", v(2, 0, -1), says)
	for _, s := range []*scenetest.Scene{own, builtIn} {
		s.Empty("Spawn", v(0, 0, 0), nil)
		s.Box("Floor", v(0, -0.5, 0), v(20, 1, 20), nil)
	}
	modelled := screen(t, own, "70"+fixedView, Options{})
	if warnings := modelled.frame.level.Warnings; len(warnings) > 0 || modelled.frame.level.Speakers[0].Node < 0 {
		t.Fatalf("it was not read as a model: %v", warnings)
	}
	if _, count := changed(modelled.picture(), screen(t, builtIn, "70"+fixedView, Options{}).picture()); count > 60 {
		t.Errorf("%d pixels differ from the built-in elder's, in the same pose", count)
	}
}

func TestInACutsceneTheHeroGivesWayToASpeakerBehindIt(t *testing.T) {
	for x, wanted := range map[float64]float64{0: 0, 3: 1} {
		s := scenetest.Level()
		s.Empty("Speaker_elder", v(x, 0, -2), scenetest.Props{"text": "Hello."})
		p := screen(t, s, "5"+fixedView, Options{})
		inPlay, staged := p.frame.Camera.HeroOpacity, p.Run.Frame()
		staged.Staged = true
		if p.Update(staged, nil, 0); inPlay != 1 || p.frame.Camera.HeroOpacity != wanted {
			t.Errorf("with a speaker %v m aside, the hero's alpha is %v in play and %v in a cutscene", x, inPlay, p.frame.Camera.HeroOpacity)
		}
	}
}
