package sound

import (
	"os"
	"testing"

	"lanternfall/event"
)

func TestEachVillagerHasItsOwnPitchAndALongerPageBabblesLonger(t *testing.T) {
	last := 0.0
	for _, villager := range []string{"smith", "keeper", "elder", "traveller", "baker", "balloonist", "child"} {
		long, short := babble(event.Event{Detail: villager, Amount: 70}), babble(event.Event{Detail: villager, Amount: 10})
		if long[0].Hz <= last || long.Seconds() < 2*short.Seconds() {
			t.Errorf("the %s speaks at %.0f Hz, for %.1f s and %.1f s", villager, long[0].Hz, long.Seconds(), short.Seconds())
		}
		last = long[0].Hz
	}
}

func TestALevelsOwnMusicIsHeardAtTheMusicsVolume(t *testing.T) {
	file, err := os.ReadFile("../../content/ogg/testdata/440-at-22050.ogg")
	if err != nil {
		t.Fatal(err)
	}
	heard := func(volume float64) recording {
		s := listening()
		s.SetVolumes(Volumes{Master: 1, Music: volume, Effects: 1})
		s.SetOwnMusic(file)
		record(s, 0.5)
		return record(s, 0.4)
	}
	if loud := heard(1); powerAt(loud.left, 440) < 20*powerAt(loud.left, 523) || loud.level() < 0.05 || heard(0).level() > 0.001 {
		t.Errorf("its level is %.3f, and %.3f with the music off", loud.level(), heard(0).level())
	}
}
