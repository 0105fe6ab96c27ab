package sound

import (
	"math"
	"slices"
	"testing"

	"lanternfall/camera"
	"lanternfall/event"
	"lanternfall/internal/content/music"
	"lanternfall/internal/content/synth"
	"lanternfall/physics"
)

func rightOverLeft(r recording) float64 { return rms(r.right) / rms(r.left) }

func TestASoundPansToItsSideOfTheCamera(t *testing.T) {
	left, ahead, right := rightOverLeft(hear(hitAt(-8, 0), 0.3)), rightOverLeft(hear(hitAt(0, -8), 0.3)), rightOverLeft(hear(hitAt(8, 0), 0.3))
	if left > 1.0/3 || math.Abs(ahead-1) > 0.1 || right < 3 {
		t.Errorf("right ear over left: %.2f on the left, %.2f ahead, %.2f on the right", left, ahead, right)
	}
}

func TestASoundThatIsPlayingChangesEarsWhenTheCameraTurnsRound(t *testing.T) {
	s := listening()
	hum(s, physics.Vec3{X: 8})
	before := rightOverLeft(record(s, 0.3))
	s.SetListener(camera.View{Eye: physics.Vec3{Y: 1.5, Z: -5}})
	record(s, 0.1)
	if after := rightOverLeft(record(s, 0.3)); before < 2 || after > 0.5 {
		t.Errorf("right ear over left went from %.2f to %.2f", before, after)
	}
}

func TestASoundFadesWithDistanceToNothing(t *testing.T) {
	near := hear(hitAt(0, -1), 0.3).level()
	previous := near
	for _, metres := range []float64{6, 11, 20, 30, 40} {
		level := hear(hitAt(0, -metres), 0.3).level()
		if level <= 0 || level > 0.85*previous {
			t.Errorf("level %.4f at %v m, after %.4f", level, metres, previous)
		}
		previous = level
	}
	if half := hear(hitAt(0, -11), 0.3).level() / near; math.Abs(half-0.5) > 0.05 {
		t.Errorf("at 11 m the level is %.2f of full, want a half", half)
	}
	if peak := hear(hitAt(0, -earshot-1), 0.3).peak(); peak != 0 {
		t.Errorf("out of earshot, the peak is %v", peak)
	}
}

func TestTheHeroIsHeardWhereverTheCameraIs(t *testing.T) {
	here, far := hear(event.Event{Kind: event.Respawn}, 0.3), hear(event.Event{Kind: event.Respawn, Pos: physics.Vec3{X: 500}}, 0.3)
	if !slices.Equal(here.left, far.left) {
		t.Error("a respawn sounds different before the camera has cut to it")
	}
}

func TestEverythingAtOnceNeverClips(t *testing.T) {
	var uproar []event.Event
	for _, kind := range event.Kinds() {
		uproar = append(uproar, slices.Repeat([]event.Event{{Kind: kind, Amount: 1000, Detail: "slam"}}, 20)...)
	}
	s := listening()
	s.SetMusic("boss")
	s.SetVolumes(Volumes{9, 9, 9})
	loudest := 0.0
	for frame := range 120 {
		s.Play(uproar[frame*37%len(uproar):])
		s.UI(Fanfare)
		loudest = max(loudest, record(s, 1.0/60).peak())
	}
	// Reaching the ceiling shows that the limiter was needed.
	if !(loudest > 0.9 && loudest <= synth.Ceiling+1e-4) {
		t.Errorf("the peak is %v", loudest)
	}
}

func TestACrowdSoundsLikeItsNearestFew(t *testing.T) {
	crowd := slices.Repeat([]event.Event{hitAt(-40, 0)}, 50)
	s := listening()
	s.Play(append(crowd, hitAt(4, 0)))
	if len(s.world) != 3 {
		t.Errorf("%d sounds started", len(s.world))
	}
	if balance := rightOverLeft(record(s, 0.3)); balance < 1.5 {
		t.Errorf("the near hit on the right was lost: right over left is %.2f", balance)
	}
}

func TestNoChangeOfStateClicks(t *testing.T) {
	for name, change := range map[string]func(*System){
		"pause":   func(s *System) { s.SetPaused(true) },
		"suspend": func(s *System) { s.SetSuspended(true) },
		"close":   (*System).Close,
		"master":  func(s *System) { s.SetVolumes(Volumes{0, 1, 1}) },
		"effects": func(s *System) { s.SetVolumes(Volumes{1, 1, 0}) },
		"cut":     func(s *System) { s.SetListener(camera.View{Eye: physics.Vec3{X: 900}, Target: physics.Vec3{X: 905}}) },
		"crowded out": func(s *System) {
			for range mostEmitters {
				s.world.add(newEmitter(nil, 0))
			}
		},
	} {
		s := listening()
		hum(s, physics.Vec3{})
		before := record(s, 0.305)
		change(s)
		after := record(s, 0.2)
		if click := sharpest(slices.Concat(before.left, after.left)); click > 0.005 {
			t.Errorf("%s: a step of %.4f", name, click)
		}
		if tail := rms(after.left[len(after.left)/2:]); tail > before.level()/4 {
			t.Errorf("%s: the note plays on at %.3f", name, tail)
		}
	}
}

func TestPauseHoldsEffectsAndTurnsTheMusicDown(t *testing.T) {
	s := listening()
	s.SetPaused(true)
	record(s, 0.1)
	s.Play([]event.Event{hitAt(0, 0)})
	if peak := record(s, 1).peak(); peak != 0 {
		t.Errorf("a paused effect peaks at %v", peak)
	}
	s.SetPaused(false)
	if peak := record(s, 0.2).peak(); peak < 0.05 {
		t.Errorf("after the pause it peaks at %v", peak)
	}

	level := func(paused bool) float64 {
		s := listening()
		s.SetMusic("title")
		s.SetPaused(paused)
		record(s, 0.5)
		return record(s, 1).level()
	}
	if share := level(true) / level(false); math.Abs(share-pausedMusic) > 0.05 {
		t.Errorf("paused music is %.2f as loud", share)
	}
}

func TestEachVolumeScalesItsOwnSounds(t *testing.T) {
	levels := func(volumes Volumes) (tune, blow float64) {
		a, b := listening(), listening()
		a.SetVolumes(volumes)
		b.SetVolumes(volumes)
		a.SetMusic("title")
		a.track.ambience.layers = nil
		record(a, 0.1)
		record(b, 0.1)
		b.Play([]event.Event{hitAt(0, -9)})
		return record(a, 0.5).level(), record(b, 0.3).level()
	}
	fullTune, fullBlow := levels(Volumes{1, 1, 1})
	for volumes, want := range map[Volumes][2]float64{
		{0.5, 1, 1}: {0.25, 0.25}, {1, 0.5, 1}: {0.25, 1}, {1, 1, 0.5}: {1, 0.25},
		{0, 1, 1}: {0, 0}, {1, 0, 0}: {0, 0}, {1, -1, math.NaN()}: {0, 0},
	} {
		tune, blow := levels(volumes)
		if !(math.Abs(tune/fullTune-want[0]) < 0.01 && math.Abs(blow/fullBlow-want[1]) < 0.01) {
			t.Errorf("%v: music at %.2f and effects at %.2f, want %v", volumes, tune/fullTune, blow/fullBlow, want)
		}
	}
}

func TestAStrangeCameraOrPlaceDoesNotPoisonTheMix(t *testing.T) {
	nowhere := physics.Vec3{X: math.NaN()}
	for _, view := range []camera.View{{}, {Eye: physics.Vec3{Y: 5}}, {Eye: nowhere}, {Target: nowhere}} {
		s := listening()
		s.SetListener(view)
		s.Play([]event.Event{hitAt(0, 0), hitAt(math.Inf(1), 0), {Kind: event.Kill, Pos: nowhere}, {Kind: event.Jump}})
		if level := record(s, 0.2).level(); !(level > 0) {
			t.Errorf("%+v: level %v", view, level)
		}
	}
}

func TestMusicIsChosenByNameWithoutRestarting(t *testing.T) {
	s := listening()
	for name, want := range map[string]string{" Caverns ": "caverns", "": "meadow", "polka": "meadow", "NONE": "none"} {
		if s.SetMusic(name); s.track.title() != want {
			t.Errorf("%q plays %q, want %q", name, s.track.title(), want)
		}
	}
	s.SetMusic("boss")
	playing := s.track
	record(s, 0.5)
	if s.SetMusic("boss"); s.track != playing {
		t.Error("asking for the theme that is playing restarted it")
	}
	s.SetMusic("none")
	fading := record(s, 0.2).level()
	record(s, 4)
	if after := record(s, 0.2).level(); fading < 0.01 || after > 1e-4 || len(s.oldTracks) > 0 {
		t.Errorf("level %.4f while fading and %.4f after, with %d tracks left", fading, after, len(s.oldTracks))
	}
}

func TestEveryThemeHasAQuietAmbience(t *testing.T) {
	for _, name := range music.Names() {
		s := listening()
		s.SetVolumes(Volumes{Master: 1, Effects: 1})
		s.SetMusic(name)
		if level := record(s, 3).level(); level < 0.002 || level > 0.05 {
			t.Errorf("%s: level %.4f", name, level)
		}
	}
}

// BenchmarkMix reports the share of one core that the sound takes.
func BenchmarkMix(b *testing.B) {
	fight := []event.Event{{Kind: event.Attack}, hitAt(1, 0), {Kind: event.Step}, {Kind: event.Tell}}
	for _, scene := range []struct {
		theme  string
		events []event.Event
	}{{"meadow", nil}, {"boss", fight}} {
		b.Run(scene.theme, func(b *testing.B) {
			s := listening()
			s.SetMusic(scene.theme)
			var block synth.Stereo
			for b.Loop() {
				if s.mixer.blocks%200 == 0 {
					s.Play(scene.events)
				}
				s.render(&block)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N)*synth.BlockSeconds), "%core")
		})
	}
}

func TestSoundsHeldByAPauseDoNotFollowThePlayerOutOfTheLevel(t *testing.T) {
	s := listening()
	s.SetMusic("meadow")
	hum(s, physics.Vec3{})
	s.SetPaused(true)
	record(s, 0.1)
	s.SetPaused(false)
	s.SetMusic("none")
	record(s, 2)
	if level := record(s, 0.2).level(); level > 0.01 {
		t.Errorf("the level is %.3f", level)
	}
}
