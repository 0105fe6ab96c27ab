package sound

import (
	"slices"

	"lanternfall/internal/content/synth"
)

const (
	pausedMusic = 0.35 // of its volume
	duckedMusic = 0.4  // under a tune such as the lantern's

	quickFade = 0.03 // seconds: too short to notice, too long to click
	musicFade = 0.4
	trackFade = 1.2

	musicEcho = 0.4 // how much of the music goes to the reverb
	boost     = 1.5 // brings the loudest single effects up to the limiter
)

// mixer is the state of the last stage: the faders, the hall and the limiter.
type mixer struct {
	master, music, effects fader
	running                fader // 0 while paused
	musicRoom              fader // makes room for a pause menu or a tune
	reverb                 *synth.Reverb
	limiter                synth.Limiter
	blocks                 int // made so far

	// The buses, kept here so that a block allocates nothing.
	musicBus, worldBus, effectsBus, echoBus synth.Stereo
}

// fader is a gain that slides, since a jump in gain is a click.
type fader struct{ level float32 }

// slide moves a block's worth toward target, at a pace that takes the given
// seconds from 0 to 1, and returns the gains at the block's two ends.
func (f *fader) slide(target, seconds float64) (from, to float32) {
	from, step := f.level, float32(synth.BlockSeconds/seconds)
	f.level = min(max(float32(target), from-step), from+step)
	return from, f.level
}

// loudness turns a slider's position into a gain. Squaring makes equal steps sound about equal.
func loudness(slider float64) float64 {
	if slider > 0 { // which NaN is not
		return min(slider*slider, 1)
	}
	return 0
}

func either(condition bool, yes, no float64) float64 {
	if condition {
		return yes
	}
	return no
}

// render overwrites out with the next block.
func (s *System) render(out *synth.Stereo) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.heard = true
	m := &s.mixer
	*out = synth.Stereo{}
	stopped := s.closed || s.suspended
	if stopped && m.master.level == 0 {
		return
	}
	m.blocks++
	m.musicBus, m.worldBus, m.effectsBus, m.echoBus = synth.Stereo{}, synth.Stereo{}, synth.Stereo{}, synth.Stereo{}

	from, to := m.running.slide(either(s.paused, 0, 1), quickFade)
	running := from > 0 || to > 0
	s.renderTracks(running)
	if running {
		s.world.render(&m.worldBus)
		s.near.render(&m.worldBus)
		s.duckBlocks = max(s.duckBlocks-1, 0)
	}
	m.effectsBus.Add(&m.worldBus, from, to)
	s.menu.render(&m.effectsBus)

	var mix synth.Stereo
	roomFrom, roomTo := m.musicRoom.slide(either(s.paused, pausedMusic, either(s.duckBlocks > 0, duckedMusic, 1)), musicFade)
	from, to = m.music.slide(loudness(s.volumes.Music), quickFade)
	mix.Add(&m.musicBus, from*roomFrom, to*roomTo)
	m.echoBus.Add(&mix, musicEcho, musicEcho)
	from, to = m.effects.slide(loudness(s.volumes.Effects), quickFade)
	mix.Add(&m.effectsBus, from, to)
	m.echoBus.Add(&m.effectsBus, from*s.track.echo(), to*s.track.echo())
	m.reverb.Add(&mix, &m.echoBus)

	var boosted synth.Stereo
	boosted.Add(&mix, boost, boost)
	m.limiter.Process(&boosted)
	from, to = m.master.slide(either(stopped, 0, loudness(s.volumes.Master)), quickFade)
	out.Add(&boosted, from, to)
}

func (s *System) renderTracks(worldRunning bool) {
	play := func(t *track, level, seconds float64) {
		from, to := t.fade.slide(level, seconds)
		var block synth.Stereo
		t.music.Add(&block)
		s.mixer.musicBus.Add(&block, from, to)
		if worldRunning {
			block = synth.Stereo{}
			t.ambience.render(&block, s.random)
			s.mixer.worldBus.Add(&block, from, to)
		}
	}
	if s.track != nil {
		play(s.track, 1, musicFade)
	}
	s.oldTracks = slices.DeleteFunc(s.oldTracks, func(t *track) bool {
		play(t, 0, trackFade)
		return t.fade.level == 0
	})
}
