package music

import (
	"testing"

	"lanternfall/internal/content/synth"
)

func TestEachPlacesMusicGainsVoicesAsItsLanternsAreLitAndIsNeverSilent(t *testing.T) {
	for _, name := range []string{"village", "meadow", "windmills", "caverns", "foundry", "beacon"} {
		theme, _ := Named(name)
		player, err := NewPlayer(theme)
		if err != nil {
			t.Fatal(err)
		}
		last := 0
		for _, light := range []float64{0, 0.5, 1} {
			player.Light = light
			played := 0
			for _, n := range player.notes {
				if player.plays(n) {
					played++
				}
			}
			if played <= last || light == 1 && played != len(player.notes) {
				t.Errorf("%s plays %d of %d notes at a light of %v, after %d", name, played, len(player.notes), light, last)
			}
			last = played
		}
	}
	sound := func(light float64) (power float64) {
		player, _ := NewPlayer(village())
		for player.Light = light; player.now < 4; {
			var block synth.Stereo
			player.Add(&block)
			power += float64(block.Left[0] * block.Left[0])
		}
		return power
	}
	if dark, lit := sound(0), sound(1); dark <= 0 || dark >= lit {
		t.Errorf("the village sounds with the power %.2f in the dark, and %.2f lit", dark, lit)
	}
}
