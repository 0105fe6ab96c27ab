package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"lanternfall/combat"
	"lanternfall/event"
	"lanternfall/internal/content/music"
	"lanternfall/internal/content/synth"
)

func TestEveryKindOfEventIsHeardAndThenEnds(t *testing.T) {
	for _, kind := range event.Kinds() {
		e := event.Event{Kind: kind}
		if peak := hear(e, 0.6).peak(); peak < 0.03 {
			t.Errorf("%s peaks at %.3f, which is too quiet to hear", kind, peak)
		}
		if seconds := effectOf(e).patch.Seconds(); seconds > 5 {
			t.Errorf("%s lasts %.1f s", kind, seconds)
		}
	}
}

func TestEventsThatAPlayerMustTellApartSoundDifferent(t *testing.T) {
	var events []event.Event
	for _, kind := range event.Kinds() {
		events = append(events, event.Event{Kind: kind})
	}
	for kind, details := range map[event.Kind][]string{
		event.Step:   {"grass", "wood", "metal", "ice"},
		event.Land:   {"grass", "wood", "metal", "ice"},
		event.Attack: {"attack2", "attack3", "plunge"},
		event.Hit:    {"armour"},
		event.Tell:   {"bash", "heave", "dive", "bristle", "clap", "snuff", "spit", "slam", "sweep", "volley", "leap", "tide", "toss", "plummet", "stamp", "charge"},
		event.Strike: {"bash", "heave", "dive", "bristle", "clap", "snuff", "spit", "slam", "sweep", "volley"},
		event.Pickup: {"heart", "relic", "wisp"},
	} {
		for _, detail := range details {
			events = append(events, event.Event{Kind: kind, Detail: detail})
		}
	}
	for _, element := range []combat.Element{combat.Fire, combat.Frost, combat.Shock} {
		for _, kind := range []event.Kind{event.Hit, event.Hurt, event.Pickup} {
			events = append(events, event.Event{Kind: kind, Element: element})
		}
	}
	for i, a := range events {
		for _, b := range events[:i] {
			if slices.Equal(effectOf(a).patch, effectOf(b).patch) {
				t.Errorf("%+v sounds like %+v", a, b)
			}
		}
	}
}

func TestAnUnknownSurfaceSoundsLikeStone(t *testing.T) {
	if got := rowFor(footsteps, "marzipan"); len(got) == 0 || !slices.Equal(got, rowFor(footsteps, "stone")) {
		t.Errorf("got %v", got)
	}
}

func TestALongFallLandsLouderThanAHop(t *testing.T) {
	hop, fall := hear(event.Event{Kind: event.Land, Amount: 3}, 0.3), hear(event.Event{Kind: event.Land, Amount: 20}, 0.3)
	if fall.level() < 1.5*hop.level() {
		t.Errorf("hop %.4f, fall %.4f", hop.level(), fall.level())
	}
}

func TestEmbersClimbAScaleAndStartAgainAfterAPause(t *testing.T) {
	var run emberRun
	var got []float64
	for _, seconds := range []float64{10, 10.3, 10.6, 10.9, 15, 15.3} {
		got = append(got, run.climb(int(seconds/synth.BlockSeconds)))
	}
	if want := []float64{0, 2, 4, 7, 0, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for range 100 {
		if up := run.climb(run.lastBlock + 1); up > 16 {
			t.Fatalf("a long trail climbed %v semitones", up)
		}
	}
}

func TestAnEmberIsInTheKeyOfTheMusic(t *testing.T) {
	for _, name := range music.Names() {
		s := listening()
		s.SetVolumes(Volumes{Master: 1, Effects: 1})
		s.SetMusic(name)
		s.track.ambience.layers = nil
		record(s, 0.1)
		s.Play([]event.Event{{Kind: event.Pickup, Detail: "ember"}})
		samples := record(s, 0.2).left
		best, bestPower := 0, 0.0
		for note := 72; note < 96; note++ {
			if power := powerAt(samples, synth.Hertz(note)); power > bestPower {
				best, bestPower = note, power
			}
		}
		if theme, _ := music.Named(name); best%12 != theme.Key {
			t.Errorf("%s: the ember is %d semitones above C, and the key %d", name, best%12, theme.Key)
		}
	}
}

func powerAt(samples []float32, hz float64) float64 {
	var x, y float64
	for i, sample := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / synth.SampleRate)
		x, y = x+cos*float64(sample), y+sin*float64(sample)
	}
	return x*x + y*y
}

func TestEveryMenuCueIsHeardWhilePausedAndHasItsOwnSound(t *testing.T) {
	seen := map[string]Cue{}
	for cue := Move; cue <= Fanfare; cue++ {
		s := listening()
		s.SetPaused(true)
		record(s, 0.1)
		s.UI(cue)
		if peak := record(s, 0.3).peak(); peak < 0.03 {
			t.Errorf("cue %d peaks at %.3f", cue, peak)
		}
		if other, same := seen[fmt.Sprint(cueSounds[cue])]; same {
			t.Errorf("cue %d sounds like cue %d", cue, other)
		}
		seen[fmt.Sprint(cueSounds[cue])] = cue
	}
}
