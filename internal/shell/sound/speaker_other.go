//go:build !js

package sound

import (
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"lanternfall/internal/content/synth"
)

// buffering is how many frames of sound wait on their way to a device. oto fills whatever
// it finds missing with silence, so more must be held than the device takes at once.
type buffering struct {
	device   int // asked of oto; 0 leaves the choice to the system
	held     int // mixed ahead
	mostHeld int // what held may grow to, where the device's appetite cannot be known
}

func bufferingOn(system string) buffering {
	const millisecond = synth.SampleRate / 1000
	switch system {
	case "android": // oto takes three of the device's buffers at once, and each phone sizes those as it likes
		return buffering{held: 40 * millisecond, mostHeld: 500 * millisecond}
	case "darwin", "ios": // oto queues four parts, and says that each needs 12,288 bytes
		const part = 12288 / frameBytes
		return buffering{device: 4 * part, held: 2 * part}
	default:
		return buffering{device: 40 * millisecond, held: 50 * millisecond}
	}
}

// A process can have only one oto context. Ebitengine's audio package is not
// used, because without a device it makes the whole game fail.
var otoContext = sync.OnceValues(func() (*oto.Context, error) {
	hushALSA()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: playingTime(bufferingOn(runtime.GOOS).device), ApplicationName: "Lanternfall",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, context.Err()
})

// playingTime rounds up, because oto rounds down.
func playingTime(frames int) time.Duration {
	return (time.Duration(frames)*time.Second + synth.SampleRate - 1) / synth.SampleRate
}

type otoSpeaker struct {
	*oto.Context
	player *oto.Player
}

func openSpeaker(samples io.Reader) (speaker, error) {
	context, err := otoContext()
	if err != nil {
		return nil, err
	}
	source := &supply{samples: samples, buffering: bufferingOn(runtime.GOOS)}
	player := context.NewPlayer(source)
	source.player = player
	player.SetBufferSize(source.held * frameBytes)
	player.Play()
	return otoSpeaker{context, player}, nil
}

func (o otoSpeaker) Close() error {
	o.player.PauseAndStopReading()
	return o.player.Err()
}

// supply passes samples to a player, and has it hold more whenever the device takes all that it holds.
type supply struct {
	buffering
	samples io.Reader
	player  interface {
		BufferedSize() int
		SetBufferSize(bytes int)
	}
	full bool // as the last Read left it
}

func (s *supply) Read(p []byte) (int, error) {
	waiting := s.player.BufferedSize()
	if s.full && waiting == 0 && s.held < s.mostHeld {
		s.held = min(s.held*5/4, s.mostHeld)
		s.player.SetBufferSize(s.held * frameBytes)
	}
	n, err := s.samples.Read(p)
	s.full = waiting+n >= s.held*frameBytes
	return n, err
}
