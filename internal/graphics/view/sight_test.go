package view

import (
	"math"
	"testing"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/view/particle"
	"lanternfall/internal/graphics/view/sketch"
	"lanternfall/physics"
)

// facing shows the hero with one harmless enemy, from a camera that a script holds behind it.
func facing(t *testing.T, kind string, at physics.Vec3) *Playback {
	s := scenetest.Level()
	s.Empty("Enemy_"+kind, at, scenetest.Props{"sight": 0})
	return screen(t, s, "5 view=0,17,5", Options{})
}

func TestOnlyWhatHidesAFighterThinsOut(t *testing.T) {
	for _, c := range []struct {
		kind                string
		at                  physics.Vec3
		enemyThin, heroThin bool
	}{
		{"brute", v(0, 0, 1.8), true, false}, {"warden", v(0.5, 0, 2.6), true, false}, {"brute", v(3, 0, 1), false, false},
		{"warden", v(0, 0, -2.5), false, false}, {"chaser", v(0, 0, -1.5), false, true}, {"chaser", v(1.5, 0, -1.5), false, false},
		{"chaser", v(0, 0, -8), false, false},
	} {
		p := facing(t, c.kind, c.at)
		enemy, hero := p.enemies.all[0].puppet.Models[0].Color.A, p.hero.puppet.Models[0].Color.A
		if c.enemyThin && enemy > 0.55 || !c.enemyThin && enemy < 1 || c.heroThin && hero > 0.55 || !c.heroThin && hero < 1 {
			t.Errorf("with a %s at %v, its alpha is %v and the hero's %v", c.kind, c.at, enemy, hero)
		}
	}
}

func TestSmokeClearsFromInFrontOfTheHero(t *testing.T) {
	thickest := func(at vec) (alpha float32) {
		pool, sheet := particle.NewPool(), sketch.NewSheet(1000)
		sheet.Wipe(sketch.NewViewer(vec{Z: 6}, vec{}))
		pool.Burst(gloomSmoke, at)
		pool.Draw(sheet, sheet, vec{})
		for _, point := range sheet.Points {
			alpha = max(alpha, point.Color.A)
		}
		return alpha
	}
	if before, beside, behind := thickest(vec{Z: 1.5}), thickest(vec{X: 2}), thickest(vec{Z: -2}); before > 0.25 || min(beside, behind) < 0.9 {
		t.Errorf("smoke's alpha is %v before the hero, %v beside and %v behind", before, beside, behind)
	}
}

func TestAWarningOverATallEnemyStaysInThePicture(t *testing.T) {
	f := &facing(t, "warden", v(0, 0, -2.5)).frame
	for _, height := range []float32{1, 5, 9} {
		mark := vec{Y: height, Z: -2.5}
		to := f.underTop(mark, 0.5).Add(f.marks.Up.Scale(0.5)).Sub(f.marks.Eye)
		above := math.Atan2(float64(to.Dot(f.marks.Up)), float64(to.Dot(f.marks.Forward))) * 180 / math.Pi
		if moved := f.underTop(mark, 0.5) != mark; above > f.Camera.FOV/2 || moved != (height > 1) {
			t.Errorf("a mark %v m up reaches %.0f° above the middle, and is moved: %v", height, above, moved)
		}
	}
}

func TestABossHasNoHealthBarOverItsHead(t *testing.T) {
	for kind, want := range map[string]bool{"brute": true, "warden": false} {
		p := facing(t, kind, v(0, 0, -4))
		p.frame.marks.Wipe(p.frame.marks.Viewer)
		if p.enemies.all[0].showHealth(&p.frame, &p.frame.After.Enemies[0], true); (len(p.frame.marks.Points) > 0) != want {
			t.Errorf("a %s has a bar: %v", kind, !want)
		}
	}
}
