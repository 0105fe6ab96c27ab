package sound

import (
	"slices"
	"testing"

	"lanternfall/internal/content/synth"
)

func TestTheBrowsersSoundOutlastsSlowFramesAndStaysPrompt(t *testing.T) {
	const millisecond = synth.SampleRate / 1000
	smooth := slices.Repeat([]int{20}, 500)
	for name, c := range map[string]struct {
		frames     []int // in milliseconds
		gaps, lead int   // the lead at the end, at most
	}{
		"smooth":          {smooth, 0, 150},
		"one slow frame":  {slices.Concat(smooth, []int{115, 20}), 0, 200},
		"always slow":     {slices.Repeat([]int{220, 250}, 50), 0, 330},
		"slow for a time": {slices.Concat([]int{250, 250, 250}, smooth), 0, 150},
		"a load":          {slices.Concat(smooth, []int{2000, 20}), 1, 150},
	} {
		var table timetable
		now, end, gaps := 0, 0, -1 // the first piece follows nothing
		for _, frame := range c.frames {
			now += frame * millisecond
			for start, due := table.next(now); due; start, due = table.next(now) {
				if start < max(now, end) {
					t.Fatalf("%s: at %d a piece starts at %d, and the last ends at %d", name, now, start, end)
				} else if start > end {
					gaps++
				}
				end = start + pieceLength
			}
		}
		if lead := (end - now) / millisecond; gaps != c.gaps || lead > c.lead {
			t.Errorf("%s: %d gaps, and a lead of %d ms", name, gaps, lead)
		}
	}
}
