package view

import (
	"image"
	"slices"
	"testing"

	"github.com/solarlune/tetra3d"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
)

func TestTheStaffLightsTheGroundAndWhatMovesThrowsAShadow(t *testing.T) {
	s := levelWith(scenetest.Props{"sun_pitch": 50})
	s.Box("Decor_rug", v(0, 0, 0), v(30, 0.02, 30), nil)
	paintLast(s, colored(0.2, 0.2, 0.2))
	s.Box("Platform", v(3, 1.5, -3), v(2, 0.3, 2), scenetest.Props{"spin": 10})
	s.Empty("Enemy", v(-3, 0, -3), scenetest.Props{"sight": 0})
	p := screen(t, s, "5", Options{})
	effects := p.frame.effects
	fine := func() *image.RGBA { return render.PictureAt(render.Fine, p.Scene(), p.Camera(), 320, 180) }
	if len(effects.Casters) != 3 {
		t.Fatalf("%d things throw shadows, want the hero, the enemy and the platform", len(effects.Casters))
	}
	for len(effects.Casters) > 0 {
		with := fine()
		effects.Casters = effects.Casters[1:]
		if _, count := changed(with, fine()); count < 25 {
			t.Errorf("a shadow, %d from the last, covers %d pixels", len(effects.Casters), count)
		}
	}
	with := fine()
	effects.Lamps = nil
	if _, count := changed(with, fine()); count < 200 {
		t.Errorf("the staff lights %d pixels", count)
	}
}

func TestNoLightFlickersOrLeapsWhenFlashesAreOff(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Checkpoint", v(0, 0, -1), nil)
	s.Box("Hazard_fire", v(3, 0, -3), v(2, 0.2, 2), nil)
	s.Box("Decor_flame", v(-3, 1, -3), v(0.3, 1, 0.3), scenetest.Props{"glow": 5, "sway": 0.1})
	for _, calm := range []bool{false, true} {
		p := screen(t, s, "1", Options{})
		p.NoFlashes = calm
		var colors []tetra3d.Color3
		steady := true
		for tick := 25; tick < 120; tick++ { // from just after the lantern catches
			p.Seek(tick)
			last := slices.Clone(colors)
			colors = colors[:0]
			for _, lamp := range p.frame.effects.Lamps {
				colors = append(colors, lamp.Color)
			}
			steady = steady && (last == nil || slices.Equal(last, colors))
		}
		if effects := render.EffectsOf(p.Scene()); steady != calm || effects.Calm != calm || len(colors) != 4 {
			t.Errorf("with flashes off %v, %d lamps are steady %v, and the renderer is calm %v", calm, len(colors), steady, effects.Calm)
		}
	}
}
