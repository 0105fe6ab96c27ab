package music

import "lanternfall/internal/content/synth"

// Player plays a theme round and round. Notes ring on over the repeat as over
// any other bar line, so the loop has no seam.
type Player struct {
	Light float64 // how much of the place is lit, from 0 to 1; a new player has it all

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
	return &Player{Light: 1, notes: notes, seconds: theme.Seconds()}, nil
}

// Add mixes the next block into out.
func (p *Player) Add(out *synth.Stereo) {
	if p.now >= p.seconds {
		p.now, p.next = p.now-p.seconds, 0
	}
	for ; p.next < len(p.notes) && p.notes[p.next].at <= p.now; p.next++ {
		if n := p.notes[p.next]; p.plays(n) {
			p.voices[n.seat].Start(n.patch, 0)
		}
	}
	p.now += synth.BlockSeconds
	var block synth.Block
	for seat, gains := range seatGains {
		p.voices[seat].Render(&block)
		out.Place(&block, gains, gains)
	}
}

func (p *Player) plays(n note) bool { return n.joins <= p.Light }
