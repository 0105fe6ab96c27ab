package view

import (
	"bytes"
	"image"
	"math"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"lanternfall/internal/content/scenetest"
	"lanternfall/internal/graphics/render"
	"lanternfall/internal/rules/replay"
	"lanternfall/level"
	"lanternfall/physics"
	"lanternfall/player"
)

var v = scenetest.V

// screen shows a script's run in a scene, up to its last tick.
func screen(t *testing.T, s *scenetest.Scene, text string, options Options) *Playback {
	t.Helper()
	lvl, err := level.Parse("test.glb", s.GLB(t))
	if err != nil {
		t.Fatal(err)
	}
	script, err := replay.Parse("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	playback, err := NewPlayback(lvl, script, options)
	if err != nil {
		t.Fatal(err)
	}
	playback.Seek(playback.Ticks())
	return playback
}

func (p *Playback) picture() *image.RGBA { return render.Picture(p.Scene(), p.Camera(), 320, 180) }

// changed returns the bounds and the number of the pixels that plainly differ.
func changed(a, b *image.RGBA) (bounds image.Rectangle, count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		miss := 0.0
		for channel := range 3 {
			miss = max(miss, math.Abs(float64(a.Pix[i+channel])-float64(b.Pix[i+channel])))
		}
		if x, y := i/4%a.Rect.Dx(), i/4/a.Rect.Dx(); miss > 24 {
			bounds, count = bounds.Union(image.Rect(x, y, x+1, y+1)), count+1
		}
	}
	return bounds, count
}

// heroPixels finds the hero by hiding it.
func (p *Playback) heroPixels() (image.Rectangle, int) {
	with := p.picture()
	p.hero.puppet.Root.SetVisible(false, false)
	defer p.hero.puppet.Root.SetVisible(true, false)
	return changed(with, p.picture())
}

func TestAFightLooksTheSameEachTimeAndStandsStillInAPause(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Pickup_fire", v(0, 1, 0), nil)
	s.Empty("Enemy", v(0, 0, -1.8), nil)
	const fight = "5\n14 attack"
	first, second := screen(t, s, fight, Options{}), screen(t, s, fight, Options{})
	for range 10 {
		second.Update(second.Run.Frame(), nil, 0)
	}
	first.Update(first.Run.Frame(), nil, 0)
	if !bytes.Equal(first.picture().Pix, second.picture().Pix) {
		t.Error("the pictures differ")
	}
	second.Seek(second.Ticks() + 10)
	if _, count := changed(first.picture(), second.picture()); count < 50 {
		t.Errorf("only %d pixels move once time goes on", count)
	}
}

func TestEachMoveHasAPoseOfItsOwn(t *testing.T) {
	seen := map[string]*image.RGBA{}
	for _, move := range []string{"", "move=0,-0.5", "move=0,-1", "jump", "attack", "dodge", "attack dodge"} {
		s := screen(t, scenetest.Level(), "10 view=90,0,4\n12 "+move, Options{})
		// The camera is put level with the hero, and the rest is hidden, so that only the pose differs.
		frame := s.Run.Frame()
		frame.Camera.Target = frame.After.Hero.Pos.Up(1)
		frame.Camera.Eye = frame.Camera.Target.Add(v(3, 0, 0))
		s.Update(frame, nil, 0)
		for _, node := range s.Scene().Root.Children(false) {
			node.SetVisible(node == s.hero.puppet.Root, false)
		}
		picture := s.picture()
		for other, earlier := range seen {
			if _, count := changed(picture, earlier); count < 300 {
				t.Errorf("%q and %q differ in only %d pixels", move, other, count)
			}
		}
		seen[move] = picture
	}
}

func TestShadowsSparksAndDustReachThePicture(t *testing.T) {
	s := screen(t, scenetest.Level(), "5\n20 jump\n1\n6 jump", Options{})
	sheets := map[string]bool{"ground": true, "paint": true, "light": true}
	for _, node := range s.Scene().Root.Children(false) {
		if sheets[node.Name()] {
			delete(sheets, node.Name())
			with := s.picture()
			node.SetVisible(false, false)
			if _, count := changed(with, s.picture()); count < 10 {
				t.Errorf("the sheet %q shows on %d pixels", node.Name(), count)
			}
		}
	}
	if len(sheets) > 0 {
		t.Errorf("the scene lacks the sheets %v", sheets)
	}
}

func TestAHiddenHeroShowsAsASilhouette(t *testing.T) {
	s := scenetest.Level()
	_, inTheOpen := screen(t, s, "5", Options{}).heroPixels()
	s.Box("Decor", v(0, 2, 2.5), v(6, 4, 0.2), nil)
	if _, hidden := screen(t, s, "5", Options{}).heroPixels(); inTheOpen < 500 || hidden < inTheOpen/2 {
		t.Errorf("the hero has %d pixels in the open, and %d behind a screen", inTheOpen, hidden)
	}
}

func TestALitLanternWarmsTheGroundAndStaysLit(t *testing.T) {
	warmth := func(lanternZ float64) (sum int) {
		s := scenetest.Level()
		s.Empty("Checkpoint", v(0, 0, lanternZ), nil)
		picture := screen(t, s, "900", Options{}).picture()
		for x := 110; x < 210; x++ {
			ground := picture.RGBAAt(x, 150)
			sum += int(ground.R) - int(ground.B)
		}
		return sum / 100
	}
	if lit, dark := warmth(-1.4), warmth(-1.6); lit < dark+20 {
		t.Errorf("red leads blue by %d beside a lit lantern, and by %d beside a dark one", lit, dark)
	}
}

func TestTheWorldDimsAsALanternCatchesButNotForAHeroWhoRunsOn(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Checkpoint", v(0, 0, 0), nil)
	for script, dimmed := range map[string]bool{"70": true, "70 move=0,-1": false, "200": false} {
		if tint := screen(t, s, script, Options{}).landmarks.dusk; (tint.R < 0.95) != dimmed {
			t.Errorf("after %q the world's tint is %v", script, tint)
		}
	}
}

// boxHero is a character with no skin, whose clips each move its one box.
func boxHero(size float64, clips ...string) *scenetest.Scene {
	s := scenetest.New()
	s.Box("Body", v(0, 3*size, 0), v(size/3, size, size/3), nil)
	for _, name := range clips {
		s.Animations = append(s.Animations, &gltf.Animation{
			Name:     name,
			Channels: []*gltf.AnimationChannel{{Target: gltf.AnimationChannelTarget{Node: gltf.Index(0), Path: gltf.TRSRotation}}},
			Samplers: []*gltf.AnimationSampler{{
				Input:  modeler.WriteAccessor(s.Document, 0, []float32{0, 1}),
				Output: modeler.WriteAccessor(s.Document, 0, [][4]float32{{0, 0, 0, 1}, {0, 1, 0, 0}}),
			}},
		})
	}
	return s
}

func TestAnotherModelOfAnySizeStandsWhereTheHeroDoesAndAsTall(t *testing.T) {
	own, _ := screen(t, scenetest.Level(), "5", Options{}).heroPixels()
	for _, model := range []*scenetest.Scene{boxHero(0.01), boxHero(180, "Take 001")} {
		got, _ := screen(t, scenetest.Level(), "5", Options{HeroModel: model.Save(t)}).heroPixels()
		if off := got.Max.Y - own.Max.Y; max(off, -off) > 5 || got.Dy() < own.Dy()*3/4 || got.Dy() > own.Dy()*5/4 {
			t.Errorf("the model covers %v, and the hero %v", got, own)
		}
	}
}

func TestAnotherModelsClipsAreMatchedByNameOrFallBack(t *testing.T) {
	rig, err := loadHero(boxHero(1, "Armature|Survey", "SWORD_Slash", "Hop", "Death_A").Save(t))
	if err != nil {
		t.Fatal(err)
	}
	for role, name := range map[string]string{
		"idle": "Armature|Survey", "cheer": "Armature|Survey", "attack1": "SWORD_Slash", "attack3": "SWORD_Slash", "jump": "Hop", "wall": "Hop", "dead": "Death_A",
	} {
		if want := rig.Clip(name); want == nil || rig.clips[role] != want {
			t.Errorf("%s is not played by %s", role, name)
		}
	}
	if err := CheckHero(scenetest.New().Save(t)); err == nil {
		t.Error("a file with no mesh will do as the hero")
	}
}

// This is for the race detector, which needs cgo: go test -race.
func TestANewViewLoadsWhileAnOldOneIsPlayedAndDrawn(t *testing.T) {
	s := scenetest.Level()
	s.Empty("Checkpoint", v(3, 0, -3), nil)
	s.Empty("Pickup", v(1, 1, -3), nil)
	s.Empty("Enemy", v(0, 0, -4), nil)
	old, data, model := screen(t, s, "1", Options{}), s.GLB(t), boxHero(1, "idle").Save(t)
	loaded := make(chan error)
	go func() {
		lvl, err := level.Parse("new.glb", data)
		for _, hero := range []string{"", model, "../../../assets/models/hero.glb"} {
			if err == nil {
				_, err = New(lvl, Options{HeroModel: hero})
			}
		}
		loaded <- err
	}()
	for {
		old.Update(old.Run.Frame(), old.Run.Step(player.Input{}), physics.TickSeconds)
		old.hero.rig.New() // as when a creature comes into view
		render.Picture(old.Scene(), old.Camera(), 32, 18)
		select {
		case err := <-loaded:
			if err != nil {
				t.Fatal(err)
			}
			return
		default:
		}
	}
}
