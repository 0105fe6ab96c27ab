package ogg

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"lanternfall/internal/content/synth"
)

// The files in testdata are half a second of a sine wave for each channel, encoded by oggenc.
const stereoFile = "testdata/440-660-at-48000.ogg"

func read(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func listen(p *Player, seconds float64) (ears [2][]float32) {
	for range int(seconds / synth.BlockSeconds) {
		var block synth.Stereo
		p.Add(&block)
		ears[0], ears[1] = append(ears[0], block.Left[:]...), append(ears[1], block.Right[:]...)
	}
	return ears
}

func TestAFilePlaysAtItsOwnPitchInEachEarAndLoops(t *testing.T) {
	for path, want := range map[string][2]float64{stereoFile: {440, 660}, "testdata/440-at-22050.ogg": {440, 440}} {
		player, err := Open(read(t, path))
		if err != nil {
			t.Fatal(err)
		}
		const seconds = 2
		for ear, samples := range listen(player, seconds) {
			rises := 0.0
			for i := 1; i < len(samples); i++ {
				if samples[i-1] < 0.05 && samples[i] >= 0.05 {
					rises++
				}
			}
			if math.Abs(rises/seconds-want[ear]) > 3 {
				t.Errorf("%s sounds at %v Hz in ear %d, not %v", path, rises/seconds, ear, want[ear])
			}
		}
	}
}

// resealed corrects each page's checksum, so that damage reaches the decoder.
func resealed(data []byte) []byte {
	for start := range data {
		page := data[start:]
		if !bytes.HasPrefix(page, []byte("OggS")) || len(page) < 27 || len(page) < 27+int(page[26]) {
			continue
		}
		size, sum := 27+int(page[26]), uint32(0)
		for _, segment := range page[27:size] {
			size += int(segment)
		}
		clear(page[22:26])
		for _, b := range page[:min(size, len(page))] {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ 0x04c11db7*(sum>>31)
			}
		}
		binary.LittleEndian.PutUint32(page[22:], sum)
	}
	return data
}

func TestWhatCannotBePlayedIsNamed(t *testing.T) {
	good := read(t, stereoFile)
	changed := func(after string, with string) []byte {
		data := slices.Clone(good)
		copy(data[bytes.Index(data, []byte(after))+len(after):], with)
		return data
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"nothing":                 {nil, "not an Ogg Vorbis file"},
		"an MP3":                  {[]byte("ID3\x04 and so on, for longer than a header"), "not an Ogg Vorbis file"},
		"Opus":                    {bytes.Replace(good, []byte("\x01vorbis\x00"), []byte("OpusHead"), 1), "Opus"},
		"only its start":          {good[:500], "damaged"},
		"a comment of 4 GB":       {changed("\x03vorbis", "\xff\xff\xff\xff"), "damaged"},
		"a codebook of terabytes": {changed("BCV", "\xff\xff\xff\xff\xff"), "damaged"},
	} {
		if _, err := Open(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives the error %v", name, err)
		}
	}
}

func playsSafely(t *testing.T, data []byte) (opened bool) {
	player, err := Open(data)
	if err != nil {
		return false
	}
	for _, sample := range listen(player, 0.7)[0] {
		if !(math.Abs(float64(sample)) <= 1) {
			t.Fatalf("a sample is %v", sample)
		}
	}
	return true
}

func TestADamagedFileIsRefusedOrPlaysWithinBounds(t *testing.T) {
	good, random, opened := read(t, stereoFile), rand.New(rand.NewPCG(1, 2)), 0
	const tries = 150
	for range tries {
		data := slices.Clone(good)
		data[random.IntN(len(data))] = byte(random.Uint32())
		if playsSafely(t, resealed(data)) {
			opened++
		}
	}
	if opened < tries/10 || opened == tries {
		t.Errorf("%d of %d damaged files opened, so one of the two ways was hardly tried", opened, tries)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(read(f, stereoFile))
	f.Fuzz(func(t *testing.T, data []byte) { playsSafely(t, resealed(slices.Clone(data))) })
}
