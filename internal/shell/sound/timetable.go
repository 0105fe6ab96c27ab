package sound

import "lanternfall/internal/content/synth"

// These are in frames of sound.
const (
	pieceLength = 1024
	leastLead   = synth.SampleRate * 120 / 1000
	mostLead    = synth.SampleRate * 300 / 1000
)

// A timetable says when to play pieces of sound that are mixed on the thread that draws, as in a
// browser. It keeps far enough ahead of the clock to outlast the slowest of the recent frames.
type timetable struct {
	end    int // of the last piece
	asked  int // the clock at the last call
	absent int // the longest recent time between calls
}

// next returns when another piece should start, if one is due.
func (t *timetable) next(now int) (start int, due bool) {
	away := now - t.asked
	t.asked, t.absent = now, max(t.absent-away/50, 0)
	if away < mostLead { // anything longer is a load, which no lead would cover
		t.absent = max(t.absent, away)
	}
	if t.end >= now+min(max(t.absent*3/2, leastLead), mostLead) {
		return 0, false
	}
	if start = t.end; start <= now {
		start = now + pieceLength // time to mix it, so that its start is not cut off
	}
	t.end = start + pieceLength
	return start, true
}
