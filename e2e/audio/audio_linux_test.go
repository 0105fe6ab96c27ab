//go:build e2e

// Package audio runs the sound system on a real driver: ALSA, set up to write
// into a pipe that the test reads. It needs libasound.
package audio

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lanternfall/event"
	"lanternfall/internal/shell/sound"
)

const childMark = "LANTERNFALL_AUDIO_CHILD"

// A process can open the device only once, so each test starts this binary again as a small game.
func TestMain(m *testing.M) {
	if os.Getenv(childMark) == "" {
		os.Exit(m.Run())
	}
	s := sound.Open()
	quit := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		close(quit)
	}()
	frame := func() {
		s.SetMusic("meadow")
		s.Play([]event.Event{{Kind: event.Step}})
		time.Sleep(time.Second / 60)
	}
	for {
		select {
		case <-quit:
			for i := range 30 {
				s.SetSuspended(i%10 == 5)
				frame()
			}
			s.Close()
			fmt.Println("played to the end")
			return
		default:
			frame()
		}
	}
}

// start runs the small game with an ALSA configuration. The function it returns
// lets the game play half a second more, and checks that it ends well and without complaint.
func start(t *testing.T, alsa string, files ...*os.File) (finish func()) {
	t.Helper()
	folder := t.TempDir()
	config := filepath.Join(folder, "asound.conf")
	if err := os.WriteFile(config, []byte(alsa), 0o644); err != nil {
		t.Fatal(err)
	}
	game := exec.CommandContext(t.Context(), os.Args[0])
	game.Env = append(os.Environ(), childMark+"=1", "ALSA_CONFIG_PATH="+config, "PULSE_SERVER=unix:"+filepath.Join(folder, "absent"))
	var output strings.Builder
	game.Stdout, game.Stderr, game.ExtraFiles = &output, &output, files
	input, err := game.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	return func() {
		t.Helper()
		input.Close()
		defer time.AfterFunc(time.Minute, func() { _ = game.Process.Kill() }).Stop()
		if err := game.Wait(); err != nil || output.String() != "played to the end\n" {
			t.Errorf("%v\n%.2000s", err, output.String())
		}
	}
}

func TestTheGamePlaysOnWithNoDevice(t *testing.T) { start(t, "")() }

func TestSoundReachesTheDeviceAndTheGameOutlivesIt(t *testing.T) {
	for name, fail := range map[string]func(*os.File){"unplugged": func(f *os.File) { f.Close() }, "stuck": func(*os.File) {}} {
		t.Run(name, func(t *testing.T) {
			speaker, wire, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer speaker.Close()
			finish := start(t, `pcm.!default { type file; slave.pcm { type null }; file 3; format "raw" }`, wire)
			wire.Close()
			awaitSound(t, speaker)
			fail(speaker)
			finish()
		})
	}
}

func awaitSound(t *testing.T, speaker *os.File) {
	t.Helper()
	if err := speaker.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	samples := make([]float32, 2048)
	for loud := 0; loud < 20000; time.Sleep(10 * time.Millisecond) {
		if err := binary.Read(speaker, binary.LittleEndian, samples); err != nil {
			t.Fatalf("after %d audible samples: %v", loud, err)
		}
		for _, sample := range samples {
			size := math.Abs(float64(sample))
			if !(size < 1) {
				t.Fatalf("a sample of %v", sample)
			}
			if size > 0.01 {
				loud++
			}
		}
	}
}
