package sound

import (
	"slices"

	"lanternfall/internal/content/music"
	"lanternfall/internal/content/ogg"
	"lanternfall/internal/content/synth"
)

const (
	silence      = "none"
	defaultTheme = "meadow"
)

// track is a theme that is playing, with its ambience. A nil track is silence.
type track struct {
	name     string
	key      int
	music    interface{ Add(*synth.Stereo) }
	ambience ambience
	fade     fader
}

func themeName(name string) string {
	if name == silence || slices.Contains(music.Names(), name) {
		return name
	}
	return defaultTheme
}

func newTrack(name string) *track {
	theme, found := music.Named(name)
	if !found {
		return nil
	}
	player, err := music.NewPlayer(theme)
	if err != nil {
		return nil // the tests read every score; a player would rather have silence than a crash
	}
	return &track{name: name, key: theme.Key, music: player, ambience: ambienceOf(name)}
}

func newOwnTrack(name string, file []byte) *track {
	player, err := ogg.Open(file)
	if err != nil {
		return nil // reading the level has warned of it
	}
	return &track{name: name, music: player, ambience: ambience{echo: openAir}}
}

func (t *track) title() string {
	if t == nil {
		return silence
	}
	return t.name
}

// echo returns how much of the effects goes to the reverb.
func (t *track) echo() float32 {
	if t == nil {
		return openAir
	}
	return t.ambience.echo
}

// key returns the semitones from C to the music's key, the shorter way.
func (s *System) key() float64 {
	if s.track == nil {
		return 0
	}
	return float64((s.track.key+6)%12 - 6)
}
