package music

import "lanternfall/internal/content/synth"

// Player plays a theme round and round. Notes ring on over the repeat as over
// any other bar line, so the loop has no seam.
type Player struct {
	notes   []note
	seconds float64 // of one time through
	now     float64
	next    int
	voices  [seats]synth.Voices
}

var seatGains = [seats]synth.Gains{middle: synth.Pan(0, 1), left: synth.Pan(-0.5, 1), right: synth.Pan(0.5, 1)}

// NewPlayer returns a player at the top of a theme. It fails on a slip in the score.
func NewPlayer(theme Theme) (*Player, error) {
	notes, err := theme.notes()
	if err != nil {
		return nil, err
	}
	return &Player{notes: notes, seconds: theme.Seconds()}, nil
}

// Add mixes the next block into out.
func (p *Player) Add(out *synth.Stereo) {
	if p.now >= p.seconds {
		p.now, p.next = p.now-p.seconds, 0
	}
	for ; p.next < len(p.notes) && p.notes[p.next].at <= p.now; p.next++ {
		p.voices[p.notes[p.next].seat].Start(p.notes[p.next].patch, 0)
	}
	p.now += synth.BlockSeconds
	var block synth.Block
	for seat, gains := range seatGains {
		p.voices[seat].Render(&block)
		out.Place(&block, gains, gains)
	}
}
