package view

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
	"lanternfall/physics"
)

// paintLast gives the box that was added last a mesh and a material of its own.
func paintLast(s *scenetest.Scene, material *gltf.Material) {
	s.Materials, s.Nodes[len(s.Nodes)-1].Mesh = append(s.Materials, material), s.AddMesh(scenetest.Cube(1))
	s.Meshes[len(s.Meshes)-1].Primitives[0].Material = gltf.Index(len(s.Materials) - 1)
}

func colored(red, green, blue float64) *gltf.Material {
	return &gltf.Material{PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &[4]float64{red, green, blue, 1}}}
}

// redRoad runs 150 m from the spawn, with lanterns at 60 and 140 m. A window and a flower stand beyond the first.
func redRoad(props scenetest.Props) *scenetest.Scene {
	s := scenetest.New()
	s.Scenes[0].Extras = props
	s.Empty("Spawn", v(0, 0, 0), nil)
	s.Box("Road", v(0, -0.5, -70), v(12, 1, 160), nil)
	paintLast(s, colored(0.6, 0.1, 0.05))
	s.Box("Decor_window", v(4, 1, -78), v(2, 2, 0.1), nil)
	paintLast(s, &gltf.Material{EmissiveFactor: [3]float64{1, 0.6, 0.1}})
	s.Box("Decor_flowers", v(-4, 0.5, -78), v(1, 1, 1), nil)
	paintLast(s, colored(0, 0.8, 0))
	s.Empty("Checkpoint", v(0, 0, -60), nil)
	s.Empty("Checkpoint", v(0, 0, -140), nil)
	return s
}

// lightFirst shows the first lantern as lit or not, for so many seconds.
func (p *Playback) lightFirst(lit bool, seconds float64) {
	frame := p.Run.Frame()
	after := *frame.After
	after.Lit, frame.After = []bool{lit, false}, &after
	for p.Update(frame, nil, 0); seconds > 0; seconds -= 0.05 {
		p.Update(frame, nil, 0.05)
	}
}

// closeUp is the picture of a place from 3 m away, as of the last Update.
func (p *Playback) closeUp(at physics.Vec3) *image.RGBA {
	view := p.Run.Frame().Camera
	view.Eye, view.Target = at.Add(v(0, 1.5, 2.6)), at
	p.surroundings.aim(view, p.shake.offset(&p.frame, true))
	return render.PictureAt(render.Plain, p.Scene(), p.Camera(), 48, 28)
}

func (p *Playback) colorAt(at physics.Vec3) color.RGBA { return p.closeUp(at).RGBAAt(24, 14) }

// inColor lists which of some places along the road are red.
func (p *Playback) inColor(distances ...float64) (red []bool) {
	for _, distance := range distances {
		c := p.colorAt(v(3, 0, -distance))
		red = append(red, int(c.R) > 3*int(c.B)/2)
	}
	return red
}

func TestAWaveOfColourRunsOutFromALanternAndTheGloomReturnsIfItGoesOut(t *testing.T) {
	p := screen(t, redRoad(nil), "1", Options{})
	expect := func(when string, want ...bool) {
		t.Helper()
		if got := p.inColor(8, 40, 62, 80, 125); !slices.Equal(got, want) {
			t.Errorf("%s, the road at 8, 40, 62, 80 and 125 m is in colour: %v, want %v", when, got, want)
		}
	}
	expect("at the start", true, false, false, false, false)
	lit, unlit := p.colorAt(v(3, 0, -8)), p.colorAt(v(3, 0, -125))
	if sum := func(c color.RGBA) int { return 3*int(c.R) + 6*int(c.G) + int(c.B) }; sum(unlit) < sum(lit)*2/3 || sum(unlit) >= sum(lit) {
		t.Errorf("unlit road is %v, which should be a little dimmer than %v", unlit, lit)
	}
	p.lightFirst(true, 1.2)
	if got := p.inColor(62, 80); !got[0] || got[1] {
		t.Errorf("as the wave sets out, the road at 62 and 80 m is in colour: %v", got)
	}
	p.lightFirst(true, 7)
	expect("after the wave", true, true, true, true, false)
	p.lightFirst(false, 7)
	expect("once it is put out", true, false, false, false, false)

	p.Reset() // as for a save that is resumed
	p.lightFirst(true, 0)
	expect("on resuming", true, true, true, true, false)
}

func TestWindowsWakeAndFlowersOpenInTheLight(t *testing.T) {
	p := screen(t, redRoad(nil), "1", Options{})
	look := func() (window uint8, flower int) {
		picture := p.closeUp(v(-4, 0.5, -78))
		for i := 0; i < len(picture.Pix); i += 4 {
			if picture.Pix[i+1] > picture.Pix[i] {
				flower++
			}
		}
		return p.colorAt(v(4, 1, -78)).R, flower
	}
	dark, bud := look()
	p.lightFirst(true, 7)
	if bright, open := look(); dark > 100 || bright < 200 || bud == 0 || open < 3*bud {
		t.Errorf("the window's red goes from %d to %d, and the flower from %d pixels to %d", dark, bright, bud, open)
	}
}

func TestThereIsNoGloomWhereAMakerWantsNoneOrNothingCouldLiftIt(t *testing.T) {
	unlit := redRoad(nil)
	for _, node := range unlit.Nodes {
		if node.Name == "Checkpoint" {
			node.Name = "Nothing"
		}
	}
	for name, s := range map[string]*scenetest.Scene{"gloom 0": redRoad(scenetest.Props{"gloom": 0}), "no lantern": unlit} {
		if p := screen(t, s, "1", Options{}); !p.inColor(100)[0] || p.colorAt(v(4, 1, -78)).R < 200 {
			t.Errorf("with %s, the road is %v and the window %v", name, p.colorAt(v(3, 0, -100)), p.colorAt(v(4, 1, -78)))
		}
	}
}

func TestWaterLavaAndIceLookLikeThemselvesAndLavaKeepsItsColourInTheGloom(t *testing.T) {
	s := redRoad(scenetest.Props{"gloom": 1})
	s.Box("Decor_water", v(0, 0, -6), v(10, 0.2, 6), nil)
	s.Box("Rink", v(0, 0, -13), v(10, 0.2, 6), scenetest.Props{"surface": "ice"})
	s.Box("Hazard_fire", v(0, 0, -110), v(10, 0.2, 6), nil)
	p := screen(t, s, "1", Options{})
	for name, want := range map[string]struct {
		z           float64
		blue, moves bool
	}{"water": {-6, true, true}, "ice": {-13, true, false}, "lava": {-110, false, true}} {
		middle := func() *image.RGBA {
			picture := p.closeUp(v(0, 0, want.z))
			clear(picture.Pix[:12*picture.Stride])
			return picture
		}
		before, lead := middle(), 0
		for i := 0; i < len(before.Pix); i += 4 {
			lead += int(before.Pix[i+2]) - int(before.Pix[i])
		}
		p.lightFirst(false, 2)
		_, moved := changed(before, middle())
		if lead /= 48 * 16; want.blue && lead < 25 || !want.blue && lead > -60 || (moved > 25) != want.moves {
			t.Errorf("%s has %d more blue than red, and %d of its pixels move", name, lead, moved)
		}
	}
}
