package view

import (
	"image"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/scenetest"
	"lanternfall/physics"
)

// seenFrom draws the scenery and nothing else, looking down on a place from 3 m.
func (p *Playback) seenFrom(place physics.Vec3) *image.RGBA {
	frame := p.Run.Frame()
	frame.Camera.Target, frame.Camera.Eye = place, place.Add(v(0, 3, 0.5))
	p.Update(frame, nil, 0)
	for _, node := range p.Scene().Root.Children(false) {
		node.SetVisible(node == p.scenery.Root, false)
	}
	return p.picture()
}

// expectGreenLight checks which places on the floor a green lamp reaches.
func expectGreenLight(t *testing.T, p *Playback, places map[physics.Vec3]bool) {
	t.Helper()
	for place, want := range places {
		if c := p.seenFrom(place).RGBAAt(160, 90); int(c.G) > int(c.R)+25 != want {
			t.Errorf("at %v the floor is %v; lit should be %v", place, c, want)
		}
	}
}

func greenLamp(kind string, watts float64) scenetest.Props {
	return scenetest.Props{"type": kind, "intensity": 54.35 * watts, "color": []float64{0, 1, 0}, "spot": scenetest.Props{"outerConeAngle": 0.6}}
}

func TestALampLightsItsSideOfAWall(t *testing.T) {
	s := scenetest.Level()
	s.Box("Wall", v(3, 1, 0), v(0.2, 2, 12), nil)
	s.Lamp(v(1, 1.5, 0), greenLamp("point", 100))
	expectGreenLight(t, screen(t, s, "1", Options{}), map[physics.Vec3]bool{v(-2, 0, 0): true, v(1, 0, 3): true, v(4.5, 0, 0): false, v(-9, 0, 9): false})
}

func TestASpotLightsOnlyItsCone(t *testing.T) {
	s := scenetest.Level()
	s.Lamp(v(4, 3, 0), greenLamp("spot", 100))
	expectGreenLight(t, screen(t, s, "1", Options{}), map[physics.Vec3]bool{v(4, 0, 0): true, v(0.5, 0, 0): false})
}

func TestALampsLightGoesWithItsParent(t *testing.T) {
	s, left, right := scenetest.Level(), v(-6, 0, 0), v(6, 0, 0)
	cart := s.Empty("Cart", left, nil)
	s.Adopt(cart, s.Lamp(v(0, 1.5, 0), greenLamp("point", 10)))
	s.Move(cart, gltf.InterpolationLinear, []float32{0, 1, 2}, left, right, left)
	expectGreenLight(t, screen(t, s, "60", Options{}), map[physics.Vec3]bool{left: false, right: true})
	expectGreenLight(t, screen(t, s, "120", Options{}), map[physics.Vec3]bool{left: true, right: false})
}

func TestAKeyedObjectIsDrawnWhereItIs(t *testing.T) {
	picture := func(keyed bool) *image.RGBA {
		s := scenetest.Level()
		plank := s.Box("Hazard", v(5, 1, 0), v(3, 0.2, 0.5), nil)
		if plank.Rotation = scenetest.Turn(v(1, 0, 1), 40); keyed {
			s.Rotate(plank, v(1, 0, 1), []float32{0, 1}, 0, 80)
		}
		return screen(t, s, "30", Options{}).seenFrom(v(5, 1, 0))
	}
	red := func(picture *image.RGBA) *image.RGBA {
		for i := 0; i < len(picture.Pix); i += 4 {
			if pixel := picture.Pix[i : i+3]; pixel[0]/2 < pixel[1] {
				clear(pixel)
			}
		}
		return picture
	}
	_, plank := changed(red(picture(false)), image.NewRGBA(image.Rect(0, 0, 320, 180)))
	if _, count := changed(red(picture(true)), red(picture(false))); plank < 1000 || count > plank/20 {
		t.Errorf("%d of its %d pixels differ from a plank modelled in that pose", count, plank)
	}
}

func TestGrassStaysUnderFloors(t *testing.T) {
	tufts := func(floorTop float64) (highest float32) {
		s := scenetest.Level()
		s.Nodes[1].Extras = scenetest.Props{"surface": "grass"}
		s.Box("Decor rug", v(0, floorTop-0.01, 0), v(20, 0.02, 20), nil)
		for _, node := range screen(t, s, "1", Options{}).scenery.Root.Children(true) {
			model, isModel := node.(*tetra3d.Model)
			if !isModel {
				continue
			}
			for _, corner := range model.Mesh().VertexPositions {
				if corner.Y < 1 {
					highest = max(highest, corner.Y)
				}
			}
		}
		return highest
	}
	for _, top := range []float64{0.02, 0.3} {
		if highest := tufts(top); highest > float32(top)+0.001 {
			t.Errorf("grass reaches %v through a floor at %v", highest, top)
		}
	}
	if tufts(3) < 0.2 {
		t.Error("no grass grows under a high roof")
	}
}

func TestEachClipGoesToTheRoleThatItFitsBest(t *testing.T) {
	for _, c := range []struct {
		clips []string
		want  map[string]string
	}{
		{[]string{"idle", "air_land", "air_jump"}, map[string]string{"fall": "air_jump", "jump": "air_jump", "land": "air_land"}},
		{[]string{"WallJump", "JumpLand", "JumpUpward", "WallSlide", "RollForward"}, map[string]string{"jump": "JumpUpward", "land": "JumpLand", "dodge": "RollForward"}},
		{[]string{"Run Attack", "Run Forward Fast", "Fall Dead", "Falling Idle", "Idle Looking About"},
			map[string]string{"run": "Run Forward Fast", "fall": "Falling Idle", "idle": "Idle Looking About", "dead": "Fall Dead"}},
		{[]string{"Air_Attack", "Sword_Attack_A", "Land_Heavy", "Hop"}, map[string]string{"attack1": "Sword_Attack_A", "attack3": "Sword_Attack_A", "fall": "Hop"}},
		{[]string{"Melee_Idle", "Attack_Stab"}, map[string]string{"idle": "Melee_Idle", "plunge": "Attack_Stab", "attack1": "Attack_Stab"}},
	} {
		rig, err := loadHero(boxHero(1, c.clips...).Save(t))
		if err != nil {
			t.Fatal(err)
		}
		for role, want := range c.want {
			if got := rig.clips[role]; got == nil || got.Name != want {
				t.Errorf("of %v, %s is not played by %s", c.clips, role, want)
			}
		}
	}
}
