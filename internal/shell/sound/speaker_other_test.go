//go:build !js

package sound

import (
	"testing"
	"time"

	"lanternfall/internal/content/synth"
)

// fakePlayer counts bytes as oto's player does.
type fakePlayer struct{ waiting, size int }

func (f *fakePlayer) BufferedSize() int       { return f.waiting }
func (f *fakePlayer) SetBufferSize(bytes int) { f.size = bytes }

func TestEverySystemHoldsWhatItsDeviceTakesAtOnceAndLittleMore(t *testing.T) {
	for _, c := range []struct {
		system        string
		taken, spoilt int // frames at once, and how many helpings may end in silence at the start
	}{
		{"linux", 882, 0}, {"windows", 1764, 0}, {"darwin", 1536, 0}, {"ios", 1536, 0},
		{"android", 3 * 2 * 192, 0}, {"android", 3 * 8 * 192, 5}, {"android", 3 * 2 * 1920, 9},
	} {
		buffers := bufferingOn(c.system)
		player := &fakePlayer{size: buffers.held * frameBytes}
		source := &supply{buffering: buffers, samples: &stream{system: newSystem()}, player: player}
		for helping := range 20 {
			for player.waiting < player.size {
				n, _ := source.Read(make([]byte, player.size))
				player.waiting += n
			}
			if player.waiting -= c.taken * frameBytes; player.waiting < 0 && helping >= c.spoilt {
				t.Fatalf("%+v: helping %d ends in %d frames of silence", c, helping, -player.waiting/frameBytes)
			}
			player.waiting = max(player.waiting, 0)
		}
		if source.held > max(buffers.held, c.taken*5/4) {
			t.Errorf("%+v: %d frames are held", c, source.held)
		}
	}
}

func TestEachOfApplesFourBuffersIsAsLargeAsOtoNeeds(t *testing.T) {
	for _, system := range []string{"darwin", "ios"} {
		asked := playingTime(bufferingOn(system).device)
		if bytes := asked * synth.SampleRate * frameBytes / time.Second / 4; bytes != 12288 {
			t.Errorf("%s: %d bytes", system, bytes)
		}
	}
}
