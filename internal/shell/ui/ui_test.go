package ui

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func open(screen, display string) *rig {
	r := &rig{display: displays[display], screen: screens[screen], volume: 0.5}
	r.wait(25)
	return r
}

func (r *rig) find(name string) (Control, bool) {
	controls := r.Controls()
	at := slices.IndexFunc(controls, func(c Control) bool { return c.Name == name })
	if at < 0 {
		return Control{}, false
	}
	return controls[at], true
}

func (r *rig) drag(x, y, toX, toY float64) {
	for i := range 6 {
		share := float64(i) / 5
		r.frame(Input{X: x + (toX-x)*share, Y: y + (toY-y)*share, Held: true})
	}
	r.frame(Input{X: toX, Y: toY})
}

func TestControlsStayOnScreenAndApartAtEverySize(t *testing.T) {
	for screen := range screens {
		for display := range displays {
			r := &rig{display: displays[display], screen: screens[screen]}
			r.frame(Input{})
			for i, c := range r.page.controls {
				if c.shown.H > 0 && c.shown.Intersect(r.UI.screen).Inset(-0.01, -0.01).H < c.shown.H || c.shown.X < 0 || c.shown.Right() > r.UI.screen.W {
					t.Errorf("%s, %s: %q is at %v, off a screen of %v", screen, display, c.id, c.shown, r.UI.screen)
				}
				for _, other := range r.page.controls[:i] {
					if both := c.shown.Intersect(other.shown); both.W*both.H > 0.1 {
						t.Errorf("%s, %s: %q overlaps %q", screen, display, c.id, other.id)
					}
				}
			}
		}
	}
}

func TestDirectionsAloneReachEveryControlAndBringItIntoView(t *testing.T) {
	for screen := range screens {
		for _, display := range []string{"small", "upright"} {
			r := open(screen, display)
			reached := []string{r.page.Focus}
			for i := 0; i < len(reached); i++ {
				for _, in := range []Input{{Up: true}, {Down: true}, {Left: true}, {Right: true}} {
					r.page.Focus, r.page.tab = reached[i], 0
					r.wait(1)
					r.frame(in)
					if slices.Contains(reached, r.page.Focus) {
						continue
					}
					reached = append(reached, r.page.Focus)
					r.wait(12)
					if _, shown := r.find(r.page.Focus); !shown {
						t.Errorf("%s, %s: %q has the focus but is out of view", screen, display, r.page.Focus)
					}
				}
			}
			if len(reached) != len(r.page.controls) {
				t.Errorf("%s, %s: reached only %q of %d controls", screen, display, reached, len(r.page.controls))
			}
		}
	}
}

func TestATapChoosesWhatIsUnderItOnce(t *testing.T) {
	for screen, name := range map[string]string{"title": "Levels", "pause": "Restart", "results": "Play again", "ending": "Title", "dialog": "No", "credits": "Back", "levels": "caverns", "settings": "Jump 3"} {
		for _, display := range []string{"small", "upright"} {
			r := open(screen, display)
			c, _ := r.find(name)
			r.drag(c.X, c.Y, c.X+2, c.Y+2)
			r.wait(3)
			if !slices.Equal(r.chosen, []string{name}) {
				t.Errorf("%s, %s: tapping %q chose %q", screen, display, name, r.chosen)
			}
		}
	}
}

func TestDraggingScrollsWithoutChoosingOrMovingASlider(t *testing.T) {
	r := open("settings", "small")
	c, _ := r.find("Volume")
	r.drag(c.X+90, c.Y, c.X+92, c.Y-100)
	r.wait(20)
	if _, shown := r.find("Volume"); shown || r.chosen != nil || r.volume != 0.5 {
		t.Errorf("still in view %v, chose %q, volume %v", shown, r.chosen, r.volume)
	}
}

func TestASliderFollowsADragAndStepsByKeysWithinItsRange(t *testing.T) {
	r := open("settings", "small")
	c, _ := r.find("Volume")
	r.drag(c.X+90, c.Y, 640, c.Y+40)
	r.frame(Input{Right: true})
	if r.volume != 1 {
		t.Fatalf("dragged to the end, the volume is %v", r.volume)
	}
	for range 7 {
		r.frame(Input{Left: true})
	}
	if r.volume != 0.3 {
		t.Errorf("seven steps down from 1 gave %v", r.volume)
	}
}

func TestAJumpPressedAtTheGoalDoesNotSkipTheResults(t *testing.T) {
	r := &rig{display: displays["small"], screen: screens["results"]}
	r.wait(3)
	r.frame(Input{Confirm: true})
	r.wait(30)
	r.frame(Input{Confirm: true})
	if !slices.Equal(r.chosen, []string{"Next level"}) {
		t.Errorf("chose %q", r.chosen)
	}
}

func TestALockedLevelCannotBeChosen(t *testing.T) {
	r := &rig{display: displays["small"], screen: func(r *rig) {
		r.Levels(&r.page, []Shelf{{Cards: []LevelCard{{Name: "beacon", Locked: true, Do: r.do("beacon")}}}}, "", r.do("Back"))
	}}
	r.page.Focus = "beacon"
	var cues []Cue
	r.Sound = func(c Cue) { cues = append(cues, c) }
	r.frame(Input{Confirm: true})
	if r.chosen != nil || !slices.Equal(cues, []Cue{CueRefuse}) {
		t.Errorf("chose %q with cues %v", r.chosen, cues)
	}
}

func TestTheEverydayHUDBlendsUnderFourPercentOfTheScreen(t *testing.T) {
	for name, display := range displays {
		r := &rig{display: display, screen: func(r *rig) { r.HUD(&r.hud, samplePlay()) }}
		r.wait(2)
		if quads, coverage := r.c.Cost(); quads == 0 || quads > 40 || coverage > 0.04 {
			t.Errorf("%s: %d quads cover %.1f%%", name, quads, 100*coverage)
		}
	}
}

func TestSignsShowBoundControlsAndKeepOtherBraces(t *testing.T) {
	prompts := func(action string) []Prompt {
		if action == "jump" {
			return []Prompt{{Name: "Space"}}
		}
		return nil
	}
	got := Spans("{{ Jump }, 100%s {nope} {", prompts)
	want := []Span{{Text: "{"}, {Prompt: Prompt{Name: "Space"}}, {Text: ", 100%s {nope} {"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestLongTextWrapsWithinItsWidthAndLosesNothing(t *testing.T) {
	r := open("dialog", "small")
	text := "Où est le phare?\n" + strings.Repeat("/a/long/path", 9) + " and  some\x1b more words"
	lines := r.c.Wrap(text, 150, 99, bodyText)
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	if squeeze(strings.Join(lines, "")) != squeeze(text) || lines[0] != "Où est le phare?" {
		t.Errorf("wrapped to %q", lines)
	}
	for _, line := range lines {
		if r.c.Width(line, bodyText) > 150.01 {
			t.Errorf("%q is too wide", line)
		}
	}
	for _, line := range r.flow([]Span{{Text: strings.Repeat(text, 500)}}, 150, 8, bodyText) {
		if line.width > 150.01 {
			t.Errorf("a sign's line is %v wide", line.width)
		}
	}
}

func TestEveryWarningGetsItsTurnOnScreen(t *testing.T) {
	r := open("dialog", "small")
	for _, text := range []string{"one", "two", "two", "three"} {
		r.Warn(text)
	}
	r.wait(30 * 5)
	if got := r.Notices(); !slices.Equal(got, []string{"three"}) {
		t.Errorf("after five seconds: %q", got)
	}
}

func TestTheClockRoundsAndCarries(t *testing.T) {
	for seconds, want := range map[float64]string{0: "0:00.00", 59.999: "1:00.00", 171.42: "2:51.42", 3725: "1:02:05"} {
		if got := Clock(seconds); got != want {
			t.Errorf("Clock(%v) = %s, want %s", seconds, got, want)
		}
	}
}

func TestADoubleClickNeverGoesThroughToTheScreenThatItOpens(t *testing.T) {
	for _, display := range []string{"small", "upright"} {
		for gap := range 15 { // frames, up to half a second
			r := open("dialog", display)
			question := r.screen
			yes, _ := r.find("Yes")
			click := func(slip float64) { r.drag(yes.X+slip, yes.Y, yes.X+slip, yes.Y) }
			var next Page
			r.screen = func(r *rig) {
				if len(r.chosen) == 0 {
					question(r)
				} else {
					r.Dialog(&next, "Start again?", "Your place at the last lantern is forgotten. Your records stay.", r.items("Erase", "Cancel"), nil)
				}
			}
			next.Focus = "Cancel"
			click(0)
			for range 2 { // even a third click
				r.wait(gap)
				r.frame(Input{X: yes.X + 5, Y: yes.Y, Moved: true})
				click(5)
			}
			if !slices.Equal(r.chosen, []string{"Yes"}) || next.Focus != "Cancel" {
				t.Errorf("%s: clicks %d frames apart chose %q, and left the focus on %q", display, gap, r.chosen, next.Focus)
			}
			r.wait(20)
			if click(0); !slices.Equal(r.chosen, []string{"Yes", "Erase"}) {
				t.Errorf("%s: a later click chose %q", display, r.chosen)
			}
		}
	}
}

func TestATimeEarnsTheBestMedalThatItIsFastEnoughFor(t *testing.T) {
	for tally, want := range map[Tally][2]Medal{
		{Seconds: 60, Gold: 60, Par: 120}:  {GoldMedal, GoldMedal},
		{Seconds: 80, Gold: 60, Par: 120}:  {SilverMedal, GoldMedal},
		{Seconds: 81, Gold: 60, Par: 120}:  {BronzeMedal, SilverMedal},
		{Seconds: 121, Gold: 60, Par: 120}: {NoMedal, BronzeMedal},
		{Gold: 60, Par: 120}:               {NoMedal, BronzeMedal},
		{Seconds: 100, Par: 120}:           {GoldMedal, GoldMedal},
		{Seconds: 130, Par: 120}:           {NoMedal, GoldMedal},
		{Seconds: 1}:                       {NoMedal, GoldMedal},
	} {
		if got := [2]Medal{tally.Medal(), tally.nextMedal()}; got != want {
			t.Errorf("%+v earns and aims at %v, want %v", tally, got, want)
		}
	}
}
